import { nextTick, onScopeDispose, ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import type {
  Attempt,
  Balance,
  Cell,
  CurvePoint,
  Matchup,
  Opening,
  Pair,
  Side,
  Study,
  Trials,
} from '#engine';
import { useBridge } from '../bridge';
import { numbersOf, TYPING_PAUSE_MS } from '../numbers';
import { useDraftStore } from '../stores/draft';
import { useSolverStore } from '../stores/solver';

export interface Tuning {
  readonly side: Ref<Side>;
  /** The odds, which may be known before the rest of the study. */
  readonly opening: ShallowRef<Opening | null>;
  readonly study: ShallowRef<Attempt<Study> | null>;
  readonly trials: ShallowRef<Attempt<Trials> | null>;
  readonly curve: ShallowRef<readonly CurvePoint[]>;
  /** The health that "Make it fair" is trying, while it runs. */
  readonly trying: Ref<number | null>;
  readonly balanced: ShallowRef<Attempt<Balance & { side: Side }> | null>;
  /** Whether the solver is free for another question. */
  readonly isIdle: Ref<boolean>;
  /** `target` is the first fighter's chance. */
  readonly makeFair: (target: number) => Promise<void>;
  readonly cancel: () => Promise<undefined>;
}

/** What the solver says of the matchup in the editor. An answer is dropped the moment its numbers change. */
export function useTuning(matchupOf: () => Matchup | null, healths: () => Pair<Cell>): Tuning {
  const bridge = useBridge();
  const solver = useSolverStore();
  const work = useDraftStore();

  const side = ref<Side>(0);
  const opening: Tuning['opening'] = shallowRef(null);
  const study: Tuning['study'] = shallowRef(null);
  const trials: Tuning['trials'] = shallowRef(null);
  const curve: Tuning['curve'] = shallowRef([]);
  const trying = ref<number | null>(null);
  const balanced: Tuning['balanced'] = shallowRef(null);

  const isIdle = ref(false);

  /** Goes up whenever what was asked before no longer matters. */
  let round = 0;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function stop(): number {
    clearTimeout(pause);
    solver.release();
    trying.value = null;
    isIdle.value = false;
    return ++round;
  }

  async function examine(): Promise<void> {
    const matchup = matchupOf();
    const asked = round;
    if (!matchup) return;
    const ticket = solver.ticket((news) => (opening.value = news.opening ?? null));
    const found = study.value ?? (await bridge.ask('odds:study', { matchup, ticket }));
    if (asked !== round) return;
    study.value = found;
    if (found?.ok) opening.value = found.value;
    const tried = trials.value ?? (await bridge.ask('odds:trials', { matchup, ticket: solver.ticket() }));
    if (asked !== round) return;
    trials.value = tried;
    curve.value = [];
    await bridge.ask('odds:curve', {
      matchup,
      side: side.value,
      ticket: solver.ticket(({ point }) => {
        if (point) curve.value = [...curve.value, point].sort((a, b) => a.hp - b.hp);
      }),
    });
    if (asked === round) isIdle.value = true;
  }

  watch(
    [() => numbersOf(matchupOf()), side],
    ([numbers], [before]) => {
      stop();
      if (numbers !== before) opening.value = study.value = trials.value = null;
      balanced.value = null;
      curve.value = [];
      pause = setTimeout(() => void examine(), TYPING_PAUSE_MS);
    },
    { immediate: true, flush: 'sync' },
  );
  onScopeDispose(stop);

  async function makeFair(target: number): Promise<void> {
    const matchup = matchupOf();
    const of = side.value;
    if (!matchup || trying.value !== null) return;
    const asked = stop();
    balanced.value = null;
    trying.value = matchup.fighters[of].hp;
    const result = await bridge.ask('odds:balance', {
      matchup,
      side: of,
      target,
      ticket: solver.ticket((news) => (trying.value = news.trying ?? null)),
    });
    if (asked !== round) return;
    trying.value = null;
    if (result?.ok) work.setText(healths()[of], String(result.value.hp));
    // The new health clears every old answer once it arrives here.
    await nextTick();
    balanced.value = result?.ok ? { ok: true, value: { ...result.value, side: of } } : result;
    // Balancing took the solver from the chart, which starts again by itself only if the health has changed.
    if (asked === round) void examine();
  }

  return { side, opening, study, trials, curve, trying, balanced, isIdle, makeFair, cancel: solver.cancel };
}
