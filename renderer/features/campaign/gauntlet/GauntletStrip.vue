<script setup lang="ts">
import { FIGHTS, LIVES } from '#engine/campaign';
import SupplyRow from '../../../ui/SupplyRow.vue';

defineProps<{ step: number; lives: number; trick: string }>();
</script>

<template>
  <div class="page-head">
    <h2 class="eyebrow">The Gauntlet · {{ step + 1 }} of {{ FIGHTS.length }}</h2>
    <SupplyRow
      class="fault"
      :supply="{ held: lives, most: LIVES, icon: 'hearts', label: `${lives} of ${LIVES} lives` }"
    />
  </div>
  <p class="small">{{ trick }}</p>
</template>
