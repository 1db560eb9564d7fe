<script setup lang="ts">
import { ref } from 'vue';
import type { BattleView } from '#engine/contract';
import { positionOf, positionsOf } from '#engine/games';
import StrategyMap from './StrategyMap.vue';

/** The strategy map of a battle, which opens at the position after `from` moves. */
const { view, from } = defineProps<{ view: BattleView; from: number }>();
const isOpen = ref(false);
const move = ref(from + 1);

/** A very long battle is drawn through some of its positions only. */
const stride = Math.ceil(view.turns.length / 500);
const path = positionsOf(view)
  .filter((_, at) => at % stride === 0 || at === view.turns.length)
  .map(({ hp }) => hp);
</script>

<template>
  <details class="panel" @toggle="isOpen = $event.newState === 'open'">
    <summary class="eyebrow">Strategy map</summary>
    <div v-if="isOpen" class="stack">
      <label class="field">
        <span>With everything but health as it stood at move {{ move }}</span>
        <input v-model.number="move" type="range" min="1" :max="view.turns.length" />
      </label>
      <StrategyMap :matchup="view.matchup" :position="positionOf(view, move - 1)" :path="path" />
    </div>
  </details>
</template>
