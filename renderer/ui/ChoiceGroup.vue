<script setup lang="ts" generic="T extends string | number">
import { useId } from 'vue';

defineProps<{
  label: string;
  choices: readonly T[];
  nameOf: (choice: T) => string;
  /** A heading to put before a choice, which names the choices from there on. */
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
  padding: var(--space-1);
  border: 1px solid var(--line);
  border-radius: var(--corner-1);
  background: var(--ground);
}

label {
  position: relative;
  display: flex;
  flex: 1 1 auto;
  justify-content: center;
  min-width: 0;
  padding: var(--space-1) var(--space-3);
  border-radius: var(--corner-1);
  color: var(--muted);
  font-size: var(--text-2);
}

.heading {
  align-self: center;
  margin-left: var(--space-2);
  padding: 0 var(--space-1) 0 var(--space-3);
  border-left: 1px solid var(--edge);
}

label:has(:checked) {
  background: var(--side, var(--gold));
  color: var(--ground);
  font-weight: 700;
}
</style>
