<script setup lang="ts">
import type { Offer } from '#engine/contract';
import { ACTIONS, RANGE_NAMES, type DuelSkirmish } from '#engine/games/duel-skirmish';
import { abilityIconOf } from '../../ui/art/match';
import GameIcon from '../../ui/GameIcon.vue';
import VersusSetup from '../../features/battle/VersusSetup.vue';
import { capitalised, displayName } from '../../ui/words';
import type { BattleSetup } from '../game';

const { offer } = defineProps<{ offer: Offer & { scenario: DuelSkirmish } }>();
const plan = defineModel<BattleSetup | null>('plan');
const matchup = offer.scenario;
</script>

<template>
  <VersusSetup v-model:plan="plan" :offer="offer">
    <template #facts="{ side }">
      <GameIcon :name="abilityIconOf(matchup.fighters[side].ability, 'magic-swirl')" />
      <span class="clipped">{{ displayName(matchup.fighters[side].ability) }}</span>
    </template>
    <dl class="ranges panel">
      <div v-for="action in ACTIONS" :key="action">
        <dt class="eyebrow">{{ capitalised(RANGE_NAMES[matchup.game][action]) }}</dt>
        <dd>{{ matchup[action].min }}–<wbr />{{ matchup[action].max }}</dd>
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
