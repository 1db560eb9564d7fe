import { onScopeDispose, ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import type { Result, Side } from '#engine/basics';
import type { Balance, CurvePoint, MoveWorth, Study, Trials } from '#engine/design';
import type { Matchup } from '#engine/games';
import type { Opening } from '#engine/odds';
import { useTask, type Ask } from '../../shell/slow-work';
import { numbersOf, TYPING_PAUSE_MS } from './numbers';

export interface Tuning {
  readonly side: Ref<Side>;
  /** The odds, which may be known before the rest of the study. */
  readonly opening: ShallowRef<Opening | null>;
  /** The odds at the last save, where those were of other numbers. */
  readonly before: ShallowRef<Opening | null>;
  readonly study: ShallowRef<Result<Study> | null>;
  readonly worths: ShallowRef<readonly MoveWorth[]>;
  readonly trials: ShallowRef<Result<Trials> | null>;
  readonly curve: ShallowRef<readonly CurvePoint[]>;
  /** The value that "Make it fair" is trying, while it runs, and what it then proposes. */
  readonly trying: Ref<number | null>;
  readonly proposal: ShallowRef<Result<Balance> | null>;
  /** Whether the solver is free for another question. */
  readonly isIdle: Ref<boolean>;
  /** `target` is the first fighter's chance, and `by` the id of the number to turn. */
  readonly makeFair: (target: number, by: string) => Promise<void>;
  readonly cancel: () => void;
}

/** What the solver says of the matchup in the editor. An answer is dropped the moment its numbers change. */
export function useTuning(matchupOf: () => Matchup | null, savedOf: () => Matchup | null): Tuning {
  const asking = useTask();
  const recalling = useTask();

  const side = ref<Side>(0);
  const opening: Tuning['opening'] = shallowRef(null);
  const before: Tuning['before'] = shallowRef(null);
  const study: Tuning['study'] = shallowRef(null);
  const worths: Tuning['worths'] = shallowRef([]);
  const trials: Tuning['trials'] = shallowRef(null);
  const curve: Tuning['curve'] = shallowRef([]);
  const trying = ref<number | null>(null);
  const proposal: Tuning['proposal'] = shallowRef(null);
  const isIdle = ref(false);

  let isWeighed = false;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    clearTimeout(pause);
    asking.stop();
    trying.value = proposal.value = null;
    isIdle.value = false;
  }

  async function examine(ask: Ask): Promise<void> {
    const matchup = matchupOf();
    if (!matchup) return;
    study.value ??= await ask('odds:study', { matchup }, (early) => (opening.value = early));
    if (study.value.ok) opening.value = study.value.value;
    trials.value ??= await ask('odds:trials', { matchup });
    if (!isWeighed) {
      worths.value = [];
      await ask('odds:moves', { matchup }, (worth) => (worths.value = [...worths.value, worth]));
      isWeighed = true;
    }
    curve.value = [];
    await ask('odds:curve', { matchup, side: side.value }, (point) => {
      curve.value = [...curve.value, point].sort((a, b) => a.hp - b.hp);
    });
    isIdle.value = true;
  }

  watch(
    [() => numbersOf(matchupOf()), side],
    ([numbers], [old]) => {
      stop();
      if (numbers !== old) {
        opening.value = study.value = trials.value = null;
        worths.value = [];
        isWeighed = false;
      }
      curve.value = [];
      pause = setTimeout(() => void asking.start(examine), TYPING_PAUSE_MS);
    },
    { immediate: true, flush: 'sync' },
  );
  onScopeDispose(stop);

  watch(
    () => (numbersOf(savedOf()) === numbersOf(matchupOf()) ? '' : numbersOf(savedOf())),
    (numbers) => {
      const saved = savedOf();
      before.value = null;
      void recalling.start(async (ask) => {
        if (!numbers || !saved) return;
        await ask('odds:table', { matchups: [saved], isQuick: false }, ({ odds }) => {
          before.value = odds.ok ? odds.value : null;
        });
      });
    },
    { immediate: true },
  );

  async function makeFair(target: number, by: string): Promise<void> {
    const matchup = matchupOf();
    if (!matchup || trying.value !== null) return;
    stop();
    trying.value = 0;
    await asking.start(async (ask) => {
      proposal.value = await ask(
        'odds:balance',
        { matchup, side: side.value, target, by },
        (value) => (trying.value = value),
      );
      trying.value = null;
      await examine(ask);
    });
  }

  function cancel(): void {
    stop();
    void asking.start(examine);
  }

  return { side, opening, before, study, worths, trials, curve, trying, proposal, isIdle, makeFair, cancel };
}
