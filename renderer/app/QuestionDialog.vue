<script setup lang="ts">
import type { Question } from '../shell/store';
import ModalDialog from '../ui/ModalDialog.vue';

defineProps<{ question: Question }>();
defineEmits<{ answer: [label: string | null] }>();
</script>

<template>
  <ModalDialog :title="question.title" @close="$emit('answer', null)">
    <p>{{ question.detail }}</p>
    <ul v-if="question.list" class="callout small">
      <li v-for="line in question.list" :key="line">{{ line }}</li>
    </ul>
    <template #buttons>
      <button
        v-for="(label, index) in question.answers"
        :key="label"
        class="button"
        :class="{ primary: index === 0 }"
        @click="$emit('answer', label)"
      >
        {{ label }}
      </button>
      <button class="button" @click="$emit('answer', null)">Cancel</button>
    </template>
  </ModalDialog>
</template>
