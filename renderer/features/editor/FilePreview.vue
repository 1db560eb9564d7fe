<script setup lang="ts">
import { computed } from 'vue';
import { plural } from '#engine/basics';

const props = defineProps<{ text: string }>();

/** Laying out all of a huge roster at each key would slow typing. */
const MOST_LINES = 200;
const lines = computed(() => props.text.split('\n').slice(0, -1));
</script>

<template>
  <div class="grow panel stack">
    <h2 id="preview-title" class="eyebrow">The file’s text</h2>
    <pre class="scrolls small" role="region" aria-labelledby="preview-title" tabindex="0">{{
      lines.slice(0, MOST_LINES).join('\n')
    }}</pre>
    <p v-if="lines.length > MOST_LINES" class="small muted">
      …and {{ plural(lines.length - MOST_LINES, 'more line') }}
    </p>
  </div>
</template>

<style scoped>
pre {
  flex: 1 1 0;
  min-height: 7.25rem;
  white-space: pre;
}
</style>
