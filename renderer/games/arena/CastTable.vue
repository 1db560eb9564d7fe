<script setup lang="ts">
import { computed } from 'vue';
import { lookOf, percent, type Pair } from '#engine/basics';
import type { ScenarioOf } from '#engine/games';
import { describeWins } from '#engine/odds';
import FighterPortrait from '../../ui/FighterPortrait.vue';
import { useWins } from './useWins';

/** Who beats whom. A cell picks its matchup. */
const props = defineProps<{ cast: ScenarioOf<'arena'> }>();
const places = defineModel<Pair<number>>({ required: true });
defineSlots<{ default?(): unknown }>();

const wins = useWins(() => props.cast);
const names = computed(() => props.cast.fighters.map(({ name }) => name));

const summary = computed(() => {
  const left = wins.value.flat().filter((win) => win === undefined).length;
  if (left > 0) return `Solving… ${left} to go.`;
  return describeWins(
    names.value,
    wins.value.map((row) => row.map((win) => win ?? null)),
  ).join(' ');
});

function shadeOf(win: number | null | undefined): string | undefined {
  if (typeof win !== 'number') return undefined;
  return `color-mix(in srgb, var(${win > 0.5 ? '--first' : '--second'}) ${Math.abs(win - 0.5) * 92}%, var(--well))`;
}

const shortly = (win: number | null | undefined): string =>
  win === undefined
    ? '…'
    : win === null
      ? '–'
      : win < 0.005
        ? '<1'
        : win >= 0.995
          ? '>99'
          : String(Math.round(win * 100));

const fully = (win: number | null | undefined): string =>
  win === undefined ? 'being solved' : win === null ? 'no odds' : percent(win);
</script>

<template>
  <section class="panel stack" aria-labelledby="who-beats-whom">
    <h2 id="who-beats-whom" class="eyebrow">Who beats whom</h2>
    <table class="small">
      <caption class="muted">
        The row’s chance out of 100 against the column, when the row moves first and both play perfectly.
      </caption>
      <thead>
        <tr>
          <td />
          <th
            v-for="(fighter, column) in cast.fighters"
            :key="column"
            scope="col"
            class="side-1"
            :title="fighter.name"
          >
            <FighterPortrait :name="lookOf(fighter)" />
            <span :class="names.length > 7 ? 'visually-hidden' : 'head'">{{ fighter.name }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(fighter, row) in cast.fighters" :key="row">
          <th scope="row" class="side-0">
            <span class="who"><FighterPortrait :name="lookOf(fighter)" />{{ fighter.name }}</span>
          </th>
          <td v-for="(win, column) in wins[row]" :key="column">
            <button
              :style="{ background: shadeOf(win) }"
              :title="`${fighter.name} first, against ${names[column]}: ${fully(win)}`"
              :aria-label="`${shortly(win)}: ${fighter.name} first, against ${names[column]}`"
              :aria-pressed="row === places[0] && column === places[1]"
              @click="places = [row, column]"
            >
              {{ shortly(win) }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <div class="row">
      <p class="summary small">{{ summary }}</p>
      <slot />
    </div>
  </section>
</template>

<style scoped>
table {
  --portrait: 1.6rem;

  position: relative;
  width: 100%;
  border-spacing: 2px;
  table-layout: fixed;
}

caption {
  text-align: left;
}

thead td {
  width: 9.5rem;
}

th,
td {
  padding: 0;
  overflow-wrap: anywhere;
  font-weight: 600;
  line-height: 1.15;
}

thead th {
  vertical-align: top;
}

thead .portrait {
  margin: 0.3rem auto 0.1rem;
}

.head {
  font-size: 0.72rem;
}

.who {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  text-align: left;
}

td button {
  width: 100%;
  height: 1.75rem;
  border-radius: 0.25rem;
  background: var(--well);
  font-variant-numeric: tabular-nums;
  text-align: center;
  contain: strict;
}

td button:hover,
[aria-pressed='true'] {
  box-shadow: inset 0 0 0 2px var(--gold);
}

.summary {
  flex: 1 1 16rem;
  min-height: 2.9em;
  overflow-wrap: anywhere;
}
</style>
