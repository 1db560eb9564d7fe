<script setup lang="ts">
import { useMarkingStore } from './store';

const marking = useMarkingStore();
</script>

<template>
  <p v-if="marking.unsaved" class="callout bad" role="alert">
    <strong>Not saved.</strong> {{ marking.unsaved.reason }} Your changes are still here, and Riposte keeps
    trying.
    <button class="link" @click="marking.saveAgain">Try now</button>
  </p>
</template>
