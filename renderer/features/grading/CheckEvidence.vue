<script setup lang="ts">
import type { CheckResult } from '#engine/grading';

defineProps<{ rule: string; evidence: NonNullable<CheckResult['evidence']> }>();
</script>

<template>
  <div class="stack small">
    <dl class="facts">
      <dt>The rule</dt>
      <dd>{{ rule }}</dd>
      <dt>Expected</dt>
      <dd>{{ evidence.expected }}</dd>
      <dt>Seen</dt>
      <dd>{{ evidence.seen }}</dd>
    </dl>
    <figure v-if="evidence.output.trim()" class="panel night" aria-label="What happened">
      <template v-for="({ printed, typed }, at) in evidence.exchanges" :key="at">
        <samp>{{ at === 0 ? printed.trimStart() : printed }}</samp>
        <kbd v-if="typed !== undefined">{{ `${typed}⏎\n` }}</kbd>
      </template>
    </figure>
    <details>
      <summary class="link">Show how to repeat it</summary>
      <dl class="facts">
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
kbd {
  padding: 0;
  border: 0;
  color: var(--gold);
  font: 700 1em var(--mono);
  white-space: pre-wrap;
}
</style>
