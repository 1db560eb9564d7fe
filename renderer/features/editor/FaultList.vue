<script setup lang="ts">
import { computed } from 'vue';
import type { Cell } from '#engine/text';
import { useDraftStore } from './draft';

/** What is wrong with some cells of the draft. The slot follows each fault, to offer a fix. */
const { cells } = defineProps<{ cells: readonly Cell[] }>();
defineSlots<{ default?(props: { cell: Cell }): unknown }>();
const work = useDraftStore();
const faulty = computed(() => cells.filter(work.faultOf));
</script>

<template>
  <div class="small" aria-live="polite">
    <p v-for="(cell, at) in faulty" :key="at" class="fault">{{ work.faultOf(cell) }} <slot :cell /></p>
  </div>
</template>
