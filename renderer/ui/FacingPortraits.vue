<script setup lang="ts">
import FighterPortrait from './FighterPortrait.vue';

defineProps<{ names: readonly string[] }>();
</script>

<template>
  <span class="portraits"
    ><FighterPortrait v-for="(name, side) in names" :key="side" :name :after="names.slice(0, side)"
  /></span>
</template>

<style scoped>
.portraits {
  display: flex;
  flex: none;
  gap: 2px;
}
</style>
