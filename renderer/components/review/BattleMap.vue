<script setup lang="ts">
import { ref } from 'vue';
import { positionOf, positionsOf, type BattleView } from '#engine';
import StrategyMap from './StrategyMap.vue';

const { view } = defineProps<{ view: BattleView }>();
const move = ref(Math.min(view.turns.length, view.lineup.players.indexOf('human') === 1 ? 2 : 1));

/** A very long battle is drawn through some of its positions only. */
const stride = Math.ceil(view.turns.length / 500);
const path = positionsOf(view)
  .filter((_, at) => at % stride === 0 || at === view.turns.length)
  .map(({ hp }) => hp);
</script>

<template>
  <section class="panel stack" aria-labelledby="strategy-map">
    <h2 id="strategy-map" class="eyebrow">Strategy map</h2>
    <label class="field">
      <span>With everything but health as it stood at move {{ move }}</span>
      <input v-model.number="move" type="range" min="1" :max="view.turns.length" />
    </label>
    <StrategyMap :matchup="view.matchup" :position="positionOf(view, move - 1)" :path="path" />
  </section>
</template>
