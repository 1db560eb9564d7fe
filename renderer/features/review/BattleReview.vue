<script setup lang="ts">
import { computed, toRaw } from 'vue';
import { lonePersonIn, lookOf, SIDES } from '#engine/basics';
import type { BattleView } from '#engine/contract';
import { review } from '#engine/games';
import { isError } from '#engine/review';
import { useNavigation } from '../../shell/routes';
import { useOddsOf } from '../battle/odds';
import { namesOf } from '../../ui/words';
import ChanceChart from '../../ui/ChanceChart.vue';
import OddsStatus from '../battle/OddsStatus.vue';
import SpokenLine from '../../ui/SpokenLine.vue';
import BattleMap from './BattleMap.vue';
import MoveTable from './MoveTable.vue';
import SideTotals from './SideTotals.vue';
import { turningPointOf } from './turning-point';
import TurningPoint from './TurningPoint.vue';

const { view } = defineProps<{ view: BattleView }>();
const odds = useOddsOf(view);
const { go } = useNavigation();
const names = namesOf(view.matchup);

const exact = computed(() => odds.status.is === 'ready' && odds.status.exact);
const reviewed = computed(() =>
  odds.line.length > view.turns.length
    ? review(view.matchup, view.turns, toRaw(odds.line), lonePersonIn(view.lineup.players))
    : null,
);
const point = computed(() => reviewed.value && turningPointOf(view, reviewed.value));
const errors = computed(() => reviewed.value?.moves.flatMap((move, at) => (isError(move) ? at + 1 : [])));
</script>

<template>
  <template v-if="reviewed?.verdict">
    <TurningPoint v-if="point" :view="view" :point="point" :line="odds.line" />
    <section class="panel stack" aria-labelledby="verdict">
      <h2 id="verdict" class="title"><SpokenLine :sentence="reviewed.verdict.headline" /></h2>
      <p><SpokenLine :sentence="reviewed.verdict.account" /></p>
      <ChanceChart :line="odds.line" :name="names[0]" :exact="exact" :marked="errors ?? []" />
      <p class="small muted">
        The line is {{ names[0] }}’s chance, and dots are errors. Each opens to its reason in the list
        below.{{ exact ? '' : ' Every figure here is an estimate.' }}
      </p>
    </section>
    <div class="grid">
      <SideTotals
        v-for="side in SIDES"
        :key="side"
        :review="reviewed"
        :side="side"
        :name="names[side]"
        :looks="view.matchup.fighters.map(lookOf)"
      />
    </div>

    <MoveTable
      :view="view"
      :moves="reviewed.moves"
      :line="odds.line"
      :exact="exact"
      @seek="(moves) => go('replay', { id: view.id, moves })"
    />
    <BattleMap :view="view" :from="point?.index ?? 0" />
  </template>
  <OddsStatus v-else />
</template>
