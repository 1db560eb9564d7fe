<script setup lang="ts">
import type { Tag } from './cards';
import GameIcon from './GameIcon.vue';

defineProps<{ tag: Tag }>();
</script>

<template>
  <span
    class="tag"
    :data-tone="tag.colour ? 'gold' : tag.tone"
    :style="{ background: tag.colour }"
    :title="tag.said"
  >
    <GameIcon v-if="tag.icon" :name="tag.icon" /><span class="clipped">{{ tag.text }}</span>
    <span v-if="tag.said" class="visually-hidden">{{ tag.said }}</span>
  </span>
</template>

<style scoped>
.tag {
  display: inline-flex;
  gap: var(--space-1);
  align-items: center;
  max-width: 100%;
  padding: 0 var(--space-2);
  border-radius: var(--round);
  background: #30364e;
  color: #ece7dc;
  font-size: var(--text-1);
  font-weight: 600;
  line-height: 1.7;
}

[data-tone='good'] {
  background: #1c4a33;
  color: #a9f0c0;
}

[data-tone='bad'] {
  background: #8c1d2b;
}

[data-tone='gold'] {
  background: var(--gold-fill);
  color: var(--on-gold);
}
</style>
