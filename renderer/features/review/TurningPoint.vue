<script setup lang="ts">
import type { BattleView } from '#engine/contract';
import type { Odds } from '#engine/odds';
import { useFighting } from '../battle/fighting';
import { namesOf } from '../../ui/words';
import MoveLesson from './MoveLesson.vue';
import type { TurningPoint } from './turning-point';

const { view, point, line } = defineProps<{ view: BattleView; point: TurningPoint; line: readonly Odds[] }>();
const fighting = useFighting();
const turn = view.turns[point.index];
const chances = line[point.index]?.actions;
</script>

<template>
  <section v-if="turn && chances" class="panel" aria-labelledby="turning-point">
    <MoveLesson :view="view" :moves="point.index" :chosen="turn.action" :best="point.best" :chances="chances">
      <div>
        <h2 id="turning-point" class="title">
          {{ point.grade === 'missed finish' ? 'A missed finish' : 'Turning point' }}
        </h2>
        <p class="muted">Move {{ point.index + 1 }}, by {{ namesOf(view.matchup)[point.side] }}</p>
      </div>
      <template #after>
        <p>
          <button class="button primary" @click="fighting.branch(view.id, point.index)">
            Try again from here
          </button>
        </p>
      </template>
    </MoveLesson>
  </section>
</template>
