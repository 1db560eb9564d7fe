<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue';
import { MAX_SEED, parseRolls, parseSeed } from '#engine/battle';
import type { BattleSetup } from '../../games/game';

/** The seed and the rolls to play with, or null while either field is invalid. */
const luck = defineModel<Pick<BattleSetup, 'seed' | 'rolls'> | null>();
const seedEntry = ref('');
const rollsEntry = ref('');

// Each is undefined if its field is invalid, and null if the field is empty.
const seed = computed(() => (seedEntry.value.trim() ? parseSeed(seedEntry.value) : null));
const rolls = computed(() => (rollsEntry.value.trim() ? parseRolls(rollsEntry.value) : null));

watchEffect(() => {
  luck.value =
    seed.value === undefined || rolls.value === undefined ? null : { seed: seed.value, rolls: rolls.value };
});
</script>

<template>
  <details>
    <summary class="small">Reproduce a known run</summary>
    <div class="grid">
      <label class="field">
        <span>Seed</span>
        <input
          v-model="seedEntry"
          class="input"
          inputmode="numeric"
          placeholder="Random"
          :aria-invalid="seed === undefined"
        />
      </label>
      <label class="field">
        <span>Rolls, in place of the dice</span>
        <input
          v-model="rollsEntry"
          class="input"
          placeholder="22, 13, 25"
          :aria-invalid="rolls === undefined"
        />
      </label>
    </div>
    <p class="small muted">
      A seed repeats Riposte’s own dice. It will not match a C++ program’s rand(): for that, enter the rolls
      that the program made.
    </p>
  </details>
  <p v-if="seed === undefined" class="fault small" role="alert">
    A seed is a whole number from 0 to {{ MAX_SEED }}.
  </p>
  <p v-if="rolls === undefined" class="fault small" role="alert">
    Rolls are whole numbers between commas, such as 22, 13, 25.
  </p>
</template>
