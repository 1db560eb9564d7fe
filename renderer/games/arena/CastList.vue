<script setup lang="ts">
import type { FighterDraft } from '#engine/games/arena';
import { useDraftStore } from '../../features/editor/draft';
import FighterPortrait from '../../ui/FighterPortrait.vue';
import { cellsOf, nameOf } from './fighters';

/** Everyone in the draft. Pressing one opens their form. */
defineProps<{ fighters: readonly FighterDraft[]; opened: readonly number[] }>();
defineEmits<{ open: [place: number] }>();
const work = useDraftStore();
</script>

<template>
  <ul class="stack" aria-label="The cast">
    <li v-for="(fighter, at) in fighters" :key="at">
      <button class="tile inline small" :aria-pressed="opened.includes(at)" @click="$emit('open', at)">
        <FighterPortrait :name="fighter.portrait.text || fighter.name.text" />
        <span class="words">
          <strong>{{ nameOf(fighter, at) }}</strong>
          <span v-if="!work.scenario && cellsOf(fighter).some(work.faultOf)" class="fault">To correct</span>
          <span v-else class="muted">{{ fighter.hp.text }} health</span>
        </span>
      </button>
    </li>
    <li class="words"><slot /></li>
  </ul>
</template>

<style scoped>
.tile {
  --portrait: 2.4rem;
  gap: var(--space-2);
  width: 100%;
  padding: var(--space-1);
  overflow-wrap: anywhere;
}
</style>
