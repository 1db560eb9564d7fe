import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Attempt } from '#engine/basics';
import type { ChosenProgram, ClassList } from '#engine/contract';
import {
  changesSince,
  exerciseFor,
  SOURCES,
  type CheckResult,
  type ExerciseName,
  type Submission,
} from '#engine/grading';
import { useBridge } from '../../shell/bridge';
import { useTask, type Ask } from '../../shell/slow-work';
import { useSettingsStore } from '../../shell/settings';
import { useShellStore } from '../../shell/store';

/** The program or the class being tested, and how it has done. A test goes on while other screens are shown. */
export const useGradingStore = defineStore('grading', () => {
  const bridge = useBridge();
  const shell = useShellStore();
  const settings = useSettingsStore();

  const game = ref<ExerciseName>('duel');
  const isClass = ref(false);
  const program = shallowRef<ChosenProgram | null>(null);
  const keysEntry = ref('');
  /** The user has agreed to build this program with their own compiler. */
  const isNative = ref(false);
  const stage = ref<'ready' | 'running' | 'done' | 'cancelled'>('ready');
  const checks = shallowRef<readonly CheckResult[]>([]);
  const students = shallowRef<Attempt<ClassList> | null>(null);
  /** By their place in the class. */
  const submissions = shallowRef<readonly (Submission | undefined)[]>([]);
  /** What the last test of this program found, to say what has changed. */
  const lastResults = shallowRef<readonly CheckResult[]>([]);
  const testsBegun = ref(0);
  const listing = useTask();
  const testing = useTask();

  const exercise = computed(() => exerciseFor(game.value));
  const points = computed(() => settings.preferences.points[game.value] ?? {});
  const expected = computed(() =>
    exercise.value.checks.filter(({ needsSource }) => !needsSource || !program.value?.isBuilt),
  );
  /** One program's results. The verdicts come first, and their lines follow. */
  const results = computed(() => {
    const tested = submissions.value[0]?.checks;
    return tested?.ok
      ? tested.value
      : expected.value.flatMap(({ id }) => checks.value.filter((each) => each.id === id));
  });
  const hasVerdicts = computed(() => !isClass.value && results.value.length === expected.value.length);
  const changes = computed(() => changesSince(lastResults.value, hasVerdicts.value ? results.value : []));
  /** Undefined means wrong, and null not given. */
  const keys = computed(() => {
    const typed = exercise.value.takesKeys ? keysEntry.value.split(/[\s,]+/).filter(Boolean) : [];
    if (typed.length === 0) return null;
    return typed.length === 3 && new Set(typed).size === 3 && typed.every(({ length }) => length <= 20)
      ? typed
      : undefined;
  });
  const canTest = computed(
    () =>
      keys.value !== undefined && program.value !== null && (!isClass.value || students.value?.ok === true),
  );

  function put(at: number, submission: Submission | undefined): void {
    submissions.value = Object.assign([...submissions.value], { [at]: submission });
  }

  function cancel(): void {
    testing.stop();
    stage.value = 'cancelled';
  }

  watch(
    [game, isClass, program],
    () => {
      testing.stop();
      stage.value = 'ready';
      isNative.value = false;
      checks.value = lastResults.value = [];
      submissions.value = [];
    },
    { flush: 'sync' },
  );

  async function list(ask: Ask): Promise<void> {
    students.value = null;
    const listed =
      program.value && (await ask('grading:list', { program: program.value.id, isClass: isClass.value }));
    if (!listed) return;
    isClass.value = true;
    students.value = listed;
  }

  async function take(chosen: ChosenProgram | null): Promise<void> {
    if (!chosen) return;
    if (!chosen.isFolder && !SOURCES.isZip(chosen.name)) isClass.value = false;
    program.value = chosen;
    await listing.start(list);
  }

  async function setAudience(isWholeClass: boolean): Promise<void> {
    isClass.value = isWholeClass;
    if (isWholeClass) await listing.start(list);
  }

  /** Tests it all, or `only` one student of a class. */
  async function test(only?: number, natively = isNative.value): Promise<void> {
    if (!program.value || keys.value === undefined) return;
    const request = {
      program: program.value.id,
      isClass: isClass.value,
      game: game.value,
      keys: keys.value,
      isNative: natively,
      only,
    };
    const before = submissions.value;
    if (hasVerdicts.value) lastResults.value = results.value;
    testsBegun.value++;
    checks.value = [];
    if (only === undefined) submissions.value = [];
    else put(only, undefined);
    stage.value = 'running';
    await testing.start(async (ask) => {
      // The download may have changed since it was listed.
      if (isClass.value && only === undefined && before.length > 0) await list(ask);
      const tested = await ask('grading:test', request, ({ check, submission, at = 0 }) => {
        if (check) checks.value = [...checks.value.filter(({ id }) => id !== check.id), check];
        if (submission) put(at, submission);
      });
      stage.value = tested.ok ? 'done' : 'cancelled';
      if (shell.succeeded(tested) && only === undefined) submissions.value = tested.value;
    });
    // A student whose new test was stopped keeps the old result.
    if (only !== undefined && submissions.value.length > 0)
      put(only, submissions.value[only] ?? before[only]);
  }

  /** For as long as the screen is open, a save of the source tests it again. */
  const attend = (ask: Ask): Promise<undefined> =>
    ask('grading:attend', undefined, () => {
      if (stage.value !== 'ready' && !isClass.value && !isNative.value) void test();
    });

  function setWorth(id: string, worth: number): void {
    settings.prefer({
      points: { ...settings.preferences.points, [game.value]: { ...points.value, [id]: worth } },
    });
  }

  async function save(what: 'report' | 'feedback'): Promise<void> {
    const saved = await bridge.ask(`grading:save-${what}`);
    if (shell.succeeded(saved)) shell.show(`Saved to ${saved.value}`, 'news');
  }

  return {
    ...{ game, isClass, program, keysEntry, isNative, stage, checks, students, submissions },
    ...{ changes, testsBegun, expected, results, hasVerdicts },
    ...{ exercise, points, keys, canTest },
    choose: async (kind: 'file' | 'folder'): Promise<void> => take(await bridge.ask('grading:choose', kind)),
    ...{ attend, take, setAudience, test, cancel, setWorth, save },
  };
});
