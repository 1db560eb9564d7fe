<script setup lang="ts">
import type { Sentence } from '#engine/battle';
import { displayName } from './words';

/** `asTyped` keeps the underscores in names, as the results file has them. */
defineProps<{ sentence: Sentence; asTyped?: boolean }>();
</script>

<template>
  <span
    ><template v-for="({ text, tag }, index) in sentence" :key="index"
      ><strong v-if="tag === 'amount'">{{ text }}</strong
      ><template v-else-if="tag !== 'decoration'">{{
        asTyped || tag === 'words' ? text : displayName(text)
      }}</template></template
    ></span
  >
</template>
