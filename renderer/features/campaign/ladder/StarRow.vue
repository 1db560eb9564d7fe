<script setup lang="ts">
import SupplyRow from '../../../ui/SupplyRow.vue';

defineProps<{ stars: number }>();
</script>

<template>
  <SupplyRow
    class="gold"
    :supply="{ held: stars, most: 3, icon: 'round-star', label: `${stars} of 3 stars` }"
  />
</template>
