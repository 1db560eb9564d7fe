<script setup lang="ts">
import { onErrorCaptured, ref } from 'vue';
import { vFocus } from '../ui/focus';
import { Unavailable } from '../features/history/useStoredBattle';
import { useNavigation } from '../shell/routes';

const { go } = useNavigation();
const trouble = ref<string | null>(null);

onErrorCaptured((error) => {
  if (!(error instanceof Unavailable)) console.error(error);
  trouble.value = error instanceof Error ? error.message : String(error);
  return false;
});
</script>

<!-- A screen that fails gives way to a message and a way home. -->
<template>
  <slot v-if="trouble === null" />
  <div v-else class="page">
    <h1 v-focus>This screen cannot be shown</h1>
    <p class="callout bad">{{ trouble }}</p>
    <p class="muted">Your battles and your unsaved changes are safe.</p>
    <p><button class="button primary" @click="go('home')">Go to Home</button></p>
  </div>
</template>
