<script setup lang="ts">
import { useOddsStore } from './odds';

const odds = useOddsStore();
</script>

<!-- Stands in for the odds while there are none. -->
<template>
  <div class="small muted">
    <div v-if="odds.status.is === 'solving'" class="inline">
      <span>Solving…</span>
      <progress :value="odds.progress" aria-label="Solving" />
      <button class="link" @click="odds.cancel">Cancel</button>
    </div>
    <p v-else-if="odds.status.is === 'cancelled'">
      Solving was cancelled, so the computer plays by rules of thumb.
      <button class="link" @click="odds.retry">Solve again</button>
    </p>
    <p v-else-if="odds.status.is === 'unknown'">
      No odds. {{ odds.status.reason }} The computer plays by rules of thumb.
    </p>
  </div>
</template>

<style scoped>
/* Most games are solved before this would show. */
.inline {
  animation: wait 250ms step-end;
}

@keyframes wait {
  from {
    visibility: hidden;
  }
}
</style>
