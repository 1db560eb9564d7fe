<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue';
import { outcomeOf } from '#engine/battle';
import type { BattleView } from '#engine/contract';
import { gameOf, positionOf, review } from '#engine/games';
import { vFocus } from '../../ui/focus';
import { usePace } from '../../ui/usePace';
import { useFighting } from '../battle/fighting';
import { useNavigation } from '../../shell/routes';
import { useOddsStore } from '../battle/odds';
import { capitalised, labelOf } from '../../ui/words';

const props = defineProps<{ view: BattleView }>();
/** How many moves have been played at the point shown. */
const cursor = defineModel<number>({ required: true });
const fighting = useFighting();
const { go } = useNavigation();
const game = gameOf(props.view.matchup);
const pace = usePace();

/** Even at instant speed, a replay is there to be watched. */
const LEAST_PAUSE_MS = 200;

const isPlaying = ref(false);
const length = computed(() => props.view.turns.length);
const isOverAt = (moves: number): boolean => outcomeOf(positionOf(props.view, moves)) !== null;
const seek = (moves: number): number => (cursor.value = Math.max(0, Math.min(moves, length.value)));

const odds = useOddsStore();
const grade = computed(() => {
  const { matchup, turns } = props.view;
  const turn = turns[cursor.value - 1];
  const from = cursor.value - 1;
  const [move] = turn ? review(matchup, [turn], odds.line.slice(from, from + 2)).moves : [];
  if (!turn || !move || move.grade === 'script') return '';
  return move.grade === 'best'
    ? 'Best move'
    : `${capitalised(move.grade)} · better: ${labelOf(matchup, turn.before, move.best)}`;
});

watchEffect((onOutdated) => {
  if (cursor.value === length.value) isPlaying.value = false;
  if (!isPlaying.value) return;
  const timer = setTimeout(seek, Math.max(pace.value, LEAST_PAUSE_MS), cursor.value + 1);
  onOutdated(() => {
    clearTimeout(timer);
  });
});

function togglePlaying(): void {
  if (!isPlaying.value) seek(cursor.value === length.value ? 0 : cursor.value + 1);
  isPlaying.value = !isPlaying.value;
}
</script>

<template>
  <div class="panel stack">
    <input v-model.number="cursor" v-focus type="range" min="0" :max="length" aria-label="Timeline" />
    <div class="row">
      <button class="button" data-repeats :aria-disabled="cursor === 0" @click="seek(cursor - 1)">
        Previous
      </button>
      <button class="button primary" @click="togglePlaying">{{ isPlaying ? 'Pause' : 'Watch' }}</button>
      <button class="button" data-repeats :aria-disabled="cursor === length" @click="seek(cursor + 1)">
        Next
      </button>
      <span class="grow small muted">{{ capitalised(game.rules.step) }} {{ cursor }} of {{ length }}</span>
      <span class="grade small">{{ grade }}</span>
      <button
        class="button"
        :disabled="isOverAt(cursor)"
        title="Starts a new battle, with fresh dice"
        @click="fighting.branch(view.id, cursor)"
      >
        Try again from here
      </button>
      <button v-if="game.solver && isOverAt(length)" class="button" @click="go('review', { id: view.id })">
        Review
      </button>
    </div>
  </div>
</template>
