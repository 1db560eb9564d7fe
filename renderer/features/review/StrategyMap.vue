<script setup lang="ts">
import { computed, useId } from 'vue';
import type { Pair } from '#engine/basics';
import type { Matchup, Position } from '#engine/games';
import { useStrategy, type ActionRun } from './useStrategy';
import { labelsOf, namesOf } from '../../ui/words';

/** Draws the best move at each pair of healths, and `path` over it. */
const props = defineProps<{ matchup: Matchup; position: Position; path?: readonly Pair<number>[] }>();
const { across, up, rows } = useStrategy(props);
const id = useId();

const COLOURS = ['#56b4e9', '#e69f00', '#2fbf8f', '#d98cb8', '#f0e442'];
const PATTERNS = ['', 'M0 8L8 0', 'M4 4h.1', 'M0 4h8', 'M4 0v8M0 4h8'];
const SIZE = 320;
const MARGIN = 44;

const names = computed(() => namesOf(props.matchup));
const labels = computed(() => labelsOf(props.matchup, props.position));

const areas = computed(() => {
  const width = SIZE / across.value.length;
  const height = SIZE / rows.value.length;
  return Object.entries(labels.value).flatMap(([choice, label], index) => {
    const outline = rows.value.flatMap((stretches, row) =>
      stretches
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

/** Round healths, at most six of them. */
function ticksOf(side: 0 | 1): number[] {
  const { hp } = props.matchup.fighters[side];
  const power = 10 ** Math.max(0, Math.floor(Math.log10(hp / 6)));
  const gap = [1, 2, 5].map((factor) => factor * power).find((each) => hp / each <= 6) ?? 10 * power;
  return Array.from({ length: Math.floor(hp / gap) }, (_, at) => (at + 1) * gap);
}

const describe = ({ action, from, to }: ActionRun): string =>
  `${labels.value[action]} at ${across.value[from]}${to > from ? `–${across.value[to]}` : ''}`;
</script>

<template>
  <div class="grid">
    <figure class="small muted">
      <p>↑ {{ names[1] }}’s health</p>
      <svg
        :viewBox="`${-MARGIN} -8 ${SIZE + MARGIN + 14} ${SIZE + 32}`"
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
        <g class="ticks">
          <template v-for="hp in ticksOf(0)" :key="hp">
            <path :d="`M${pointOf([hp, 1])[0]} ${SIZE}v5`" />
            <text :x="pointOf([hp, 1])[0]" :y="SIZE + 19" text-anchor="middle">{{ hp }}</text>
          </template>
          <template v-for="hp in ticksOf(1)" :key="-hp">
            <path :d="`M0 ${pointOf([1, hp])[1]}h-5`" />
            <text x="-8" :y="pointOf([1, hp])[1] + 4" text-anchor="end">{{ hp }}</text>
          </template>
        </g>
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
      <p>{{ names[0] }}’s health →</p>
    </figure>
    <div class="stack small">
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
        <ul class="scrolls" tabindex="0" aria-label="The map in words">
          <li v-for="(stretches, row) in rows" :key="row">
            {{ names[1] }} at {{ up[row] }}: {{ stretches.map(describe).join(', ') }}.
          </li>
        </ul>
      </details>
    </div>
  </div>
</template>

<style scoped>
figure {
  max-width: 23rem;
  contain: inline-size;
}

figure svg {
  display: block;
  overflow: visible;
}

.ticks path {
  stroke: currentColor;
}

.ticks text {
  fill: currentColor;
}

figure p:last-child {
  text-align: right;
}

li svg {
  width: 1.1rem;
  vertical-align: middle;
}

.scrolls {
  max-height: 11rem;
}
</style>
