<script setup lang="ts">
import { FIGHTS, foeIn, lookOf, type Leg } from '#engine';
import FighterPortrait from '../common/FighterPortrait.vue';

defineProps<{ legs: readonly Leg[] }>();
</script>

<template>
  <ol aria-label="Fights">
    <li v-for="(_, at) in FIGHTS" :key="at" :class="legs[at] && (legs[at].isWon ? 'beaten' : 'side-1')">
      <template v-if="legs[at]">
        <FighterPortrait :name="lookOf(foeIn(legs[at]))" />
        <span class="visually-hidden">{{ foeIn(legs[at]).name }}{{ legs[at].isWon ? ', beaten' : '' }}</span>
      </template>
      <span v-else class="unknown muted">{{ at + 1 }}</span>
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

.unknown {
  display: grid;
  place-items: center;
  width: var(--portrait);
  height: var(--portrait);
  border: 2px dashed var(--line);
  border-radius: 50%;
}
</style>
