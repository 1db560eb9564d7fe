<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { ProgramRemark, SourceLine } from '#engine/grading';
import { highlighted } from './highlight';

/** A longer file is shown only around its marked line. */
const MOST_LINES = 3000;

/** `marked` has the likeliest line first. `notes` are shown under their lines. */
const { sources, marked, notes } = defineProps<{
  sources: Readonly<Record<string, string>>;
  marked: readonly SourceLine[];
  notes: readonly (ProgramRemark & { isError?: boolean })[];
}>();

const chosen = ref('');
const file = computed(() => (chosen.value in sources ? chosen.value : (Object.keys(sources)[0] ?? '')));
const linesHere = (where: readonly SourceLine[]): number[] =>
  where.filter((each) => each.file === file.value).map(({ line }) => line);
const marks = computed(() => linesHere(marked));
const skipped = computed(() => Math.floor(((marks.value[0] ?? 1) - 1) / MOST_LINES) * MOST_LINES);
const all = computed(() => sources[file.value]?.trimEnd().split('\n') ?? []);
const lines = computed(() =>
  highlighted(all.value.slice(skipped.value, skipped.value + MOST_LINES).join('\n')),
);
const notesAt = (line: number): typeof notes => notes.filter(({ where }) => linesHere(where).includes(line));

const box = useTemplateRef('box');
watch(
  () => marked,
  ([first]) => (chosen.value = first?.file ?? chosen.value),
  { immediate: true },
);
watch(
  [marks, box, lines],
  () => {
    const row = box.value?.querySelector<HTMLElement>('.first');
    if (row && box.value) box.value.scrollTop = row.offsetTop - box.value.clientHeight / 3;
  },
  { flush: 'post' },
);
</script>

<template>
  <select v-if="Object.keys(sources).length > 1" v-model="chosen" class="input" aria-label="File">
    <option v-for="(_, path) in sources" :key="path" :selected="path === file">{{ path }}</option>
  </select>
  <div
    ref="box"
    class="source panel night grow small"
    role="region"
    :aria-label="`The source of ${file}`"
    tabindex="0"
  >
    <template v-for="(tokens, at) in lines" :key="at">
      <component
        :is="marks.includes(skipped + at + 1) ? 'mark' : 'div'"
        class="line"
        :class="{ first: marks[0] === skipped + at + 1 }"
      >
        <span class="number">{{ skipped + at + 1 }}</span>
        <code
          ><span v-for="({ text, kind }, place) in tokens" :key="place" :class="kind">{{ text }}</span></code
        >
      </component>
      <p
        v-for="{ message, isError } in notesAt(skipped + at + 1)"
        :key="message"
        class="callout"
        :class="{ bad: isError }"
      >
        {{ message }}
      </p>
    </template>
    <p v-if="all.length > MOST_LINES" class="callout">
      Lines {{ skipped + 1 }} to {{ skipped + lines.length }} of {{ all.length }} are shown.
    </p>
  </div>
</template>

<style scoped>
.source {
  padding-inline: 0;
  overflow-y: auto;
}

.line {
  display: grid;
  grid-template-columns: 3rem minmax(0, 1fr);
  border-left: 3px solid transparent;
  background: none;
  color: inherit;
  tab-size: 4;
}

mark.line {
  border-color: #8a7430;
  background: #23200f;
}

mark.first {
  border-color: var(--gold);
  background: #342c10;
}

.number {
  padding-right: var(--space-3);
  font-family: var(--mono);
  text-align: right;
  user-select: none;
}

.callout {
  margin: var(--space-1) var(--space-2) var(--space-1) 3rem;
  white-space: pre-wrap;
}

.hljs-keyword,
.hljs-type,
.hljs-literal {
  color: #c9a7ff;
}

.hljs-string,
.hljs-number {
  color: var(--heal);
}

.number,
.hljs-comment,
.hljs-meta {
  color: var(--muted);
}
</style>
