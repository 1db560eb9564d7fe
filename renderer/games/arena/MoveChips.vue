<script setup lang="ts">
import { computed } from 'vue';
import { outcomeOf } from '#engine/battle';
import type { Side } from '#engine/basics';
import { asIfToMove, barOn, describeTerms, finishing, isInPhase, scriptAt } from '#engine/games/arena';
import GameIcon from '../../ui/GameIcon.vue';
import { briefsOf, effectNow, type Arena, type ArenaPosition } from './moves';

/** What each of a fighter's moves would do if it were their turn now. */
const { matchup, position, side } = defineProps<{
  matchup: Arena;
  position: ArenaPosition;
  side: Side;
  isDriven?: boolean;
}>();
const fighter = matchup.fighters[side];

const chips = computed(() => {
  const now = asIfToMove(position, side);
  const isOver = outcomeOf(now) !== null;
  const script = isOver ? undefined : scriptAt(matchup, now);
  return fighter.moves.map((move, index) => {
    const left = now.uses[side][index] ?? null;
    const wait = now.cooldowns?.[side][index] ?? 0;
    const { range, hit } = effectNow(matchup, now, move, index);
    const isReady = !isOver && !barOn(matchup, now, side, index, move);
    const phase = isInPhase(move, now.hp[side], fighter.hp) ? (['below', 'above'] as const) : [];
    const share = script?.[index + 1];
    const texts = [
      { damage: range, heal: `+${range}`, parry: 'parry', effect: '' }[move.kind],
      ...hit,
      ...briefsOf(move, fighter, ['uses', 'turns', 'cooldown', 'chance', 'weight', 'hits', ...phase]),
      left !== null && `×${left}`,
      wait > 0 && `· ready in ${wait}`,
    ];
    return {
      name: move.name,
      text: texts.filter(Boolean).join(' '),
      terms: describeTerms(move, fighter, left),
      isReady,
      isDeadly: isReady && finishing(matchup, now, index) !== 'never',
      next: share === undefined ? '' : `${Math.round(share * 100)}%`,
    };
  });
});
</script>

<template>
  <ul aria-label="Moves">
    <li
      v-for="({ name, text, terms, isReady, isDeadly, next }, index) in chips"
      :key="index"
      :class="{ ready: isReady, deadly: isDeadly }"
      :title="terms"
    >
      <span v-if="isDriven && next" class="next" title="The chance that this is their next move"
        >{{ next }} next</span
      >
      <b>{{ name }}</b>
      <span>{{ text }}</span>
      <span v-if="isDeadly" role="img" aria-label="It could end the battle" title="It could end the battle">
        <GameIcon name="tombstone" />
      </span>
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
  flex-wrap: wrap;
  gap: 0 0.3em;
  max-width: 100%;
  padding: 0 0.4rem;
  border: 1px dashed var(--line);
  border-radius: 0.6rem;
  color: var(--muted);
  overflow-wrap: anywhere;
}

b {
  font-weight: 600;
}

.ready {
  border: 1px solid color-mix(in srgb, var(--side) 45%, var(--ground));
  background: color-mix(in srgb, var(--side) 14%, var(--ground));
  color: var(--text);
}

.deadly {
  border-color: var(--harm);
  background: color-mix(in srgb, var(--harm) 22%, var(--ground));
}

.deadly .icon {
  color: var(--harm);
  vertical-align: -0.1em;
}

.next {
  color: var(--gold);
  font-weight: 700;
}
</style>
