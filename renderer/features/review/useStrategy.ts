import { computed, shallowRef, watchEffect, type Ref } from 'vue';
import { bestAction, type Matchup, type Position } from '#engine/games';
import { useTask, type Ask } from '../../shell/slow-work';

/** Neighbouring cells of a row that share a best action, by their places on the first fighter's axis. */
export interface ActionRun {
  action: string;
  from: number;
  to: number;
}

/** More cells a side than this could not be told apart, so larger healths are sampled evenly. */
const MOST_CELLS = 64;

function axisOf({ hp }: { hp: number }): number[] {
  const length = Math.min(hp, MOST_CELLS);
  return Array.from({ length }, (_, at) => Math.ceil(((at + 1) * hp) / length));
}

function stretchesOf(actions: readonly string[]): ActionRun[] {
  const stretches: ActionRun[] = [];
  actions.forEach((action, at) => {
    const last = stretches.at(-1);
    if (last?.action === action) last.to = at;
    else stretches.push({ action, from: at, to: at });
  });
  return stretches;
}

/** The mover's best action at each pair of healths, with all else as in `position`: a row for each of `up`. */
export function useStrategy(props: { readonly matchup: Matchup; readonly position: Position }): {
  across: Readonly<Ref<number[]>>;
  up: Readonly<Ref<number[]>>;
  rows: Readonly<Ref<ActionRun[][]>>;
} {
  const surveying = useTask();
  const across = computed(() => axisOf(props.matchup.fighters[0]));
  const up = computed(() => axisOf(props.matchup.fighters[1]));
  const rows = shallowRef<ActionRun[][]>([]);

  async function survey(ask: Ask): Promise<void> {
    const { matchup, position } = props;
    const grid = up.value.map((second) =>
      across.value.map((first): Position => ({ ...position, hp: [first, second] })),
    );
    const found = await ask('odds:at', { matchup, positions: grid.flat(), isMap: true });
    if (!found.ok) return;
    rows.value = grid.map((cells, row) =>
      stretchesOf(
        cells.map((each, at) =>
          bestAction(matchup, each, found.value.odds[row * cells.length + at]?.actions ?? {}),
        ),
      ),
    );
  }
  watchEffect(() => void surveying.start(survey));

  return { across, up, rows };
}
