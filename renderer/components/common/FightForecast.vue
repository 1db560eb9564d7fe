<script setup lang="ts">
import { computed } from 'vue';
import { describeForecast, forecast, type Character } from '#engine';

const props = defineProps<{ monster: Character }>();
const fight = computed(() => forecast(props.monster));
</script>

<template>
  <span class="small clipped" :class="fight.outcome === 0 ? 'won' : 'fault'">{{
    describeForecast(fight)
  }}</span>
</template>

<style scoped>
.won {
  color: var(--heal);
}
</style>
