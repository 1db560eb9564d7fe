<script setup lang="ts">
import { computed } from 'vue';
import { chanceFor, describeChance, foeOf, review, SIDES, type Review, type Side } from '#engine';
import ChanceChart from '../components/common/ChanceChart.vue';
import OddsStatus from '../components/common/OddsStatus.vue';
import MoveTable from '../components/review/MoveTable.vue';
import SideTotals from '../components/review/SideTotals.vue';
import { vFocus } from '../composables/focus';
import { useHistoryStore } from '../stores/history';
import { useOddsStore } from '../stores/odds';
import { useReplayStore } from '../stores/replay';
import { useShellStore } from '../stores/shell';
import { namesOf, points } from '../words';

const replay = useReplayStore();
const odds = useOddsStore();
const history = useHistoryStore();
const shell = useShellStore();

const { view } = replay;
const bout = view && view.matchup.game !== 'final-fight' ? view.matchup : null;
const names = bout ? namesOf(bout) : (['', ''] as const);
if (view) void odds.follow(view);

const exact = computed(() => odds.status.is === 'ready' && odds.status.exact);
const reviewed = computed(() =>
  view && bout && odds.line.length > view.turns.length ? review(bout, view.turns, odds.line) : null,
);
const errors = computed(() =>
  reviewed.value?.moves.flatMap(({ grade }, move) => (grade === 'best' || grade === 'good' ? [] : move + 1)),
);

/** Where the loser's opening chance went: the three parts add up to it. */
function verdictOn({ opening, totals }: Review): { headline: string; sum: string } {
  const loser: Side = odds.line.at(-1)?.win === 1 ? 1 : 0;
  const [own, foe] = [totals[loser], totals[foeOf(loser)]];
  const start = chanceFor(loser, opening);
  const [play, luck] = [foe.loss - own.loss, own.luck - foe.luck];
  const cause =
    start < 0.1 ? 'had little chance from the start' : play < luck ? 'was outplayed' : 'was outrolled';
  return {
    headline: `${names[loser]} ${cause}`,
    sum: `${names[loser]} began at ${describeChance(start, exact.value)}. Both sides’ choices changed that by ${points(play)} points, and the dice by ${points(luck)}.`,
  };
}
const verdict = computed(() => reviewed.value && verdictOn(reviewed.value));

function replayFrom(moves: number): void {
  replay.seek(moves);
  shell.go('replay');
}
</script>

<template>
  <div v-if="view && bout" class="page">
    <div class="page-head">
      <h1 v-focus>Review</h1>
      <div class="row">
        <button class="button" @click="replayFrom(0)">Replay</button>
        <button class="button primary" @click="history.rematch(view.id)">Rematch</button>
      </div>
    </div>
    <template v-if="reviewed && verdict">
      <section class="story panel stack" aria-labelledby="verdict">
        <h2 id="verdict" class="name">{{ verdict.headline }}</h2>
        <p>{{ verdict.sum }}</p>
        <ChanceChart :line="odds.line" :name="names[0]" :exact="exact" :marked="errors ?? []" />
        <p class="small muted">
          The line is {{ names[0] }}’s chance, and dots are errors. Play is the chance that a fighter gave up
          by their choices; luck is what the rolls on their turns added.{{
            exact ? '' : ' Every figure here is an estimate.'
          }}
        </p>
      </section>
      <div class="sides row">
        <SideTotals v-for="side in SIDES" :key="side" :review="reviewed" :side="side" :name="names[side]" />
      </div>
      <MoveTable
        :bout="bout"
        :turns="view.turns"
        :moves="reviewed.moves"
        :line="odds.line"
        :exact="exact"
        @seek="replayFrom"
      />
    </template>
    <OddsStatus v-else />
  </div>
</template>

<style scoped>
.page,
.sides {
  gap: 1rem;
}

.story {
  --chart-height: 8rem;

  gap: 0.45rem;
  overflow-wrap: anywhere;
}

h2 {
  color: var(--gold);
  font-size: 1.3rem;
}
</style>
