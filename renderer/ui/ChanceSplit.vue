<script setup lang="ts">
import { chanceFor, describeMargin, percent, SIDES, type Pair } from '#engine/basics';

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
    <p class="split">
      <span v-for="side in SIDES" :key="side" class="tinted" :class="`side-${side}`">
        <span class="who" :title="names[side]">{{ names[side] }}</span>
        {{ percent(chanceFor(side, win), over) }}
      </span>
    </p>
    <div v-if="bar" class="bar"><div :style="{ width: `${win * 100}%` }" /></div>
    <p v-if="!exact && !over" class="small muted">
      An estimate, {{ margin ? `good to ${describeMargin(margin)} points` : 'from a scaled-down game' }}.
    </p>
  </div>
</template>

<style scoped>
.split {
  display: flex;
  gap: 1rem;
  justify-content: space-between;
  font-size: 0.9rem;
  font-weight: 600;
}

.tinted {
  display: flex;
  gap: 0.3em;
  min-width: 0;
}

.who {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow-wrap: anywhere;
}

.side-1 {
  flex-direction: row-reverse;
  text-align: right;
}

.bar {
  height: 0.55rem;
  margin: 0.35rem 0;
  overflow: hidden;
  border-radius: 1rem;
  background: var(--second);
}

.bar div {
  box-sizing: content-box;
  height: 100%;
  border-right: 3px solid var(--panel);
  background: var(--first);
}
</style>
