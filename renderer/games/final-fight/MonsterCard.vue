<script setup lang="ts">
import type { Character } from '#engine/games/final-fight';
import { displayName } from '../../ui/words';
import FighterPortrait from '../../ui/FighterPortrait.vue';
import FightForecast from './FightForecast.vue';

defineProps<{ monster: Character; index: number; chosen: boolean; forecastFor: Character | null }>();
</script>

<template>
  <button type="button" class="tile side-1" :aria-pressed="chosen">
    <FighterPortrait :name="monster.name" />
    <span class="words">
      <span class="name clipped" :title="monster.name">{{ displayName(monster.name) }}</span>
      <span class="small muted clipped"
        >{{ monster.hp }} HP · {{ monster.attack }} attack · {{ monster.defense }} defense</span
      >
      <FightForecast v-if="forecastFor" :hero="forecastFor" :monster="monster" />
    </span>
    <span class="index small muted">{{ chosen ? '✓ ' : '' }}{{ index }}</span>
  </button>
</template>

<style scoped>
button {
  --portrait: 3.75rem;

  position: relative;
  display: flex;
  gap: 0.8rem;
  align-items: center;
  min-width: 0;
  padding: 0 0.8rem;
}

button.tile[aria-pressed='true'] {
  border-color: var(--gold);
  box-shadow: 0 0 0 1px var(--gold);
}

.words {
  display: grid;
}

.name {
  padding-right: 2rem;
  font-size: 1.05rem;
}

.index {
  position: absolute;
  top: 0.3rem;
  right: 0.6rem;
}
</style>
