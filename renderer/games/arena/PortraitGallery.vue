<script setup lang="ts">
import { computed, ref } from 'vue';
import { PORTRAITS } from '../../ui/art/catalogue';
import FighterPortrait from '../../ui/FighterPortrait.vue';
import ModalDialog from '../../ui/ModalDialog.vue';

defineEmits<{ choose: [portrait: string]; close: [] }>();
const search = ref('');

// A portrait is known by the first of its words.
const found = computed(() =>
  Object.values(PORTRAITS)
    .filter((words) => words.includes(search.value.trim().toLowerCase()))
    .map((words) => words.replace(/ .*/, '')),
);
</script>

<template>
  <ModalDialog title="Choose a portrait" @close="$emit('close')">
    <input
      v-model="search"
      class="input"
      type="search"
      aria-label="Search portraits"
      placeholder="Search: dragon, thief, robot…"
    />
    <div class="grid scrolls">
      <button v-for="name in found" :key="name" class="tile words small" @click="$emit('choose', name)">
        <FighterPortrait :name="name" />{{ name }}
      </button>
      <p v-if="found.length === 0" class="muted">None found.</p>
    </div>
    <template #buttons>
      <button class="button" @click="$emit('choose', '')">Go by the name</button>
      <button class="button" @click="$emit('close')">Cancel</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.grid {
  grid-template-columns: repeat(auto-fill, minmax(5.6rem, 1fr));
  align-content: start;
  height: min(20rem, 45vh);
}

.tile {
  justify-items: center;
  padding-inline: 0;
}
</style>
