<script setup lang="ts">
import { computed } from 'vue';
import { portraitOf } from './art/match';
import GameIcon from './GameIcon.vue';

const props = defineProps<{ name: string }>();
const icon = computed(() => portraitOf(props.name));
</script>

<template>
  <span class="portrait"><GameIcon :name="icon" /></span>
</template>

<style scoped>
.portrait {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--portrait, 3rem);
  height: var(--portrait, 3rem);
  border: 2px solid color-mix(in srgb, var(--side) 55%, transparent);
  border-radius: 50%;
  background: radial-gradient(color-mix(in srgb, var(--side) 20%, var(--ground)), var(--ground) 70%);
  color: var(--side);
  font-size: calc(var(--portrait, 3rem) * 0.66);
}
</style>
