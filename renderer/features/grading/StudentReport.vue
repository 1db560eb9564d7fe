<script setup lang="ts">
import { computed } from 'vue';
import { useGradingStore } from './store';
import ModalDialog from '../../ui/ModalDialog.vue';
import CheckList from './CheckList.vue';
import NotTested from './NotTested.vue';

/** One student's results: all of them, or one `check`. */
const { at, check } = defineProps<{ name: string; at: number; check?: string }>();
defineEmits<{ close: [] }>();
const grading = useGradingStore();

const tested = computed(() => grading.submissions[at]?.checks);
const isShown = ({ id }: { id: string }): boolean => check === undefined || id === check;
</script>

<template>
  <ModalDialog :title="name" class="report" @close="$emit('close')">
    <p v-if="!tested" role="status">{{ grading.stage === 'running' ? 'Testing…' : 'Not yet tested.' }}</p>
    <CheckList
      v-else-if="tested.ok"
      :checks="tested.value.filter(isShown)"
      :results="tested.value.filter(isShown)"
    />
    <NotTested
      v-else
      :reason="tested.reason"
      :cause="tested.cause"
      @native="grading.stage === 'running' || grading.test(at, true)"
    />
    <p v-if="tested?.choice" class="callout small">{{ tested.choice }}</p>
    <template #buttons>
      <button
        class="button"
        :aria-disabled="grading.stage === 'running'"
        @click="grading.stage === 'running' || grading.test(at)"
      >
        Test this student again
      </button>
      <button class="button primary" @click="$emit('close')">Close</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
dialog.report[open] {
  width: 48rem;
}
</style>
