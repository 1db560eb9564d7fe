<script setup lang="ts">
import { computed, ref } from 'vue';
import { itemAt } from '#engine/basics';
import { bestAction, positionOf } from '#engine/games';
import { useBridge } from '../../shell/bridge';
import { vFocus } from '../../ui/focus';
import type { Mistake } from './useMistakes';
import { screensOf } from '../../games';
import { useKeys } from '../../shell/useKeys';
import { labelOf } from '../../ui/words';
import MoveCard from '../../ui/MoveCard.vue';
import BattleStage from '../battle/BattleStage.vue';
import MoveLesson from './MoveLesson.vue';

const { mistake } = defineProps<{ mistake: Mistake }>();
defineEmits<{ done: [isRight: boolean] }>();

const bridge = useBridge();

/** A choice this close to the best is as good. */
const TOLERANCE = 0.01;
const TRIES = 2;

const { battle, moves, chances } = mistake;
const position = positionOf(battle, moves);
const buttons = screensOf(battle.matchup).buttons(battle.matchup, position, position.mover);
const best = bestAction(battle.matchup, position, chances);
const tried = ref<string[]>([]);
const isRight = (action: string): boolean => itemAt(chances, action) >= itemAt(chances, best) - TOLERANCE;

const right = computed(() => tried.value.find(isRight));
const isOver = computed(() => right.value !== undefined || tried.value.length === TRIES);
const heading = computed(() =>
  !right.value
    ? `The best was ${labelOf(battle.matchup, position, best)}`
    : tried.value.length === 1
      ? 'Right, and better than last time'
      : 'Right at the second try',
);

function choose(action: string | undefined): void {
  if (action === undefined || !(action in chances) || isOver.value || tried.value.includes(action)) return;
  tried.value.push(action);
  if (isRight(action)) void bridge.ask('history:practised', mistake.lesson);
}
useKeys((key) => {
  choose(buttons[Number(key) - 1]?.choice);
});
</script>

<template>
  <template v-if="!isOver">
    <BattleStage :battle="battle" :moves="moves" is-still />
    <p class="fault" role="status">
      {{ tried[0] && `Not ${labelOf(battle.matchup, position, tried[0])}. You have one more try.` }}
    </p>
    <div class="inline" role="group" aria-label="Actions">
      <MoveCard
        v-for="(face, index) in buttons"
        :key="index"
        v-focus="index === 0"
        :face
        :shortcut="index + 1"
        :aria-disabled="tried.includes(face.choice) || face.isBarred === true"
        @click="choose(face.choice)"
      />
    </div>
  </template>
  <div v-else class="panel">
    <MoveLesson
      :view="battle"
      :moves="moves"
      :chosen="tried.find((action) => !isRight(action)) ?? itemAt(battle.turns, moves).action"
      :best="right ?? best"
      :chances="chances"
    >
      <h2 v-focus class="title">{{ heading }}</h2>
      <template #after>
        <p><button class="button primary" @click="$emit('done', right !== undefined)">Next</button></p>
      </template>
    </MoveLesson>
  </div>
</template>

<style scoped>
.stage {
  border-radius: var(--corner-2);
}

.fault {
  min-height: 1.45em;
  margin-block: calc(var(--space-3) * -1);
}
</style>
