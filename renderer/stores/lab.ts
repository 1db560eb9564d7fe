import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { GAME_INFO, GAMES, SAMPLES, type CheckResult, type ChosenProgram, type Submission } from '#engine';
import { useBridge } from '../bridge';
import { useShellStore } from './shell';

export const EXERCISES = GAMES.filter((game) => GAME_INFO[game].exercise);

/** The program being tested, and how it has done. A test goes on while other screens are shown. */
export const useLabStore = defineStore('lab', () => {
  const bridge = useBridge();
  const shell = useShellStore();

  const game = ref(SAMPLES[0].scenario.game);
  const isClass = ref(false);
  const program = shallowRef<ChosenProgram | null>(null);
  const keysEntry = ref('');
  const stage = ref<'ready' | 'running' | 'done' | 'cancelled'>('ready');
  const checks = shallowRef<readonly CheckResult[]>([]);
  const submissions = shallowRef<readonly Submission[]>([]);
  const total = ref(0);

  const exercise = computed(() => GAME_INFO[game.value].exercise);
  /** Undefined means wrong, and null not given. */
  const keys = computed(() => {
    const typed = exercise.value?.takesKeys ? keysEntry.value.split(/[\s,]+/).filter(Boolean) : [];
    if (typed.length === 0) return null;
    return typed.length === 3 && new Set(typed).size === 3 && typed.every(({ length }) => length <= 20)
      ? typed
      : undefined;
  });
  const canTest = computed(
    () => keys.value !== undefined && program.value !== null && (program.value.isFolder || !isClass.value),
  );

  bridge.on('program:news', (news) => {
    if (stage.value !== 'running') return;
    if (news.check) checks.value = [...checks.value, news.check];
    if (news.submission) submissions.value = [...submissions.value, news.submission];
    total.value = news.total ?? total.value;
  });

  function clear(): void {
    stage.value = 'ready';
    checks.value = [];
    submissions.value = [];
    total.value = 0;
  }

  const cancel = (): Promise<undefined> => bridge.ask('program:cancel');

  watch(
    [game, isClass, program],
    () => {
      if (stage.value === 'running') void cancel();
      clear();
    },
    { flush: 'sync' },
  );

  async function choose(kind: 'file' | 'folder'): Promise<void> {
    program.value = (await bridge.ask('program:choose', kind)) ?? program.value;
  }

  async function test(): Promise<void> {
    if (!program.value || keys.value === undefined || stage.value === 'running') return;
    clear();
    stage.value = 'running';
    const request = { program: program.value.id, isClass: isClass.value, game: game.value, keys: keys.value };
    const tested = await bridge.ask('program:test', request);
    if ((stage.value as string) !== 'running') return;
    stage.value = tested?.ok ? 'done' : 'cancelled';
    if (shell.succeeded(tested)) submissions.value = tested.value;
  }

  async function saveReport(): Promise<void> {
    const saved = await bridge.ask('program:save-report');
    if (shell.succeeded(saved)) shell.show(`Saved to ${saved.value}`, 'news');
  }

  return {
    game,
    isClass,
    program,
    keysEntry,
    keys,
    exercise,
    canTest,
    stage,
    checks,
    submissions,
    total,
    choose,
    test,
    cancel,
    saveReport,
  };
});
