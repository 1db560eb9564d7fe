<script setup lang="ts">
import { computed } from 'vue';
import { plural } from '#engine/basics';
import { nextStep, type Check, type CheckResult } from '#engine/grading';
import CheckItem from './CheckItem.vue';
import StatusMark from './StatusMark.vue';

const { checks, results } = defineProps<{
  checks: readonly Check[];
  results: readonly CheckResult[];
  bench?: InstanceType<typeof CheckItem>['bench'];
}>();

/** Once all is known the next step leads, and what passed or only waits on a failure is folded away. */
const isWhole = computed(() => checks.length > 1 && results.length === checks.length);
const next = computed(() => (isWhole.value ? nextStep(results) : undefined));
const folds = computed(() => {
  const passed = results.filter(({ status }) => status === 'pass');
  const waiting = results.filter(({ waitsOn }) => waitsOn !== undefined);
  const all = [
    {
      status: undefined,
      title: `${plural(waiting.length, 'check')} can pass only after that`,
      results: waiting,
    },
    { status: 'pass' as const, title: 'What already works', results: passed },
  ];
  return isWhole.value && passed.length < checks.length ? all.filter((fold) => fold.results.length > 0) : [];
});
const rows = computed(() =>
  checks
    .filter(({ id }) => !folds.value.some((fold) => fold.results.some((each) => each.id === id)))
    .toSorted((a, b) => Number(b.id === next.value?.id) - Number(a.id === next.value?.id)),
);
</script>

<template>
  <ul class="panel divided" aria-label="Checks">
    <CheckItem
      v-for="check in rows"
      :key="check.id"
      :check
      :result="results.find(({ id }) => id === check.id)"
      :is-next="check.id === next?.id"
      :bench
    />
    <li v-for="fold in folds" :key="fold.title" class="inline">
      <StatusMark :status="fold.status" />
      <details>
        <summary>
          <strong>{{ fold.title }}: </strong>
          <span class="small muted">{{ fold.results.map(({ title }) => title).join(' · ') }}</span>
        </summary>
        <p v-for="{ id, title, message } in fold.results" :key="id" class="small muted">
          <b>{{ title }}.</b> {{ message }}
        </p>
      </details>
    </li>
  </ul>
</template>

<style scoped>
li {
  align-items: start;
}
</style>
