<script setup lang="ts">
import { computed } from 'vue';
import { chanceFor, describeMargin, forBoth, percent, points, SIDES, type Pair } from '#engine/basics';
import type { FighterDraft } from '#engine/games/arena';
import type { MoveWorth, Study } from '#engine/design';

const { fighters, study, worths } = defineProps<{
  fighters: Pair<FighterDraft>;
  study: Study;
  worths: readonly MoveWorth[];
}>();

const rows = computed(() =>
  forBoth((side) =>
    fighters[side].moves.map(({ name }, at) => {
      const worth = worths.find((each) => each.side === side && each.index === at);
      const loss =
        typeof worth?.without === 'number' ? chanceFor(side, study.win) - worth.without : undefined;
      const doubt = (study.margin ?? 0) + (worth?.margin ?? 0);
      const isNeedless =
        worth?.share === 0 &&
        doubt === 0 &&
        loss !== undefined &&
        loss < 1e-7 &&
        study.win > 1e-7 &&
        study.win < 1 - 1e-7;
      return { name: name.text, worth, loss, doubt, isNeedless };
    }),
  ),
);

function describeDepth(depth: number): string {
  const cost = Math.round(depth * 100);
  const name = fighters[0].name.text;
  if (cost < 5) return `Shallow (${cost} points): ${name} does nearly as well by habit as by thinking.`;
  return `${cost < 20 ? 'Some depth' : 'Deep'}: playing by the best fixed habit would cost ${name} ${cost} points.`;
}
</script>

<template>
  <p class="small">
    {{
      study.depth === undefined
        ? 'Depth is not measured for a large arena, or for a first fighter with a script.'
        : describeDepth(study.depth)
    }}
  </p>
  <table
    v-for="side in SIDES"
    :key="side"
    class="table small"
    :class="`side-${side}`"
    :aria-label="`What ${fighters[side].name.text}’s moves are worth`"
  >
    <thead>
      <tr class="muted">
        <th scope="col" class="tinted">{{ fighters[side].name.text }}</th>
        <th scope="col">Share of moves</th>
        <th scope="col" colspan="2">Chance without it</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ name, worth, loss, doubt, isNeedless }, index) in rows[side]" :key="index">
        <th scope="row">{{ name }}</th>
        <td v-if="!worth" colspan="3" class="muted">…</td>
        <template v-else>
          <td class="share" :style="{ '--share': `${worth.share * 100}%` }">
            {{
              isNeedless
                ? 'Never worth making'
                : `${worth.share > 0 && worth.share < 0.005 ? '<1' : Math.round(worth.share * 100)}%`
            }}
          </td>
          <td
            v-if="worth.without === null || loss === undefined"
            colspan="2"
            class="muted"
            title="Without it the fighter would not be legal, or would have no odds"
          >
            –
          </td>
          <template v-else>
            <td>{{ worth.margin ? `~${percent(worth.without, true)}` : percent(worth.without) }}</td>
            <td
              :class="loss > doubt + 0.0005 ? 'fault' : 'muted'"
              :title="doubt ? `${describeMargin(doubt)} points` : undefined"
            >
              {{ points(-loss) }}
            </td>
          </template>
        </template>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
  overflow-wrap: anywhere;
}

thead th:nth-child(-n + 2) {
  width: 31%;
}

.share {
  background: linear-gradient(
    90deg,
    color-mix(in srgb, var(--side) 35%, transparent) var(--share),
    transparent 0
  );
}
</style>
