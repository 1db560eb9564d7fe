<script setup lang="ts">
import type { CheckResult } from '#engine/grading';

defineProps<{ rule: string; evidence: NonNullable<CheckResult['evidence']> }>();
</script>

<template>
  <div class="stack small">
    <dl>
      <dt>The rule</dt>
      <dd>{{ rule }}</dd>
      <dt>Expected</dt>
      <dd>{{ evidence.expected }}</dd>
      <dt>Seen</dt>
      <dd>{{ evidence.seen }}</dd>
    </dl>
    <figure v-if="evidence.output.trim()" class="terminal" aria-label="What happened">
      <template v-for="({ printed, typed }, at) in evidence.exchanges" :key="at">
        <samp>{{ at === 0 ? printed.trimStart() : printed }}</samp>
        <kbd v-if="typed !== undefined">{{ `${typed}⏎\n` }}</kbd>
      </template>
    </figure>
    <details>
      <summary>Show how to repeat it</summary>
      <dl>
        <dt>The file</dt>
        <dd>
          <pre>{{ evidence.input?.trim() ?? 'There was none.' }}</pre>
        </dd>
        <dt>The keys</dt>
        <dd>
          <pre>{{ evidence.keys || 'None' }}</pre>
        </dd>
      </dl>
    </details>
  </div>
</template>

<style scoped>
.stack {
  gap: 0.5rem;
  margin: 0.4rem 0;
}

dl {
  display: grid;
  grid-template-columns: 4.5rem minmax(0, 1fr);
  gap: 0.2rem 0.75rem;
}

dt {
  color: var(--muted);
}

summary {
  padding: 0.2rem 0;
  color: var(--gold);
}

/* A terminal is dark in either theme. */
.terminal {
  margin: 0;
  padding: 0.7rem 0.9rem;
  border: 1px solid var(--line);
  border-radius: 0.5rem;
  background: #0b0d12;
  color: #d9dce3;
}

.terminal > *,
pre {
  font-family: var(--mono);
  white-space: pre-wrap;
}

kbd {
  padding: 0;
  border: 0;
  background: none;
  color: #ffd866;
  font-size: inherit;
  font-weight: 700;
}
</style>
