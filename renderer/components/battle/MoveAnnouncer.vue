<script setup lang="ts">
import { computed } from 'vue';
import { gameOf, outcomeOf, positionOf, tell, type Battle } from '#engine';
import { displayName, namesOf } from '../../words';

const props = defineProps<{ battle: Battle; moves: number }>();

const lastMove = computed(() =>
  (props.moves > 0 ? tell(props.battle, props.moves) : [])
    .map((sentence) =>
      sentence.map(({ text, tag }) => (tag === 'decoration' ? '' : displayName(text))).join(''),
    )
    .join('\n'),
);

const status = computed(() => {
  const position = positionOf(props.battle, props.moves);
  if (outcomeOf(position) !== null) return 'The battle is over.';
  if (gameOf(props.battle.matchup).rules.step === 'round') return `Round ${props.moves + 1} is next.`;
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
