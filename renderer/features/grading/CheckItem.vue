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
  <li class="check inline" :class="{ next: isNext }">
    <StatusMark :status="result?.status" :class="{ unseen: hasNoStatus }" />
    <div class="grow stack">
      <div class="inline spread">
        <strong><span v-if="isNext" class="gold">Next: </span>{{ check.title }}</strong
        ><slot />
      </div>
      <p :class="{ 'small muted': result?.status !== 'fail' }">{{ result?.message ?? check.rule }}</p>
      <p v-if="result?.evidence?.cause" class="callout small">{{ result.evidence.cause }}</p>
      <ol v-if="result?.where?.length" class="small lines" aria-label="The lines behind it">
        <li v-for="(place, at) in result.where" :key="at">
          <button
            v-if="bench"
            class="link"
            @click="bench.show([place, ...(result.where ?? []).filter((each) => each !== place)])"
          >
            {{ place.file }}, line {{ place.line }}
          </button>
          <template v-else>{{ place.file }}, line {{ place.line }}</template>
          <span class="muted">{{ ` ${place.role ?? ''}` }}</span>
        </li>
      </ol>
      <div v-if="result && result.status !== 'pass'" class="row small">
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
.check {
  align-items: start;
}

.check > div {
  gap: var(--space-1);
}

.unseen {
  visibility: hidden;
}

.next strong {
  font-size: var(--text-4);
}
</style>
