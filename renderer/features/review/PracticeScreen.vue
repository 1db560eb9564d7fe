<script setup lang="ts">
import { computed, ref } from 'vue';
import { plural } from '#engine/basics';
import MistakePuzzle from './MistakePuzzle.vue';
import { vFocus } from '../../ui/focus';
import { useMistakes } from './useMistakes';
import { useNavigation } from '../../shell/routes';

const mistakes = useMistakes();
const { go } = useNavigation();
const answers = ref<boolean[]>([]);
const current = computed(() => mistakes.value?.[answers.value.length]);
</script>

<template>
  <div class="page">
    <div class="page-head">
      <h1 v-focus>Practise my mistakes</h1>
      <p v-if="current" class="muted">
        Position {{ answers.length + 1 }} of {{ mistakes?.length }}. What is the best move?
      </p>
    </div>
    <MistakePuzzle
      v-if="current"
      :key="answers.length"
      :mistake="current"
      @done="(isRight) => answers.push(isRight)"
    />
    <p v-else-if="!mistakes" class="muted" role="status">Looking through your latest battles…</p>
    <div v-else class="panel row" role="status">
      <p v-if="answers.length > 0">
        You put right {{ answers.filter(Boolean).length }} of {{ plural(answers.length, 'mistake') }}. Those
        will not come up again.
      </p>
      <p v-else>Your latest battles hold no mistakes left to practise.</p>
      <button class="button primary" @click="go('home')">Choose a battle</button>
    </div>
  </div>
</template>
