<script setup lang="ts">
import { computed } from 'vue';
import { listed } from '#engine/basics';
import type { CheckResult } from '#engine/grading';
import CheckList from './CheckList.vue';
import NotTested from './NotTested.vue';
import { useGradingStore } from './store';
import { useWorkbenchStore } from './workbench';

const grading = useGradingStore();
const bench = useWorkbenchStore();

const tested = computed(() => grading.tested);
const titles = (checks: readonly CheckResult[]): string => listed(checks.map(({ title }) => `“${title}”`));
const remarks = computed(() => tested.value?.remarks ?? []);

function testNatively(): void {
  grading.isNative = true;
  void grading.test();
}
</script>

<template>
  <NotTested
    v-if="tested && !tested.ok"
    :reason="tested.reason"
    :cause="tested.cause"
    @native="testNatively"
  />
  <CheckList
    v-else
    :checks="grading.expected"
    :results="grading.results"
    :bench="grading.texts ? bench : undefined"
  />
  <p v-if="grading.changes.broken.length > 0" class="callout bad small">
    Broken since the last test: {{ titles(grading.changes.broken) }}.
  </p>
  <p v-if="grading.changes.mended.length > 0" class="callout small">
    Mended since the last test: {{ titles(grading.changes.mended) }}.
  </p>
  <p v-if="tested?.choice" class="callout small">{{ tested.choice }}</p>
  <section v-if="remarks.length > 0" class="small">
    <h2 class="eyebrow">Remarks, which cost no points</h2>
    <p v-for="({ message, where }, at) in remarks" :key="at">
      <span v-for="{ file, line } in where" :key="line" class="muted">{{ file }}:{{ line }}: </span
      >{{ message }}
    </p>
  </section>
</template>
