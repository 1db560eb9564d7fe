<script setup lang="ts">
import type { Check, CheckResult, Replay, SourceLine } from '#engine/grading';
import CheckEvidence from './CheckEvidence.vue';
import StatusMark from './StatusMark.vue';

/** `bench` is given where the source and a terminal stand beside it. */
defineProps<{
  check: Check;
  result: CheckResult | undefined;
  isNext?: boolean;
  hasNoStatus?: boolean;
  bench?: { show: (where: readonly SourceLine[]) => void; replay: (replay: Replay) => unknown };
}>();
</script>

<template>
  <li :class="{ next: isNext }">
    <StatusMark :status="result?.status" :class="{ unseen: hasNoStatus }" />
    <div>
      <slot />
      <strong><span v-if="isNext" class="lead">Next: </span>{{ check.title }}</strong>
      <p :class="{ 'small muted': result?.status !== 'fail' }">{{ result?.message ?? check.rule }}</p>
      <p v-if="result?.evidence?.cause" class="callout small">{{ result.evidence.cause }}</p>
      <div v-if="result && result.status !== 'pass'" class="row small places">
        <template v-for="(place, at) in result.where" :key="at">
          <button v-if="bench" class="button" @click="bench.show([place, ...(result.where ?? [])])">
            {{ at === 0 || place.file !== result.where?.[at - 1]?.file ? `${place.file}, line` : '' }}
            {{ place.line }}
          </button>
          <span v-else class="muted">{{ place.file }}:{{ place.line }}</span>
        </template>
        <button
          v-if="bench && result.evidence?.replay"
          class="button"
          @click="bench.replay(result.evidence.replay)"
        >
          Play it again
        </button>
        <slot name="actions" />
      </div>
      <CheckEvidence v-if="result?.evidence" :rule="check.rule" :evidence="result.evidence" />
    </div>
  </li>
</template>

<style scoped>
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

.unseen {
  visibility: hidden;
}

.lead {
  color: var(--gold);
}

.next strong {
  font-size: 1.15rem;
}

.callout,
.places {
  margin-top: 0.4rem;
}

.places {
  flex-wrap: wrap;
  gap: 0.3rem;
}

.places .button {
  min-height: 1.7rem;
  padding: 0.1rem 0.55rem;
  font-size: inherit;
}
</style>
