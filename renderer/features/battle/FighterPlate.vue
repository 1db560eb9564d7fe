<script setup lang="ts">
import { computed } from 'vue';
import type { Side } from '#engine/basics';
import type { Matchup, Position, Turn } from '#engine/games';
import { screensOf } from '../../games';
import { displayName } from '../../ui/words';
import HealthBar from './HealthBar.vue';

const props = defineProps<{
  matchup: Matchup;
  side: Side;
  position: Position;
  turn: Turn | undefined;
  /** Who plays them. */
  part: string;
  isDriven: boolean;
  listsMoves: boolean;
}>();

const { Vitals, Moves } = screensOf(props.matchup);
const fighter = props.matchup.fighters[props.side];
const name = displayName(fighter.name);
const hp = computed(() => props.position.hp[props.side]);
</script>

<template>
  <section
    class="plate"
    :class="`side-${side}`"
    :aria-label="`${side === 0 ? 'First' : 'Second'} fighter: ${name}`"
  >
    <div class="line">
      <h2 class="name tinted">{{ name }}</h2>
      <p class="small muted">{{ part }}</p>
    </div>
    <HealthBar
      :hp="hp"
      :previous="turn?.before.hp[side] ?? hp"
      :full="fighter.hp"
      :label="`Health of ${name}`"
    />
    <div class="line vitals">
      <p>
        <strong>{{ hp }}</strong> <span class="small muted">/ {{ fighter.hp }} HP</span>
      </p>
      <component :is="Vitals" :matchup="matchup" :position="position" :side="side" />
    </div>
    <component
      :is="Moves"
      v-if="Moves && listsMoves"
      :matchup="matchup"
      :position="position"
      :side="side"
      :is-driven="isDriven"
    />
  </section>
</template>

<style scoped>
.plate {
  padding: 0.45rem 0.8rem 0.55rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--ground);
  will-change: opacity;
}

.line {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.5rem;
  align-items: center;
  justify-content: space-between;
}

h2 {
  margin-bottom: 0.15rem;
  overflow-wrap: anywhere;
  font-size: 1.2rem;
  line-height: 1.25;
}

.vitals {
  margin-top: 0.15rem;
  font-variant-numeric: tabular-nums;
}

strong {
  font-size: 1.25rem;
}
</style>
