<script setup lang="ts">
import { lookOf } from '#engine/basics';
import { FOES } from '#engine/campaign';
import type { Rung } from '#engine/storage';
import FighterPortrait from '../../../ui/FighterPortrait.vue';

defineProps<{ rung: Rung }>();
</script>

<template>
  <h2 class="eyebrow">The ladder · {{ rung.step + 1 }} of {{ FOES.length }}</h2>
  <div class="foes">
    <FighterPortrait
      v-for="(foe, step) in FOES"
      :key="step"
      :name="lookOf(foe)"
      :class="{ beaten: step < rung.step, 'side-1': step === rung.step }"
    />
  </div>
  <p class="small">{{ FOES[rung.step]?.trick }}</p>
</template>

<style scoped>
.foes {
  --portrait: 1.8rem;
  --side: var(--edge);

  display: flex;
  justify-content: space-between;
}

.beaten {
  --side: var(--heal);
}
</style>
