<script setup lang="ts">
import { ACTIONS, RANGE_NAMES, type Bout, type Offer } from '#engine';
import { abilityIconOf } from '../../art/match';
import GameIcon from '../../components/common/GameIcon.vue';
import VersusSetup from '../../components/setup/VersusSetup.vue';
import { capitalised, displayName } from '../../words';
import type { Plan } from '../game';

const { offer } = defineProps<{ offer: Offer & { scenario: Bout } }>();
const plan = defineModel<Plan | null>('plan');
const bout = offer.scenario;
</script>

<template>
  <VersusSetup v-model:plan="plan" :offer="offer">
    <template #facts="{ side }">
      <GameIcon :name="abilityIconOf(bout.fighters[side].ability, 'magic-swirl')" />
      <span class="clipped">{{ displayName(bout.fighters[side].ability) }}</span>
    </template>
    <dl class="ranges panel">
      <div v-for="action in ACTIONS" :key="action">
        <dt class="eyebrow">{{ capitalised(RANGE_NAMES[bout.game][action]) }}</dt>
        <dd>{{ bout[action].min }}–<wbr />{{ bout[action].max }}</dd>
      </div>
    </dl>
  </VersusSetup>
</template>

<style scoped>
.ranges {
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: space-around;
  text-align: center;
}

dd {
  font-size: 1.3rem;
  font-weight: 600;
}
</style>
