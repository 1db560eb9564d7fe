<script setup lang="ts">
defineProps<{ reason: string; cause?: string }>();
defineEmits<{ native: [] }>();
</script>

<template>
  <pre class="callout bad small">{{ reason }}</pre>
  <p v-if="cause === 'needs-native'">
    <button class="button" @click="$emit('native')">Run it outside the sandbox, with my own rights</button>
  </p>
</template>
