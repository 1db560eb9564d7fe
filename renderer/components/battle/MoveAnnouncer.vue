<script setup lang="ts">
import { computed } from 'vue';
import { narrateTurn, outcomeOf, positionOf, type Battle } from '#engine';
import { displayName, namesOf } from '../../words';

const props = defineProps<{ battle: Battle; moves: number }>();

const lastMove = computed(() => {
  const turn = props.battle.turns[props.moves - 1];
  return turn ? displayName(narrateTurn(props.battle.matchup, turn)).replace(/^-{32}\n/gm, '') : '';
});

const status = computed(() => {
  const position = positionOf(props.battle, props.moves);
  if (outcomeOf(position) !== null) return 'The battle is over.';
  if (props.battle.matchup.game === 'final-fight') return `Round ${props.moves + 1} is next.`;
  return `It’s ${namesOf(props.battle.matchup)[position.mover]}’s turn.`;
});
</script>

<template>
  <div class="visually-hidden">
    <!-- A log, with a new line for each move, so that two equal moves are both heard. -->
    <div role="log" aria-label="Last move">
      <p :key="moves">{{ lastMove }}</p>
    </div>
    <p role="status" aria-label="Turn">{{ status }}</p>
  </div>
</template>
