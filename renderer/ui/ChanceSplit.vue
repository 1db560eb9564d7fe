<script setup lang="ts">
import { chanceFor, describeMargin, percent, SIDES, type Pair } from '#engine/basics';

/** Both fighters' chances, side by side. `win` is the first's, and `over` says that the battle has ended. */
defineProps<{
  names: Pair<string>;
  win: number;
  exact: boolean;
  margin?: number;
  over?: boolean;
  bar?: boolean;
}>();
</script>

<template>
  <div>
    <p class="inline spread">
      <span v-for="side in SIDES" :key="side" class="tinted words" :class="`side-${side}`">
        <span class="small clipped" :title="names[side]">{{ names[side] }}</span>
        {{ ' ' }}<span class="figure-text">{{ percent(chanceFor(side, win), over) }}</span>
      </span>
    </p>
    <div v-if="bar" class="bar"><div :style="{ width: `${win * 100}%` }" /></div>
    <p v-if="!exact && !over" class="small muted">
      An estimate, {{ margin ? `good to ${describeMargin(margin)} points` : 'from a scaled-down game' }}.
    </p>
  </div>
</template>

<style scoped>
.side-1 {
  text-align: right;
}

.bar {
  height: var(--space-2);
  margin-top: var(--space-1);
  overflow: hidden;
  border-radius: var(--round);
  background: var(--second);
}

.bar div {
  height: 100%;
  background: var(--first);
}
</style>
