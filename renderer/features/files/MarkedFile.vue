<script setup lang="ts">
import { computed } from 'vue';
import type { FileId } from '#engine/contract';
import type { Remark } from '#engine/text';
import FileRemark from './FileRemark.vue';

const props = defineProps<{ text: string; problems: readonly Remark[]; file: FileId }>();

const CONTEXT_LINES = 6;
const LONGEST_LINE = 300;

/** Cuts a line around the text at fault, keeping a very long line to the part that matters. */
function mark(line: string, found: string | undefined): { before: string; marked: string; after: string } {
  const at = found ? Math.max(` ${line} `.indexOf(` ${found} `), line.indexOf(found)) : -1;
  const [start, end] = at < 0 || !found ? [0, 0] : [at, at + Math.min(found.length, LONGEST_LINE)];
  return {
    before: (start > LONGEST_LINE ? '…' : '') + line.slice(Math.max(0, start - LONGEST_LINE), start),
    marked: line.slice(start, end),
    after: line.slice(end, end + LONGEST_LINE) + (line.length > end + LONGEST_LINE ? '…' : ''),
  };
}

/** The lines at fault and those around them. A missing line is shown where it should have been. */
const rows = computed(() => {
  const lines = props.text.replace(/\n$/, '').split('\n');
  const faulty = props.problems.flatMap(({ line }) => line ?? []);
  const near = (faulty.length > 0 ? faulty : [1]).flatMap((line) =>
    Array.from({ length: 2 * CONTEXT_LINES + 1 }, (_, step) => line - CONTEXT_LINES + step),
  );
  const numbers = [
    ...new Set([...faulty, ...near.filter((number) => number >= 1 && number <= lines.length)]),
  ].sort((a, b) => a - b);

  return numbers.map((number, index) => {
    const problems = props.problems.filter(({ line }) => line === number);
    const afterGap = number > (numbers[index - 1] ?? 0) + 1;
    return { number, problems, afterGap, ...mark(lines[number - 1] ?? '', problems[0]?.found) };
  });
});
</script>

<template>
  <ol class="panel" aria-label="The file’s lines">
    <li
      v-for="{ number, problems: found, afterGap, before, marked, after } in rows"
      :key="number"
      :class="{ faulty: found.length > 0, gap: afterGap }"
    >
      <span class="number">{{ number }}</span>
      <code
        >{{ before }}<mark v-if="marked">{{ marked }}</mark
        >{{ after }}</code
      >
      <FileRemark
        v-for="(problem, index) in found"
        :key="index"
        class="bad"
        :remark="problem"
        :file="file"
        label="Problem"
      />
    </li>
  </ol>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 3rem minmax(0, 1fr);
  column-gap: var(--space-4);
}

.gap {
  margin-top: var(--space-2);
  border-top: 1px dashed var(--edge);
}

.number {
  color: var(--muted);
  font-family: var(--mono);
  text-align: right;
}

.faulty .number {
  color: var(--harm);
  font-weight: 700;
}

mark {
  background: color-mix(in srgb, var(--harm) 20%, transparent);
  color: inherit;
  text-decoration: underline wavy var(--harm);
  text-underline-offset: 0.25em;
}

.callout {
  grid-column: 2;
  margin: var(--space-2) 0;
}
</style>
