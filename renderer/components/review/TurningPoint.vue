<script setup lang="ts">
import { computed } from 'vue';
import { outcomeOf, positionOf, type BattleView, type Odds, type Review } from '#engine';
import { useFighting } from '../../flows/fighting';
import { namesOf } from '../../words';
import BattleStage from '../battle/BattleStage.vue';
import MoveLesson from './MoveLesson.vue';

const { view, review, line } = defineProps<{ view: BattleView; review: Review; line: readonly Odds[] }>();
const fighting = useFighting();

/** Below this, a slip did not turn anything. */
const LEAST_LOSS = 0.01;

/** The costliest move of the lone human, or else of the loser, or else of anyone. */
const point = computed(() => {
  const { players } = view.lineup;
  const isHuman = (side: number): boolean => players[side] === 'human';
  const winner = outcomeOf(positionOf(view));
  const rank = (side: number): number => Number(isHuman(side)) * 2 + Number(side !== winner);
  const [worst] = review.moves
    .map((move, index) => ({ ...move, index }))
    .filter(({ loss }) => loss >= LEAST_LOSS)
    .sort((a, b) => rank(b.side) - rank(a.side) || b.loss - a.loss);
  const [turn, chances] = [view.turns[worst?.index ?? -1], line[worst?.index ?? -1]?.actions];
  return worst && turn && chances ? { ...worst, turn, chances } : undefined;
});
</script>

<template>
  <section v-if="point" class="point panel" aria-labelledby="turning-point">
    <div class="stack">
      <h2 id="turning-point" class="name">Turning point</h2>
      <p class="muted">Move {{ point.index + 1 }}, by {{ namesOf(view.matchup)[point.side] }}</p>
      <MoveLesson
        :matchup="view.matchup"
        :position="point.turn.before"
        :chosen="point.turn.action"
        :best="point.best"
        :chances="point.chances"
      />
      <p>
        <button class="button primary" @click="fighting.branch(view.id, point.index)">
          Try again from here
        </button>
      </p>
    </div>
    <BattleStage :battle="view" :moves="point.index" is-still />
  </section>
</template>

<style scoped>
.point {
  display: flex;
  flex-wrap: wrap;
  gap: 1rem;
}

.stack {
  flex: 1 1 16rem;
  overflow-wrap: anywhere;
  min-width: 0;
}

h2 {
  font-size: 1.5rem;
}

.point > .stage {
  flex: 2 1 30rem;
  height: 22rem;
  border-radius: 0.5rem;
}
</style>
