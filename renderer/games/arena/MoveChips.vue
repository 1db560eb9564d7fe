<script setup lang="ts">
import { describeTerms, type ArenaMove, type Side } from '#engine';
import { describeRange } from '../../words';
import { pips, type Arena, type ArenaPosition } from './moves';

const props = defineProps<{ matchup: Arena; position: ArenaPosition; side: Side }>();

const leftOf = (index: number): number | null => props.position.uses[props.side][index] ?? null;

function chipOf(move: ArenaMove, index: number): string {
  const effect = move.kind === 'parry' ? 'parry' : (move.kind === 'heal' ? '+' : '') + describeRange(move);
  const blow =
    move.kind === 'damage'
      ? [move.chance < 100 && `${move.chance}%`, move.pierce && 'pierce', move.drain > 0 && 'drain']
      : [];
  return [effect, ...blow, pips(move.cost), leftOf(index) !== null && `×${leftOf(index)}`]
    .filter(Boolean)
    .join(' ');
}
</script>

<template>
  <ul aria-label="Moves">
    <li
      v-for="(move, index) in matchup.fighters[side].moves"
      :key="index"
      :class="{ ready: move.cost <= position.energy[side] && leftOf(index) !== 0 }"
      :title="describeTerms(move, leftOf(index))"
    >
      <b class="clipped">{{ move.name }}</b>
      <span aria-hidden="true">{{ chipOf(move, index) }}</span>
      <span class="visually-hidden">{{ describeTerms(move, leftOf(index)) }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem;
  margin-top: 0.25rem;
  font-size: 0.72rem;
}

li {
  display: flex;
  gap: 0.3em;
  max-width: 100%;
  padding: 0 0.4rem;
  border: 1px dashed var(--line);
  border-radius: 1rem;
  color: var(--muted);
  white-space: nowrap;
}

b {
  font-weight: 600;
}

.ready {
  border: 1px solid color-mix(in srgb, var(--side) 45%, var(--ground));
  background: color-mix(in srgb, var(--side) 14%, var(--ground));
  color: var(--text);
}
</style>
