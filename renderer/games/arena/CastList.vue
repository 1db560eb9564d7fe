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
  <ul aria-label="The cast">
    <li v-for="(fighter, at) in fighters" :key="at">
      <button class="tile" :aria-pressed="opened.includes(at)" @click="$emit('open', at)">
        <FighterPortrait :name="fighter.portrait.text || fighter.name.text" />
        <span class="words">
          <strong>{{ nameOf(fighter, at) }}</strong>
          <span v-if="!work.scenario && cellsOf(fighter).some(work.faultOf)" class="fault">To correct</span>
          <span v-else class="muted">{{ fighter.hp.text }} health</span>
        </span>
      </button>
    </li>
    <li class="more"><slot /></li>
  </ul>
</template>

<style scoped>
ul {
  --portrait: 2.1rem;

  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8.6rem, 1fr));
  gap: 0.4rem;
}

.tile {
  display: flex;
  gap: 0.45rem;
  align-items: center;
  width: 100%;
  height: 100%;
  padding: 0.3rem 0.45rem;
  background: var(--well);
}

.tile[aria-pressed='true'] {
  border-color: var(--gold);
  box-shadow: inset 0 0 0 1px var(--gold);
}

.words {
  display: grid;
  overflow-wrap: anywhere;
  font-size: 0.8rem;
  line-height: 1.25;
}

.more {
  display: grid;
}
</style>
