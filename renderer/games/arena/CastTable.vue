<script setup lang="ts">
import { computed } from 'vue';
import { describeChance, describeMargin, lookOf, type Pair } from '#engine/basics';
import type { ScenarioOf } from '#engine/games';
import { describeWins, marginOf, meansOf, tableAsCsv } from '#engine/design';
import { useBridge } from '../../shell/bridge';
import { useShellStore } from '../../shell/store';
import FighterPortrait from '../../ui/FighterPortrait.vue';
import { useWins, type SavedPair } from './useWins';
import type { KnownOdds } from './wins';

/** Who beats whom. A cell picks its matchup. */
const props = defineProps<{ cast: ScenarioOf<'arena'>; savedPair?: SavedPair }>();
const places = defineModel<Pair<number>>({ required: true });
defineSlots<{ default?(): unknown; foot?(): unknown }>();

const bridge = useBridge();
const shell = useShellStore();
const { cells, before } = useWins(props, () => places.value);
const names = computed(() => props.cast.fighters.map(({ name }) => name));
const looks = computed(() => props.cast.fighters.map(lookOf));
const wins = computed(() => cells.value.map((row) => row.map((cell) => cell?.win ?? null)));
const means = computed(() => meansOf(wins.value));
const meansBefore = computed(() => meansOf(before.value.map((row) => row.map((cell) => cell?.win ?? null))));
const margin = computed(() => marginOf(cells.value.flat().flatMap((cell) => cell ?? [])).margin);
const left = computed(() => cells.value.flat().filter((cell) => cell === undefined || cell?.isRough).length);

const summary = computed(() => {
  const estimates = margin.value
    ? [`~ marks an estimate, good to ${describeMargin(margin.value)} points or better.`]
    : [];
  const doing = cells.value.flat().includes(undefined) ? 'Solving' : 'Refining';
  const news =
    left.value > 0 ? [`${doing}… ${left.value} to go.`] : describeWins(names.value, wins.value, margin.value);
  return [...news, ...estimates].join(' ');
});

function shadeOf(win = NaN): string | undefined {
  if (Number.isNaN(win)) return undefined;
  return `color-mix(in srgb, var(${win > 0.5 ? '--first' : '--second'}) ${Math.abs(win - 0.5) * 92}%, var(--well))`;
}

const outOf100 = (win = NaN): string =>
  Number.isNaN(win) ? '–' : win < 0.005 ? '<1' : win >= 0.995 ? '>99' : String(Math.round(win * 100));

const shortly = (cell?: KnownOdds): string =>
  cell === undefined ? '…' : outOf100(cell?.win).replace(/^(?=\d)/, cell?.exact ? '' : '~');

/** What a figure was at the last save, if it read otherwise. */
const was = (now = NaN, then = NaN): string =>
  Number.isNaN(now + then) || outOf100(now) === outOf100(then) ? '' : `was ${outOf100(then)}`;

const fully = (cell?: KnownOdds): string =>
  cell === undefined ? 'being solved' : cell ? describeChance(cell.win, cell.exact, cell.margin) : 'no odds';

async function save(): Promise<void> {
  const csv = tableAsCsv(
    names.value,
    cells.value.map((row) => row.map((cell) => cell ?? null)),
  );
  const saved = await bridge.ask('odds:save-table', { csv });
  if (saved && shell.succeeded(saved)) shell.show(`Saved to ${saved.value}`, 'news', saved.value);
}
</script>

<template>
  <section class="panel stack" aria-labelledby="who-beats-whom">
    <h2 id="who-beats-whom" class="eyebrow">Who beats whom</h2>
    <table class="small">
      <caption class="muted">
        The row’s chance out of 100 against the column, with perfect play. The row begins, unless the column
        is faster. A mean is over all the others, in both orders.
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
            <FighterPortrait :name="lookOf(fighter)" :after="looks.slice(0, column)" />
            <span :class="names.length > 7 ? 'visually-hidden' : 'head'">{{ fighter.name }}</span>
          </th>
          <th scope="col" class="gold">Mean</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(fighter, row) in cast.fighters" :key="row">
          <th scope="row" class="side-0">
            <span class="inline"
              ><FighterPortrait :name="lookOf(fighter)" :after="looks.slice(0, row)" />{{
                fighter.name
              }}</span
            >
          </th>
          <td v-for="(cell, column) in cells[row]" :key="column">
            <button
              :class="{ mirror: row === column }"
              :style="{ background: row === column ? 'none' : shadeOf(cell?.win) }"
              :title="`${fighter.name} first, against ${names[column]}: ${fully(cell)}`"
              :aria-label="`${shortly(cell)}: ${fighter.name} first, against ${names[column]}`"
              :aria-pressed="row === places[0] && column === places[1]"
              @click="places = [row, column]"
            >
              {{ shortly(cell) }}
              <small>{{ was(cell?.win, before[row]?.[column]?.win) }}</small>
            </button>
          </td>
          <td class="gold">
            {{ outOf100(means[row]) }} <small>{{ was(means[row], meansBefore[row]) }}</small>
          </td>
        </tr>
      </tbody>
    </table>
    <div class="row">
      <p class="lead small">{{ summary }}</p>
      <button class="button" :disabled="left > 0" @click="save">Save as CSV…</button>
      <slot />
    </div>
    <slot name="foot" />
  </section>
</template>

<style scoped>
table {
  --portrait: 1.6rem;
  position: relative;
  width: 100%;
  border-spacing: 2px;
  table-layout: fixed;
  text-align: center;
  overflow-wrap: anywhere;
}

caption,
tbody th {
  text-align: left;
}

thead td {
  width: 24%;
}

thead th {
  vertical-align: top;
}

thead .portrait {
  margin: var(--space-1) auto 0;
}

.head,
small {
  display: block;
  font-size: var(--text-1);
  font-weight: 400;
  line-height: 1.1;
}

td button {
  width: 100%;
  height: 2.2rem;
  border-radius: var(--corner-1);
  background: var(--well);
  font-weight: 600;
  text-align: center;
  contain: strict;
}

td .mirror {
  color: var(--muted);
  font-weight: 400;
}

td button:hover,
[aria-pressed='true'] {
  box-shadow: inset 0 0 0 2px var(--gold);
}

.lead {
  min-height: 2.9em;
}
</style>
