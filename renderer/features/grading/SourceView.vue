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
  <div ref="box" class="source" role="region" :aria-label="`The source of ${file}`" tabindex="0">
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
        class="note"
        :class="{ error: isError }"
      >
        {{ message }}
      </p>
    </template>
    <p v-if="all.length > MOST_LINES" class="note">
      Lines {{ skipped + 1 }} to {{ skipped + lines.length }} of {{ all.length }} are shown.
    </p>
  </div>
</template>

<style scoped>
/* Like the terminal, it is dark in either theme. */
.source {
  position: relative;
  flex: 1;
  min-height: 0;
  padding: 0.5rem 0;
  overflow-y: auto;
  border: 1px solid var(--line);
  border-radius: 0.5rem;
  background: #0b0d12;
  color: #d9dce3;
  font-size: 0.8rem;
  line-height: 1.5;
}

.line {
  display: grid;
  grid-template-columns: 2.8rem minmax(0, 1fr);
  border-left: 3px solid transparent;
  background: none;
  color: inherit;
}

mark.line {
  border-color: #8a7430;
  background: #23200f;
}

mark.first {
  border-color: #ffd866;
  background: #342c10;
}

.number {
  padding-right: 0.8rem;
  color: #99a0b0;
  font-family: var(--mono);
  text-align: right;
  user-select: none;
}

code {
  font-family: var(--mono);
  font-size: inherit;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  tab-size: 4;
  user-select: text;
}

.note {
  margin: 0.2rem 0.6rem 0.3rem 3rem;
  padding: 0.3rem 0.6rem;
  border-radius: 0.3rem;
  background: #1d2433;
  white-space: pre-wrap;
}

.error {
  background: #4a171b;
  color: #ffe1e1;
}

.hljs-keyword,
.hljs-type,
.hljs-literal {
  color: #c9a7ff;
}

.hljs-string {
  color: #9fd89f;
}

.hljs-number {
  color: #ffb27d;
}

.hljs-comment,
.hljs-meta {
  color: #99a0b0;
}
</style>
