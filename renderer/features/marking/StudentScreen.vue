<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { exerciseFor, SOURCES, verdictsOf, type Tested } from '#engine/grading';
import { useNavigation, type Routes } from '../../shell/routes';
import { useTask } from '../../shell/slow-work';
import { useShellStore } from '../../shell/store';
import { vFocus } from '../../ui/focus';
import NotTested from '../grading/NotTested.vue';
import ProgramBench from '../grading/ProgramBench.vue';
import { useWorkbenchStore } from '../grading/workbench';
import StudentMarks from './StudentMarks.vue';
import { useClassRows } from './rows';
import { useMarkingStore } from './store';

const { student } = defineProps<Routes['student']>();
const marking = useMarkingStore();
const table = useClassRows();
const bench = useWorkbenchStore();
const shell = useShellStore();
const { back, replace } = useNavigation();
const loading = useTask();
// The compiler stays loaded for the terminal.
void useTask().start((ask) => ask('grading:attend', undefined));

const key = ref(student);
const at = computed(() => table.all.findIndex(({ entry }) => entry.key === key.value));
const row = computed(() => table.all[at.value]);
if (!marking.book || !row.value) void replace('classes');

/** The table has only statuses, so the evidence and the source are fetched for one student at a time. */
const whole = shallowRef<{ key: number; tested: Tested | undefined } | null>(null);
const tested = computed(() => (whole.value?.key === key.value ? whole.value.tested : undefined));
const mains = shallowRef<readonly string[]>([]);

watch(
  [key, () => row.value?.entry.verdicts, () => row.value?.entry.work],
  () =>
    loading.start(async (ask) => {
      if (!marking.book || !row.value) return;
      const { id, scheme } = marking.book;
      const reply = await ask('marking:student', { book: id, key: key.value });
      if (!shell.succeeded(reply)) return;
      const { entry, work } = reply.value;
      const sources = work.ok && 'sources' in work.value ? work.value.sources : undefined;
      const inputName = exerciseFor(scheme.game, scheme.terms).files.input;
      whole.value = { key: entry.key, tested: verdictsOf(entry, scheme) };
      mains.value = Object.keys(sources ?? {}).filter((path) => SOURCES.hasMain(sources?.[path] ?? ''));
      bench.open(sources ? { sources, game: scheme.game, inputName, main: entry.main } : null);
    }),
  { immediate: true },
);

const heading = useTemplateRef('heading');
function step(by: number, onlyLooks = false): void {
  const { all } = table;
  const others = all.map((_, count) => all.at((at.value + by * (count + 1)) % all.length));
  const next = others.find((each) => !onlyLooks || each?.wantsLook);
  if (next) key.value = next.entry.key;
  else shell.show('Nobody needs a look.', 'news');
  heading.value?.focus();
}

const KEYS: Record<string, () => void> = {
  j: () => {
    step(1);
  },
  k: () => {
    step(-1);
  },
  l: () => {
    step(1, true);
  },
};

useEventListener('keydown', (event) => {
  const isWriting = event.target instanceof HTMLTextAreaElement;
  if (
    shell.isCovered ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.target instanceof HTMLSelectElement
  )
    return;
  if (isWriting && event.key === 'Escape') heading.value?.focus();
  else if (!isWriting) KEYS[event.key.toLowerCase()]?.();
});

async function split(): Promise<void> {
  await marking.split(key.value);
  back();
}
</script>

<template>
  <div v-if="row && marking.book" class="page student">
    <div class="page-head">
      <h1 ref="heading" v-focus class="clipped">{{ row.entry.name }}</h1>
      <div class="row wraps">
        <strong role="status" aria-label="Mark">
          {{ row.mark.needsLook ? `${row.mark.soFar} so far, of` : `${row.mark.score} of` }}
          {{ row.mark.outOf }}
        </strong>
        <span class="small muted">Student {{ at + 1 }} of {{ table.all.length }}</span>
        <button class="button" @click="step(-1)">Previous <kbd>K</kbd></button>
        <button class="button" @click="step(1)">Next <kbd>J</kbd></button>
        <button class="button primary" @click="step(1, true)">Next that needs a look <kbd>L</kbd></button>
      </div>
    </div>
    <div class="columns">
      <div class="stack">
        <p v-if="row.entry.teacher.isStale" class="callout bad small">
          Their work has changed since you entered your marks, which are kept.
          <button class="link" @click="marking.enter(key, { isStale: false })">I have looked again</button>
        </p>
        <NotTested
          v-if="tested?.ok === false"
          :reason="tested.reason"
          :cause="tested.cause"
          @native="marking.test(key, true)"
        />
        <div
          v-if="mains.length > 1 && (row.entry.main !== undefined || tested?.ok === false)"
          class="row wraps small"
        >
          <button
            v-for="main in mains.slice(0, 12)"
            :key="main"
            class="button"
            :aria-pressed="main === row.entry.main"
            @click="marking.pick(key, main)"
          >
            Mark {{ main }}
          </button>
          <button v-if="row.entry.id === null" class="button" @click="split">
            Each of these is a student
          </button>
        </div>
        <p v-if="tested?.choice" class="callout small">{{ tested.choice }}</p>
        <StudentMarks
          v-if="whole?.key === key"
          :key
          :entry="row.entry"
          :scheme="marking.book.scheme"
          :tested
        />
        <div class="row small">
          <button class="button" :disabled="marking.isTesting" @click="marking.test(key)">
            Test this student again
          </button>
          <button class="button" @click="marking.choose('one', key)">Replace their work…</button>
        </div>
      </div>
      <ProgramBench v-if="bench.subject && whole?.key === key" :key :tested />
    </div>
  </div>
</template>

<style scoped>
.student {
  gap: 0.75rem;
  max-width: none;
}

.page-head,
.wraps {
  flex-wrap: wrap;
}

.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
  gap: 1.25rem;
  align-items: start;
}

.columns > * {
  min-width: 0;

  --above: 10rem;
}
</style>
