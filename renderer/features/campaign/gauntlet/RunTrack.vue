<script setup lang="ts">
import { lookOf } from '#engine/basics';
import { FIGHTS, foeOn, optionOf, pathOf, type GauntletFight } from '#engine/campaign';
import FighterPortrait from '../../../ui/FighterPortrait.vue';

defineProps<{ fights: readonly GauntletFight[] }>();
</script>

<template>
  <ol class="inline" aria-label="Fights">
    <li v-for="({ isBoss }, at) in FIGHTS" :key="at" :class="{ beaten: fights[at]?.isWon }">
      <template v-if="fights[at] && fights[at].path !== null">
        <FighterPortrait
          :name="lookOf(foeOn(pathOf(fights[at])))"
          :after="[lookOf(optionOf(fights[at]).scenario.fighters[0])]"
        />
        <span class="visually-hidden"
          >{{ foeOn(pathOf(fights[at])).name }}{{ fights[at].isWon ? ', beaten' : '' }}</span
        >
      </template>
      <span v-else class="unknown small muted">{{ isBoss ? 'Boss' : at + 1 }}</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  --portrait: 2.4rem;
  gap: var(--space-1);
}

.beaten {
  filter: grayscale(1);
}

.unknown {
  display: grid;
  place-items: center;
  width: var(--portrait);
  height: var(--portrait);
  border: 1px dashed var(--edge);
  border-radius: var(--corner-1);
}
</style>
