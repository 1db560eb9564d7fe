<script setup lang="ts">
import { computed } from 'vue';
import type { FighterDraft } from '#engine/games/arena';
import { cellsIn } from '#engine/text';
import { useDraftStore } from '../../features/editor/draft';
import FighterPortrait from '../../ui/FighterPortrait.vue';
import { nameOf, portraitIn } from './fighters';

/** Everyone in the draft. Pressing one opens their form. */
const { fighters } = defineProps<{ fighters: readonly FighterDraft[]; opened: readonly number[] }>();
defineEmits<{ open: [place: number] }>();
const work = useDraftStore();
const looks = computed(() => fighters.map(portraitIn));
</script>

<template>
  <ul class="stack" aria-label="The cast">
    <li v-for="(fighter, at) in fighters" :key="at">
      <button class="tile inline small" :aria-pressed="opened.includes(at)" @click="$emit('open', at)">
        <FighterPortrait :name="looks[at] ?? ''" :after="looks.slice(0, at)" />
        <span class="words">
          <strong>{{ nameOf(fighter, at) }}</strong>
          <span v-if="!work.scenario && cellsIn(fighter).some(work.faultOf)" class="fault">To correct</span>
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
