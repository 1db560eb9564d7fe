<script setup lang="ts">
import { MAX_SEED } from '#engine';
import { useSetupStore } from '../../stores/setup';

const setup = useSetupStore();
</script>

<template>
  <details>
    <summary class="small">Reproduce a known run</summary>
    <div class="entries">
      <label class="field">
        <span>Seed</span>
        <input
          v-model="setup.seedEntry"
          class="input"
          inputmode="numeric"
          placeholder="Random"
          :aria-invalid="setup.seed === undefined"
        />
      </label>
      <label class="field">
        <span>Rolls, in place of the dice</span>
        <input
          v-model="setup.rollsEntry"
          class="input"
          placeholder="22, 13, 25"
          :aria-invalid="setup.rolls === undefined"
        />
      </label>
    </div>
  </details>
  <p v-if="setup.seed === undefined" class="fault small" role="alert">
    A seed is a whole number from 0 to {{ MAX_SEED }}.
  </p>
  <p v-if="setup.rolls === undefined" class="fault small" role="alert">
    Rolls are whole numbers between commas, such as 22, 13, 25.
  </p>
</template>

<style scoped>
.entries {
  display: grid;
  grid-template-columns: 1fr 3fr;
  gap: 1rem;
  margin-top: 0.5rem;
}
</style>
