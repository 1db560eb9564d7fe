<script setup lang="ts">
import type { Character } from '#engine/games/final-fight';
import { displayName } from '../../ui/words';
import FighterPortrait from '../../ui/FighterPortrait.vue';
import FightForecast from './FightForecast.vue';

defineProps<{ monster: Character; index: number; chosen: boolean; forecastFor: Character | null }>();
</script>

<template>
  <button type="button" class="tile inline" :aria-pressed="chosen">
    <FighterPortrait :name="monster.name" />
    <span class="words grow">
      <span class="name clipped" :title="monster.name">{{ displayName(monster.name) }}</span>
      <span class="small muted clipped"
        >{{ monster.hp }} HP · {{ monster.attack }} attack · {{ monster.defense }} defense</span
      >
      <FightForecast v-if="forecastFor" :hero="forecastFor" :monster="monster" />
    </span>
    <span class="small muted">{{ chosen ? '✓ ' : '' }}{{ index }}</span>
  </button>
</template>

<style scoped>
button {
  --portrait: 3.75rem;
}
</style>
