<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, nextTick, onBeforeUnmount, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { exerciseFor, SOURCES, type Tested } from '#engine/grading';
import {
  dropEarlier,
  keepEarlier,
  markOf,
  pickProgram,
  pointsText,
  testKeyOf,
  type Mark,
} from '#engine/marking';
import { useNavigation, type Routes } from '../../shell/routes';
import { useTask } from '../../shell/slow-work';
import { useShellStore } from '../../shell/store';
import { vFocus } from '../../ui/focus';
import NotTested from '../grading/NotTested.vue';
import ProgramBench from '../grading/ProgramBench.vue';
import { useWorkbenchStore } from '../grading/workbench';
import UndoButtons from './UndoButtons.vue';
import EarlierDecisions from './EarlierDecisions.vue';
import StudentDetails from './StudentDetails.vue';
import StudentMarks from './StudentMarks.vue';
import UnsavedNotice from './UnsavedNotice.vue';
import { useIntakeStore } from './intake';
import { useClassRows } from './rows';
import { useMarkingStore } from './store';

const { student } = defineProps<Routes['student']>();
const marking = useMarkingStore();
const intake = useIntakeStore();
const table = useClassRows();
const bench = useWorkbenchStore();
const shell = useShellStore();
const { back } = useNavigation();
const loading = useTask();
// The compiler stays loaded for the terminal.
void useTask().start((ask) => ask('grading:attend', undefined));
onBeforeUnmount(marking.settle);

const key = ref(student);
const at = computed(() => table.all.findIndex((each) => each.student.key === key.value));
const listed = computed(() => (marking.id === null ? undefined : table.all[at.value]));
watch(listed, (now) => now ?? back(), { immediate: true });

/** The table has only statuses, so the evidence and the source are fetched for one attempt at a time. */
const testKey = computed(() => listed.value && testKeyOf(listed.value.attempt, marking.book.scheme));
const fetched = shallowRef<{ testKey: string; tested: Tested | undefined; mains: string[] } | null>(null);
const whole = computed(() => (fetched.value?.testKey === testKey.value ? fetched.value : null));
const mark = computed(
  () => listed.value && whole.value && markOf(listed.value.student, marking.book.scheme, whole.value.tested),
);

watch(
  [key, testKey, () => listed.value?.checks.ok && listed.value.checks.value, () => listed.value?.isUntested],
  () =>
    loading.start(async (ask) => {
      if (marking.id === null || !listed.value || !testKey.value) return;
      const { game, terms } = marking.book.scheme;
      const { work, main } = listed.value.attempt;
      const reply =
        work === null ? null : await ask('marking:work', { book: marking.id, work, testKey: testKey.value });
      const { work: files, tested } = shell.succeeded(reply) ? reply.value : {};
      if (files?.ok === false && files.cause === 'damaged') shell.show(files.reason, 'error');
      const sources = files?.ok && 'sources' in files.value ? files.value.sources : undefined;
      const mains = Object.entries(sources ?? {}).flatMap(([path, text]) =>
        SOURCES.hasMain(text) ? path : [],
      );
      fetched.value = { testKey: testKey.value, tested, mains };
      bench.open(sources ? { sources, game, inputName: exerciseFor(game, terms).files.input, main } : null);
    }),
  { immediate: true },
);

const heading = useTemplateRef('heading');

/** Goes to another student. Leaving a field records its number, and a number that is refused keeps the teacher here. */
async function step(by: number, onlyLooks = false): Promise<void> {
  heading.value?.focus();
  await nextTick();
  const refused = document.querySelector<HTMLElement>('[aria-invalid="true"]');
  const { all } = table;
  const others = all.map((_, count) => all.at((at.value + by * (count + 1)) % all.length));
  const next = others.find((each) => !onlyLooks || each?.score === null);
  if (refused) refused.focus();
  else if (next) key.value = next.student.key;
  else shell.show('Nobody needs a look.', 'news');
}

const KEYS: Record<string, (current: Mark) => unknown> = {
  j: () => step(1),
  k: () => step(-1),
  l: () => step(1, true),
  y: (current) => current.attempt.earlier && marking.record(keepEarlier(current.student)),
  n: (current) => current.attempt.earlier && marking.record(dropEarlier(current.student)),
};

useEventListener('keydown', (event) => {
  if (shell.isCovered || event.ctrlKey || event.metaKey || event.altKey || !listed.value) return;
  const isWriting = document.activeElement?.matches('.input:not(.points-input), .xterm *');
  const act = KEYS[event.key.toLowerCase()];
  if (isWriting && event.key === 'Escape') heading.value?.focus();
  if (isWriting || !act) return;
  event.preventDefault();
  act(listed.value);
});

async function pick(current: Mark, main: string): Promise<void> {
  await marking.record(pickProgram(current.student, main));
  await marking.test();
}

async function split(current: Mark): Promise<void> {
  if (await intake.split(current.student)) back();
}
</script>

<template>
  <div v-if="listed" class="page wide">
    <div class="page-head">
      <h1 ref="heading" v-focus class="clipped">{{ listed.name }}</h1>
      <div class="row">
        <strong role="status" aria-label="Mark">
          {{ pointsText(listed.soFar) }}{{ listed.score === null ? ' so far,' : '' }} of
          {{ pointsText(listed.outOf) }}
        </strong>
        <span class="small muted">Student {{ at + 1 }} of {{ table.all.length }}</span>
        <UndoButtons />
        <button class="button" @click="step(-1)">Previous <kbd>K</kbd></button>
        <button class="button" @click="step(1)">Next <kbd>J</kbd></button>
        <button class="button primary" @click="step(1, true)">Next that needs a look <kbd>L</kbd></button>
      </div>
    </div>
    <UnsavedNotice />
    <div v-if="mark && whole" :key="`${key} ${testKey}`" class="grid">
      <div class="stack">
        <EarlierDecisions v-if="mark.attempt.earlier" :mark :earlier="mark.attempt.earlier" />
        <NotTested
          v-if="!mark.checks.ok && !mark.isUntested"
          :reason="mark.checks.reason"
          :cause="mark.checks.cause"
          @native="marking.test(key, true)"
        />
        <div
          v-if="whole.mains.length > 1 && (mark.attempt.main !== undefined || !mark.checks.ok)"
          class="row small"
        >
          <button
            v-for="main in whole.mains.slice(0, 12)"
            :key="main"
            class="button"
            :aria-pressed="main === mark.attempt.main"
            @click="pick(mark, main)"
          >
            Mark {{ main }}
          </button>
          <button v-if="mark.id === null" class="button" @click="split(mark)">
            Each of these is a student
          </button>
        </div>
        <p v-if="mark.checks.choice" class="callout small">{{ mark.checks.choice }}</p>
        <StudentMarks :mark />
        <StudentDetails :mark @joined="key = $event" />
      </div>
      <ProgramBench v-if="bench.subject" :tested="whole.tested" />
    </div>
  </div>
</template>

<style scoped>
.grid {
  --least: 24rem;
  --above: 9rem;
  align-items: start;
}
</style>
