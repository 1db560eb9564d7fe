<script setup lang="ts">
import type { Side } from '#engine/basics';
import { barOn, describeTerms, type ArenaMove } from '#engine/games/arena';
import { describeRange } from '../../ui/words';
import { briefsOf, type Arena, type ArenaPosition } from './moves';

const props = defineProps<{ matchup: Arena; position: ArenaPosition; side: Side }>();

const leftOf = (index: number): number | null => props.position.uses[props.side][index] ?? null;

const waitOf = (index: number): number => props.position.cooldowns?.[props.side][index] ?? 0;

function chipOf(move: ArenaMove, index: number): string {
  const amount = 'min' in move && (move.kind === 'heal' ? '+' : '') + describeRange(move);
  return [
    move.kind === 'parry' ? 'parry' : amount,
    ...briefsOf(move, ['uses', 'turns', 'cooldown']),
    leftOf(index) !== null && `×${leftOf(index)}`,
    waitOf(index) > 0 && `· ready in ${waitOf(index)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
</script>

<template>
  <ul aria-label="Moves">
    <li
      v-for="(move, index) in matchup.fighters[side].moves"
      :key="index"
      :class="{ ready: !barOn(position, side, index, move) }"
      :title="describeTerms(move, leftOf(index))"
    >
      <b class="clipped">{{ move.name }}</b>
      <span class="clipped" aria-hidden="true">{{ chipOf(move, index) }}</span>
      <span class="visually-hidden"
        >{{ describeTerms(move, leftOf(index))
        }}{{ waitOf(index) ? `, ready in ${waitOf(index)}` : '' }}</span
      >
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
  flex: none;
  max-width: 9em;
  font-weight: 600;
}

.ready {
  border: 1px solid color-mix(in srgb, var(--side) 45%, var(--ground));
  background: color-mix(in srgb, var(--side) 14%, var(--ground));
  color: var(--text);
}
</style>
