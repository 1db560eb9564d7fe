<script setup lang="ts">
import { computed } from 'vue';
import { give, type Student } from '#engine/marking';
import { useKeys } from '../../shell/useKeys';
import ModalDialog from '../../ui/ModalDialog.vue';
import { useMarkingStore } from './store';

/** The keys Y and N answer for the first of the `endings`. */
const { endings } = defineProps<{ endings: readonly { student: Student; row: string; words: string }[] }>();
defineEmits<{ close: [] }>();
const marking = useMarkingStore();
const first = computed(() => endings[0]);

function answer(fits: boolean): void {
  if (first.value) void marking.record(give([first.value.student], [first.value.row], Number(fits)));
}

useKeys((key) => {
  if (/[yn]/i.test(key)) answer(/y/i.test(key));
});
</script>

<template>
  <ModalDialog title="Do these endings name the winner?" @close="$emit('close')">
    <ol class="stack">
      <li
        v-for="{ student: { key, name }, words } in endings.slice(0, 6)"
        :key
        :class="key === first?.student.key ? 'callout' : 'small muted'"
      >
        <strong>{{ name }}</strong>
        <p v-for="line in words.split(/ (?=When \S+ won)/).slice(1)" :key="line">{{ line }}</p>
      </li>
    </ol>
    <template #buttons>
      <button class="button primary" :aria-disabled="!first" @click="answer(true)">
        The words fit <kbd>Y</kbd>
      </button>
      <button class="button" :aria-disabled="!first" @click="answer(false)">They do not <kbd>N</kbd></button>
      <button class="button" @click="$emit('close')">Close</button>
    </template>
  </ModalDialog>
</template>
