<script setup lang="ts">
import { SIDES, type Pair } from '#engine/basics';
import type { FighterDraft } from '#engine/games/arena';
import type { Study } from '#engine/design';

const { fighters } = defineProps<{ fighters: Pair<FighterDraft>; study: Study }>();

function describeDepth(depth: number): string {
  const cost = Math.round(depth * 100);
  const name = fighters[0].name.text;
  if (cost < 5) return `Shallow (${cost} points): ${name} does nearly as well by habit as by thinking.`;
  return `${cost < 20 ? 'Some depth' : 'Deep'}: playing by the best fixed habit would cost ${name} ${cost} points.`;
}
</script>

<template>
  <p class="small">
    {{
      study.depth === undefined
        ? 'Depth is not measured for a large arena, or for a first fighter with a script.'
        : describeDepth(study.depth)
    }}
  </p>
  <div v-for="side in SIDES" :key="side" class="small" :class="`side-${side}`">
    <h3 class="eyebrow tinted">How often {{ fighters[side].name.text }} uses each move</h3>
    <p v-for="({ share, isNeedless }, index) in study.moves?.[side]" :key="index" class="share">
      <span>{{ fighters[side].moves[index]?.name.text }}</span>
      <span v-if="isNeedless" class="fault">Never worth making</span>
      <i v-else :style="{ width: `${share * 100}%` }" />
      <span>{{ share > 0 && share < 0.005 ? '<1' : Math.round(share * 100) }}%</span>
    </p>
  </div>
</template>

<style scoped>
.share {
  display: grid;
  grid-template-columns: 6.5rem 1fr auto;
  gap: 0.5rem;
  align-items: center;
}

.small {
  overflow-wrap: anywhere;
}

i {
  height: 0.5rem;
  border-radius: 0.25rem;
  background: var(--side);
}
</style>
