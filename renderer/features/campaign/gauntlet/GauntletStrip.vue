<script setup lang="ts">
import { FIGHTS } from '#engine/campaign';
import LifeRow from './LifeRow.vue';

defineProps<{ step: number; lives: number; trick: string }>();
</script>

<template>
  <div class="page-head">
    <h2 class="eyebrow">The Gauntlet · {{ step + 1 }} of {{ FIGHTS.length }}</h2>
    <LifeRow :lives="lives" />
  </div>
  <p class="small">{{ trick }}</p>
</template>
