import { nextTick, onScopeDispose, ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import type { Result, Pair, Side } from '#engine/basics';
import type { Matchup } from '#engine/games';
import type { Balance, CurvePoint, Study, Trials } from '#engine/design';
import type { Opening } from '#engine/odds';
import type { Cell } from '#engine/text';
import { numbersOf, TYPING_PAUSE_MS } from './numbers';
import { useTask, type Ask } from '../../shell/slow-work';
import { useDraftStore } from './draft';

export interface Tuning {
  readonly side: Ref<Side>;
  /** The odds, which may be known before the rest of the study. */
  readonly opening: ShallowRef<Opening | null>;
  readonly study: ShallowRef<Result<Study> | null>;
  readonly trials: ShallowRef<Result<Trials> | null>;
  readonly curve: ShallowRef<readonly CurvePoint[]>;
  /** The health that "Make it fair" is trying, while it runs. */
  readonly trying: Ref<number | null>;
  readonly balanced: ShallowRef<Result<Balance & { side: Side }> | null>;
  /** Whether the solver is free for another question. */
  readonly isIdle: Ref<boolean>;
  /** `target` is the first fighter's chance. */
  readonly makeFair: (target: number) => Promise<void>;
  readonly cancel: () => void;
}

/** What the solver says of the matchup in the editor. An answer is dropped the moment its numbers change. */
export function useTuning(matchupOf: () => Matchup | null, healths: () => Pair<Cell>): Tuning {
  const asking = useTask();
  const work = useDraftStore();

  const side = ref<Side>(0);
  const opening: Tuning['opening'] = shallowRef(null);
  const study: Tuning['study'] = shallowRef(null);
  const trials: Tuning['trials'] = shallowRef(null);
  const curve: Tuning['curve'] = shallowRef([]);
  const trying = ref<number | null>(null);
  const balanced: Tuning['balanced'] = shallowRef(null);

  const isIdle = ref(false);

  let pause: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    clearTimeout(pause);
    asking.stop();
    trying.value = null;
    isIdle.value = false;
  }

  async function examine(ask: Ask): Promise<void> {
    const matchup = matchupOf();
    if (!matchup) return;
    study.value ??= await ask('odds:study', { matchup }, (early) => (opening.value = early));
    if (study.value.ok) opening.value = study.value.value;
    trials.value ??= await ask('odds:trials', { matchup });
    curve.value = [];
    await ask('odds:curve', { matchup, side: side.value }, (point) => {
      curve.value = [...curve.value, point].sort((a, b) => a.hp - b.hp);
    });
    isIdle.value = true;
  }

  watch(
    [() => numbersOf(matchupOf()), side],
    ([numbers], [before]) => {
      stop();
      if (numbers !== before) opening.value = study.value = trials.value = null;
      balanced.value = null;
      curve.value = [];
      pause = setTimeout(() => void asking.start(examine), TYPING_PAUSE_MS);
    },
    { immediate: true, flush: 'sync' },
  );
  onScopeDispose(stop);

  async function makeFair(target: number): Promise<void> {
    const matchup = matchupOf();
    const of = side.value;
    if (!matchup || trying.value !== null) return;
    stop();
    balanced.value = null;
    trying.value = matchup.fighters[of].hp;
    await asking.start(async (ask, signal) => {
      const result = await ask('odds:balance', { matchup, side: of, target }, (hp) => (trying.value = hp));
      trying.value = null;
      if (result.ok) work.setText(healths()[of], String(result.value.hp));
      // The new health clears every old answer once it arrives here.
      await nextTick();
      balanced.value = result.ok ? { ok: true, value: { ...result.value, side: of } } : result;
      // A new health has stopped this task, and begins the chart again by itself.
      if (!signal.aborted) void asking.start(examine);
    });
  }

  function cancel(): void {
    stop();
    void asking.start(examine);
  }

  return { side, opening, study, trials, curve, trying, balanced, isIdle, makeFair, cancel };
}
