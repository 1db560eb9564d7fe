<script setup lang="ts">
import { lookOf } from '#engine/basics';
import { FIGHTS, foeOn, pathOf, type GauntletFight } from '#engine/campaign';
import FighterPortrait from '../../../ui/FighterPortrait.vue';

defineProps<{ fights: readonly GauntletFight[] }>();
</script>

<template>
  <ol aria-label="Fights">
    <li
      v-for="({ isBoss }, at) in FIGHTS"
      :key="at"
      :class="fights[at] && (fights[at].isWon ? 'beaten' : 'side-1')"
    >
      <template v-if="fights[at] && fights[at].path !== null">
        <FighterPortrait :name="lookOf(foeOn(pathOf(fights[at])))" />
        <span class="visually-hidden"
          >{{ foeOn(pathOf(fights[at])).name }}{{ fights[at].isWon ? ', beaten' : '' }}</span
        >
      </template>
      <span v-else class="unknown muted" :class="{ small: isBoss }">{{ isBoss ? 'Boss' : at + 1 }}</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  --portrait: 2.4rem;

  display: flex;
}

li {
  position: relative;
  display: flex;
  align-items: center;
}

li + li::before {
  width: 0.9rem;
  border-top: 2px solid var(--line);
  content: '';
}

.beaten {
  --side: var(--heal);
}

.unknown.small {
  font-size: 0.7rem;
}

.unknown {
  display: grid;
  place-items: center;
  width: var(--portrait);
  height: var(--portrait);
  border: 2px dashed var(--line);
  border-radius: 50%;
}
</style>
