<script setup lang="ts">
import { computed } from 'vue';
import { describeForecast, forecastFor, type Character } from '#engine/games/final-fight';

const props = defineProps<{ hero: Character; monster: Character }>();
const fight = computed(() => forecastFor(props.hero, props.monster));
</script>

<template>
  <span class="small clipped" :class="fight.outcome === 0 ? 'good' : 'fault'">{{
    describeForecast(fight)
  }}</span>
</template>
