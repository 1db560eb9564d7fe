<script setup lang="ts">
import type { Side } from '#engine/basics';
import GameIcon from '../../ui/GameIcon.vue';
import type { Arena, ArenaPosition } from './moves';

const { matchup, side } = defineProps<{ matchup: Arena; position: ArenaPosition; side: Side }>();
const { armor, dodge, takes, energy, mana } = matchup.fighters[side];
</script>

<template>
  <p v-if="armor" class="small" role="img" :aria-label="`${armor} armor`" title="Armor">
    <GameIcon name="breastplate" />{{ armor }}
  </p>
  <p v-if="dodge || takes?.length" class="traits muted">
    <span v-if="dodge">Dodges {{ dodge }}%</span>
    <span
      v-for="{ element, share } in takes"
      :key="element"
      :title="`Takes ${share}% of each ${element} blow`"
    >
      {{ element }} ×{{ share / 100 }}
    </span>
  </p>
  <p v-if="mana" class="small">
    <span class="muted">Mana</span>
    <span class="pool" aria-hidden="true"
      ><span :style="{ transform: `scaleX(${position.energy[side] / mana})` }"
    /></span>
    {{ position.energy[side] }}
  </p>
  <p v-else-if="energy > 0" role="img" :aria-label="`${position.energy[side]} of ${energy} energy`">
    <span class="small muted">Energy</span>
    <i v-for="count in energy" :key="count" :class="{ held: count <= position.energy[side] }" />
  </p>
</template>

<style scoped>
p {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem 0.4rem;
  align-items: center;
}

.traits {
  flex-basis: 100%;
  order: 1;
  column-gap: 0.8rem;
  font-size: 0.72rem;
}

i {
  width: 0.7rem;
  height: 0.7rem;
  border: 1.5px solid var(--gold);
  rotate: 45deg;
}

.held {
  background: var(--gold);
}

.pool {
  display: grid;
  width: 4rem;
  height: 0.5rem;
  overflow: hidden;
  border-radius: 0.25rem;
  background: var(--line);
}

.pool span {
  background: var(--gold);
  transform-origin: left;
}
</style>
