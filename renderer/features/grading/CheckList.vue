<script setup lang="ts">
import { computed } from 'vue';
import type { Check, CheckResult } from '#engine/grading';
import CheckEvidence from './CheckEvidence.vue';
import StatusMark from './StatusMark.vue';

const props = defineProps<{ checks: readonly Check[]; results: readonly CheckResult[] }>();

const rows = computed(() =>
  props.checks.map((check) => ({ ...check, result: props.results.find(({ id }) => id === check.id) })),
);
/** Once all is known, what passed is gathered at the top, out of the way of what needs work. */
const passed = computed(() => {
  const passes = props.results.filter(({ status }) => status === 'pass');
  return props.results.length === props.checks.length && passes.length < props.checks.length ? passes : [];
});
</script>

<template>
  <ul class="panel" aria-label="Checks">
    <li v-if="passed.length > 0">
      <StatusMark status="pass" />
      <details>
        <summary>
          <strong>What already works: </strong>
          <span class="small muted">{{ passed.map(({ title }) => title).join(' · ') }}</span>
        </summary>
        <p v-for="{ id, title, message } in passed" :key="id" class="small muted">
          <b>{{ title }}.</b> {{ message }}
        </p>
      </details>
    </li>
    <li
      v-for="{ id, title, rule, result } in rows.filter((row) => !passed.some((each) => each.id === row.id))"
      :key="id"
    >
      <StatusMark :status="result?.status" />
      <div>
        <strong>{{ title }}</strong>
        <p :class="{ 'small muted': result?.status !== 'fail' }">{{ result?.message ?? rule }}</p>
        <CheckEvidence v-if="result?.evidence" :rule="rule" :evidence="result.evidence" />
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  padding-block: 0.25rem;
}

li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.75rem;
  padding: 0.45rem 0;
  overflow-wrap: anywhere;
}

li + li {
  border-top: 1px solid var(--line);
}

details p {
  margin-top: 0.3rem;
}
</style>
