<script setup lang="ts" generic="T extends string | number">
import { useId } from 'vue';

defineProps<{
  label: string;
  choices: readonly T[];
  nameOf: (choice: T) => string;
  /** What stands before a choice, and names those from there on. */
  headingOf?: (choice: T) => string | undefined;
}>();
const chosen = defineModel<T>({ required: true });
const group = useId();
</script>

<template>
  <div class="choices" role="radiogroup" :aria-label="label">
    <template v-for="choice in choices" :key="choice">
      <span v-if="headingOf?.(choice)" class="heading small">{{ headingOf(choice) }}:</span>
      <label>
        <input v-model="chosen" class="covering" type="radio" :name="group" :value="choice" />
        <span class="clipped">{{ nameOf(choice) }}</span>
      </label>
    </template>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  min-width: 0;
  padding: 0.19rem;
  border: 1px solid var(--line);
  border-radius: 0.55rem;
  background: var(--ground);
}

label {
  position: relative;
  display: flex;
  flex: 1 1 auto;
  justify-content: center;
  min-width: 0;
  padding: 0.3rem 0.7rem;
  border-radius: 0.4rem;
  color: var(--muted);
  font-size: 0.875rem;
}

.heading {
  align-self: center;
  margin-left: 0.4rem;
  padding: 0 0.3rem 0 0.8rem;
  border-left: 1px solid var(--edge);
}

label:has(:checked) {
  background: var(--side, var(--gold));
  color: var(--ground);
  font-weight: 700;
}
</style>
