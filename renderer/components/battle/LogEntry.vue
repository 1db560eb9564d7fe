<script setup lang="ts">
import { computed } from 'vue';

const props = defineProps<{ text: string }>();

/** The file's own text, cut up so that amounts stand out and scoreboards stand back. */
const parts = computed(() =>
  props.text
    .split(/(-{32}\n.*\n-{32}\n)|(?<= )(\d+)(?= damage| HP!| health point)/)
    .map((text: string | undefined, index) => ({ text, kind: ['plain', 'scoreboard', 'amount'][index % 3] }))
    .filter(({ text }) => text),
);
</script>

<template>
  <li>
    <span v-for="({ text: part, kind }, index) in parts" :key="index" :class="kind">{{ part }}</span>
  </li>
</template>

<style scoped>
li {
  margin-top: 0.4rem;
  padding-left: 0.6rem;
  border-left: 3px solid var(--side, var(--edge));
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.amount {
  font-weight: 700;
}

.scoreboard {
  display: block;
  color: var(--muted);
  font-size: 0.75rem;
  line-height: 0.95;
}
</style>
