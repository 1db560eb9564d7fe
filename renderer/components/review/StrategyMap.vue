<script setup lang="ts">
import { computed, onScopeDispose, shallowRef, useId, watchEffect } from 'vue';
import { bestAction, type Matchup, type Pair, type Position } from '#engine';
import { screensOf } from '../../games';
import { useSolverStore } from '../../stores/solver';
import { namesOf } from '../../words';

/** The mover's best action at each pair of healths, with all else as in `position`. `path` is drawn over it. */
const props = defineProps<{ matchup: Matchup; position: Position; path?: readonly Pair<number>[] }>();
const solver = useSolverStore();
const id = useId();

/** More cells a side than this could not be told apart, so larger healths are sampled evenly. */
const MOST_CELLS = 64;
const COLOURS = ['#56b4e9', '#e69f00', '#2fbf8f', '#d98cb8', '#f0e442'];
const PATTERNS = ['', 'M0 8L8 0', 'M4 4h.1', 'M0 4h8', 'M4 0v8M0 4h8'];
const SIZE = 320;

const names = computed(() => namesOf(props.matchup));
const buttons = computed(() => screensOf(props.matchup).buttons(props.matchup, props.position));
const axes = computed(() =>
  props.matchup.fighters.map(({ hp }) => {
    const length = Math.min(hp, MOST_CELLS);
    return Array.from({ length }, (_, at) => Math.ceil(((at + 1) * hp) / length));
  }),
);

/** For each health of the second fighter, the runs of the first's that share a best action. */
const rows = shallowRef<{ action: string; from: number; to: number }[][]>([]);
let asked = 0;
onScopeDispose(() => asked++);

async function draw(matchup: Matchup, position: Position, [across = [], up = []]: number[][]): Promise<void> {
  const ticket = ++asked;
  const positions = up.flatMap((second) =>
    across.map((first): Position => ({ ...position, hp: [first, second] })),
  );
  const found = await solver.ask('odds:at', { matchup, positions });
  if (ticket !== asked || !found?.ok) return;
  const best = positions.map((each, at) => bestAction(matchup, each, found.value.odds[at]?.actions ?? {}));
  rows.value = up.map((_, row) => {
    const runs: (typeof rows.value)[0] = [];
    best.slice(row * across.length, (row + 1) * across.length).forEach((action, at) => {
      const last = runs.at(-1);
      if (last?.action === action) last.to = at;
      else runs.push({ action, from: at, to: at });
    });
    return runs;
  });
}
watchEffect(() => void draw(props.matchup, props.position, axes.value));

const areas = computed(() => {
  const [width, height] = [SIZE / (axes.value[0]?.length ?? 1), SIZE / rows.value.length];
  return buttons.value.flatMap(({ choice, label }, index) => {
    const outline = rows.value.flatMap((runs, row) =>
      runs
        .filter(({ action }) => action === choice)
        .map(
          ({ from, to }) =>
            `M${from * width} ${SIZE - row * height}v${-height}H${(to + 1) * width}v${height}Z`,
        ),
    );
    return outline.length > 0 ? { label, fill: `url(#${id}${index})`, outline: outline.join('') } : [];
  });
});

function pointOf(hp: Pair<number>): [number, number] {
  const share = (side: 0 | 1): number => Math.max(0, hp[side] - 0.5) / props.matchup.fighters[side].hp;
  return [share(0) * SIZE, (1 - share(1)) * SIZE];
}

function describe(runs: (typeof rows.value)[0]): string {
  const [across = []] = axes.value;
  const labelOf = (action: string): string =>
    buttons.value.find(({ choice }) => choice === action)?.label ?? '';
  return runs
    .map(
      ({ action, from, to }) => `${labelOf(action)} at ${across[from]}${to > from ? `–${across[to]}` : ''}`,
    )
    .join(', ');
}
</script>

<template>
  <div class="map">
    <figure class="small muted">
      <p class="clipped">↑ {{ names[1] }}’s health, to {{ matchup.fighters[1].hp }}</p>
      <svg
        :viewBox="`0 0 ${SIZE} ${SIZE}`"
        role="img"
        :aria-label="`The best move for ${names[position.mover]} at each pair of healths`"
      >
        <pattern
          v-for="(colour, index) in COLOURS"
          :id="id + index"
          :key="index"
          width="8"
          height="8"
          patternUnits="userSpaceOnUse"
        >
          <rect width="8" height="8" :fill="colour" />
          <path
            :d="PATTERNS[index]"
            stroke="#0007"
            :stroke-width="index === 2 ? 3 : 1"
            stroke-linecap="round"
          />
        </pattern>
        <path
          v-for="{ fill, outline } in areas"
          :key="fill"
          :d="outline"
          :fill="fill"
          shape-rendering="crispEdges"
        />
        <template v-if="path">
          <polyline
            v-for="(stroke, at) in ['#12141c', '#fff']"
            :key="at"
            :points="path.map(pointOf).join(' ')"
            fill="none"
            :stroke="stroke"
            :stroke-width="4.5 - at * 2.5"
          />
          <circle
            :cx="pointOf(position.hp)[0]"
            :cy="pointOf(position.hp)[1]"
            r="6"
            fill="#fff"
            stroke="#12141c"
            stroke-width="2.5"
          />
        </template>
      </svg>
      <p class="clipped">{{ names[0] }}’s health, to {{ matchup.fighters[0].hp }} →</p>
    </figure>
    <div class="key stack small">
      <p>
        The best move for {{ names[position.mover]
        }}{{ path ? '. The line is this battle, and the dot is the move chosen above' : '' }}.
      </p>
      <ul aria-label="Legend">
        <li v-for="{ label, fill } in areas" :key="fill">
          <svg viewBox="0 0 18 18" aria-hidden="true"><rect width="18" height="18" :fill="fill" /></svg>
          {{ label }}
        </li>
      </ul>
      <details>
        <summary>The map in words</summary>
        <ul class="words" tabindex="0" aria-label="The map in words">
          <li v-for="(runs, row) in rows" :key="row">
            {{ names[1] }} at {{ axes[1]?.[row] }}: {{ describe(runs) }}.
          </li>
        </ul>
      </details>
    </div>
  </div>
</template>

<style scoped>
.map {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 1.5rem;
}

figure {
  flex: 0 1 20rem;
  contain: inline-size;
  margin: 0;
}

figure svg {
  display: block;
  overflow: visible;
}

figure p:last-child {
  text-align: right;
}

.key {
  flex: 1 1 14rem;
  overflow-wrap: anywhere;
  min-width: 0;
}

li svg {
  width: 1.1rem;
  vertical-align: middle;
}

.words {
  max-height: 11rem;
  overflow-y: auto;
}
</style>
