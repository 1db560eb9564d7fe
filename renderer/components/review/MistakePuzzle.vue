<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core';
import { ref } from 'vue';
import { bestAction, itemAt, positionOf } from '#engine';
import { vFocus } from '../../composables/focus';
import type { Mistake } from '../../composables/useMistakes';
import { screensOf } from '../../games';
import { useShellStore } from '../../stores/shell';
import ActionButton from '../battle/ActionButton.vue';
import BattleStage from '../battle/BattleStage.vue';
import MoveLesson from './MoveLesson.vue';

const { mistake } = defineProps<{ mistake: Mistake }>();
defineEmits<{ done: [isRight: boolean] }>();
const shell = useShellStore();

/** A choice this close to the best is as good. */
const TOLERANCE = 0.01;

const { battle, moves, chances } = mistake;
const position = positionOf(battle, moves);
const buttons = screensOf(battle.matchup).buttons(battle.matchup, position);
const best = bestAction(battle.matchup, position, chances);
const answer = ref<string>();
const isRight = (action: string): boolean => itemAt(chances, action) >= itemAt(chances, best) - TOLERANCE;

function choose(action: string | undefined): void {
  if (action !== undefined && action in chances && !shell.isCovered) answer.value ??= action;
}
onKeyStroke(['1', '2', '3', '4', '5'], ({ key }) => {
  choose(buttons[Number(key) - 1]?.choice);
});
</script>

<template>
  <BattleStage :battle="battle" :moves="moves" is-still />
  <div v-if="answer === undefined" class="actions" role="group" aria-label="Actions">
    <ActionButton
      v-for="({ choice, ...button }, index) in buttons"
      :key="index"
      v-focus="index === 0"
      v-bind="button"
      :shortcut="index + 1"
      @click="choose(choice)"
    />
  </div>
  <div v-else class="panel stack">
    <div class="page-head">
      <h2 v-focus class="name">
        {{ isRight(answer) ? 'Right, and better than last time' : 'Not that one' }}
      </h2>
      <button class="button primary" @click="$emit('done', isRight(answer))">Next</button>
    </div>
    <MoveLesson
      :matchup="battle.matchup"
      :position="position"
      :chosen="isRight(answer) ? itemAt(battle.turns, moves).action : answer"
      :best="isRight(answer) ? answer : best"
      :chances="chances"
    />
  </div>
</template>

<style scoped>
.stage {
  border-radius: var(--radius);
}

.actions {
  display: flex;
  gap: 0.7rem;
}
</style>
