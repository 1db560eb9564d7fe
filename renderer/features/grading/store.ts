import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { ChosenProgram, ProgramTexts } from '#engine/contract';
import { GAME_INFO } from '#engine/games';
import { changesSince, exerciseFor, type CheckResult, type Tested } from '#engine/grading';
import { useBridge } from '../../shell/bridge';
import { useSettingsStore } from '../../shell/settings';
import { useTask, type Ask } from '../../shell/slow-work';
import { useShellStore } from '../../shell/store';

/** The program being tested, and how it has done. A test goes on while other screens are shown. */
export const useGradingStore = defineStore('grading', () => {
  const bridge = useBridge();
  const shell = useShellStore();

  const settings = useSettingsStore();

  const game = computed({
    get: () => settings.preferences.exercise,
    set: (exercise) => {
      settings.prefer({ exercise });
    },
  });
  const program = shallowRef<ChosenProgram | null>(null);
  const texts = shallowRef<ProgramTexts | null>(null);
  const keysEntry = ref('');
  /** The user has agreed to build this program with their own compiler. */
  const isNative = ref(false);
  const stage = ref<'ready' | 'running' | 'done' | 'cancelled'>('ready');
  /** The verdicts come one by one, and then all of them again with their lines. */
  const checks = shallowRef<readonly CheckResult[]>([]);
  const tested = shallowRef<Tested>();
  /** What the last test of this program found, to say what has changed. */
  const lastResults = shallowRef<readonly CheckResult[]>([]);
  const reading = useTask();
  const testing = useTask();

  const exercise = computed(() => exerciseFor(game.value));
  const expected = computed(() =>
    exercise.value.checks.filter(({ needsSource }) => !needsSource || !program.value?.isBuilt),
  );
  const results = computed(() =>
    tested.value?.ok
      ? tested.value.value
      : expected.value.flatMap(({ id }) => checks.value.filter((each) => each.id === id)),
  );
  const hasVerdicts = computed(() => results.value.length === expected.value.length);
  const changes = computed(() => changesSince(lastResults.value, hasVerdicts.value ? results.value : []));
  /** The menu's keys as typed: undefined if they are invalid, and null if none were given. */
  const keys = computed(() => {
    const typed = exercise.value.takesKeys ? keysEntry.value.split(/[\s,]+/).filter(Boolean) : [];
    if (typed.length === 0) return null;
    return typed.length === 3 && new Set(typed).size === 3 && typed.every(({ length }) => length <= 20)
      ? typed
      : undefined;
  });
  const canTest = computed(() => keys.value !== undefined && program.value !== null);

  const read = (): Promise<void> =>
    reading.start(async (ask) => {
      texts.value =
        program.value && (await ask('grading:read', { program: program.value.id, game: game.value }));
    });

  function cancel(): void {
    testing.stop();
    stage.value = 'cancelled';
  }

  watch(
    [game, program],
    () => {
      testing.stop();
      stage.value = 'ready';
      isNative.value = false;
      checks.value = lastResults.value = [];
      tested.value = undefined;
      void read();
    },
    { flush: 'sync' },
  );

  async function test(): Promise<void> {
    if (!program.value || keys.value === undefined) return;
    const request = {
      program: program.value.id,
      game: game.value,
      keys: keys.value,
      isNative: isNative.value,
    };
    if (hasVerdicts.value) lastResults.value = results.value;
    checks.value = [];
    tested.value = undefined;
    stage.value = 'running';
    void read();
    await testing.start(async (ask) => {
      const done = await ask('grading:test', request, (check) => {
        checks.value = [...checks.value.filter(({ id }) => id !== check.id), check];
      });
      stage.value = done.ok ? 'done' : 'cancelled';
      if (shell.succeeded(done)) tested.value = done.value.checks;
    });
    await followProgram();
  }

  /** A program that turns out to play another game is tested as that game. */
  async function followProgram(): Promise<void> {
    const other = tested.value?.playsInstead;
    if (!other) return;
    const wasNative = isNative.value;
    game.value = other;
    isNative.value = wasNative;
    shell.show(
      `It opens ${GAME_INFO[other].input}, so it is being tested as ${GAME_INFO[other].title}.`,
      'news',
    );
    await test();
  }

  /** Shows the program's source afresh. With none chosen, it is the one that was tested last. */
  async function resume(): Promise<void> {
    const last = program.value ? null : await bridge.ask('grading:last');
    program.value ??= last;
    await read();
  }

  /** For as long as the screen is open, a save of the source tests it again. */
  const attend = (ask: Ask): Promise<undefined> =>
    ask('grading:attend', undefined, () => {
      if (stage.value !== 'ready' && !isNative.value) void test();
    });

  async function choose(kind: 'file' | 'folder'): Promise<void> {
    program.value = (await bridge.ask('grading:choose', kind)) ?? program.value;
  }

  async function save(): Promise<void> {
    const saved = await bridge.ask('grading:save-report');
    if (shell.succeeded(saved)) shell.show(`Saved to ${saved.value}`, 'news', saved.value);
  }

  return {
    ...{ game, program, texts, keysEntry, isNative, stage, checks, tested },
    ...{ exercise, expected, results, hasVerdicts, changes, keys, canTest },
    ...{ choose, resume, attend, test, cancel, save },
  };
});
