<script setup lang="ts">
import { computed } from 'vue';
import type { CheckResult } from '#engine';
import StatusMark from './StatusMark.vue';

const props = defineProps<{
  checks: readonly Pick<CheckResult, 'id' | 'title' | 'rule'>[];
  results: readonly CheckResult[];
}>();

const rows = computed(() =>
  props.checks.map((check) => ({ ...check, result: props.results.find(({ id }) => id === check.id) })),
);
</script>

<template>
  <ul class="panel" aria-label="Checks">
    <li v-for="{ id, title, rule, result } in rows" :key="id">
      <StatusMark :status="result?.status" />
      <div>
        <strong>{{ title }}</strong>
        <p class="small" :class="{ muted: result?.status !== 'fail' }">{{ result?.message ?? rule }}</p>
        <details v-if="result?.evidence" class="small">
          <summary>Show how to repeat it</summary>
          <dl>
            <dt>The rule</dt>
            <dd>{{ rule }}</dd>
            <dt>Expected</dt>
            <dd>{{ result.evidence.expected }}</dd>
            <dt>Seen</dt>
            <dd>{{ result.evidence.seen }}</dd>
            <dt>The file</dt>
            <dd>
              <pre>{{ result.evidence.input?.trim() ?? 'There was none.' }}</pre>
            </dd>
            <dt>The keys</dt>
            <dd>
              <pre>{{ result.evidence.keys }}</pre>
            </dd>
            <dt>The output</dt>
            <dd>
              <pre>{{ result.evidence.output || 'Nothing.' }}</pre>
            </dd>
          </dl>
        </details>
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

summary {
  padding: 0.2rem 0;
  color: var(--gold);
}

dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.35rem 1rem;
  margin: 0.3rem 0;
}

dt {
  color: var(--muted);
}

pre {
  padding: 0.35rem 0.6rem;
  border-radius: 0.4rem;
  background: var(--ground);
  font-family: var(--mono);
  white-space: pre-wrap;
}
</style>
