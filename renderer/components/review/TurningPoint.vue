<script setup lang="ts">
import type { BattleView, Odds } from '#engine';
import { useFighting } from '../../flows/fighting';
import { namesOf } from '../../words';
import BattleStage from '../battle/BattleStage.vue';
import MoveLesson from './MoveLesson.vue';
import type { TurningPoint } from './turning-point';

const { view, point, line } = defineProps<{ view: BattleView; point: TurningPoint; line: readonly Odds[] }>();
const fighting = useFighting();
const turn = view.turns[point.index];
const chances = line[point.index]?.actions;
</script>

<template>
  <section v-if="turn && chances" class="point panel" aria-labelledby="turning-point">
    <div class="stack">
      <h2 id="turning-point" class="name">Turning point</h2>
      <p class="muted">Move {{ point.index + 1 }}, by {{ namesOf(view.matchup)[point.side] }}</p>
      <MoveLesson
        :matchup="view.matchup"
        :position="turn.before"
        :chosen="turn.action"
        :best="point.best"
        :chances="chances"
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
  flex: 3 1 32rem;
  height: 24rem;
  border-radius: 0.5rem;
}
</style>
