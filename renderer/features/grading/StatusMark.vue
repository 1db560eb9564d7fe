<script setup lang="ts">
import type { CheckResult } from '#engine/grading';

defineProps<{ status?: CheckResult['status'] }>();

const MARKS = {
  pass: ['✓', 'Passed'],
  fail: ['✕', 'Failed'],
  'not-checked': ['?', 'Not checked'],
  waiting: ['', 'Not yet tested'],
};
</script>

<template>
  <span class="mark" :class="status" role="img" :aria-label="MARKS[status ?? 'waiting'][1]">{{
    MARKS[status ?? 'waiting'][0]
  }}</span>
</template>

<style scoped>
.mark {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1.35rem;
  height: 1.35rem;
  border: 1px solid var(--edge);
  border-radius: 50%;
  font-size: var(--text-2);
  font-weight: 700;
}

/* A pass is quiet, so that a failure stands out among many. */
.pass {
  border: 0;
  background: color-mix(in srgb, var(--heal) 12%, transparent);
  color: var(--heal);
}

.fail {
  border: 0;
  border-radius: var(--corner-1);
  background: var(--harm);
  color: var(--ground);
}
</style>
