<script setup lang="ts">
import { computed } from 'vue';
import { SIDES } from '#engine/basics';
import { outcomeOf } from '#engine/battle';
import { gameOf, positionOf, tell, type Battle } from '#engine/games';
import { screensOf } from '../../games';
import { displayName, namesOf } from '../../ui/words';

const props = defineProps<{ battle: Battle; moves: number }>();

const lastMove = computed(() => {
  const { matchup, turns } = props.battle;
  const turn = turns[props.moves - 1];
  if (!turn) return '';
  const told = tell(props.battle, props.moves).map((sentence) =>
    sentence.map(({ text, tag }) => (tag === 'decoration' ? '' : displayName(text))).join(''),
  );
  const shown =
    screensOf(matchup)
      .scene(matchup, turn)
      .cues?.flatMap(({ said }) => said || []) ?? [];
  return [...told, ...shown].join('\n');
});

const status = computed(() => {
  const position = positionOf(props.battle, props.moves);
  if (outcomeOf(position) !== null) return 'The battle is over.';
  if (gameOf(props.battle.matchup).rules.step === 'round') return `Round ${props.moves + 1} is next.`;
  const { matchup } = props.battle;
  const names = namesOf(matchup);
  const borne = SIDES.flatMap((side) =>
    (screensOf(matchup).effectsOn?.(position, side) ?? []).map(({ said }) => `${names[side]} is ${said}.`),
  );
  return [`It’s ${names[position.mover]}’s turn.`, ...borne].join(' ');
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
