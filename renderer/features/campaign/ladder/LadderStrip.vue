<script setup lang="ts">
import { lookOf } from '#engine/basics';
import { FOES } from '#engine/campaign';
import type { Rung } from '#engine/storage';
import FighterPortrait from '../../../ui/FighterPortrait.vue';

defineProps<{ rung: Rung }>();
</script>

<template>
  <h2 class="eyebrow">The ladder · {{ rung.step + 1 }} of {{ FOES.length }}</h2>
  <div class="inline spread">
    <FighterPortrait
      v-for="(foe, step) in FOES"
      :key="step"
      :name="lookOf(foe)"
      :class="{ other: step !== rung.step }"
    />
  </div>
  <p class="small">{{ FOES[rung.step]?.trick }}</p>
</template>

<style scoped>
.spread {
  --portrait: 1.7rem;
  gap: 0;
}

.other {
  opacity: 0.4;
}
</style>
