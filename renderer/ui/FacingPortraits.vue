<script setup lang="ts">
import FighterPortrait from './FighterPortrait.vue';

defineProps<{ names: readonly string[] }>();
</script>

<template>
  <span class="portraits"
    ><FighterPortrait v-for="(name, side) in names" :key="side" :class="`side-${side}`" :name="name"
  /></span>
</template>

<style scoped>
.portraits {
  display: flex;
  flex: none;
}

.side-1 {
  margin-left: -0.4rem;
}
</style>
