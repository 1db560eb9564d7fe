<script setup lang="ts">
import { describeTerms, type Offer } from '#engine';
import GameIcon from '../../components/common/GameIcon.vue';
import VersusSetup from '../../components/setup/VersusSetup.vue';
import type { Plan } from '../game';
import { iconOf, type Arena } from './moves';

defineProps<{ offer: Offer & { scenario: Arena } }>();
const plan = defineModel<Plan | null>('plan');
</script>

<template>
  <VersusSetup v-model:plan="plan" :offer="offer">
    <template #facts="{ side }">· up to {{ offer.scenario.fighters[side].energy }} energy</template>
    <template #moves="{ side }">
      <ul class="small" aria-label="Moves">
        <li v-for="(move, index) in offer.scenario.fighters[side].moves" :key="index">
          <GameIcon class="tinted" :name="iconOf(move)" />
          <strong class="clipped">{{ move.name }}</strong>
          <span class="muted">{{ describeTerms(move) }}</span>
        </li>
      </ul>
    </template>
  </VersusSetup>
</template>

<style scoped>
ul {
  width: 100%;
}

li {
  display: grid;
  grid-template-columns: auto 7rem 1fr;
  gap: 0.5rem;
  align-items: center;
}
</style>
