<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { plural } from '#engine/basics';
import { setRemoved } from '#engine/marking';
import { useBridge } from '../../shell/bridge';
import { useNavigation } from '../../shell/routes';
import { useShellStore } from '../../shell/store';
import { vFocus } from '../../ui/focus';
import AddWork from './AddWork.vue';
import UndoButtons from './UndoButtons.vue';
import ClassTable from './ClassTable.vue';
import EndingsToRead from './EndingsToRead.vue';
import FillSheet from './FillSheet.vue';
import SchemeForm from './SchemeForm.vue';
import UnsavedNotice from './UnsavedNotice.vue';
import { useIntakeStore } from './intake';
import { useClassRows } from './rows';
import { useMarkingStore } from './store';

const bridge = useBridge();
const shell = useShellStore();
const marking = useMarkingStore();
const intake = useIntakeStore();
const table = useClassRows();
if (marking.id === null) void useNavigation().replace('classes');

const handedIn = computed(() => marking.marks.filter(({ attempt }) => attempt.work !== null).length);
const tested = computed(() => handedIn.value - marking.untested.length);
const isNew = tested.value === 0;
const removed = computed(() => [...marking.book.students.values()].filter(({ isRemoved }) => isRemoved));

const isReading = ref(false);
const endings = computed(() =>
  table.all.flatMap(({ student, rows }) => {
    const row = rows.find(({ result, points }) => result?.isToBeRead && points === undefined);
    return row?.result ? { student, row: row.id, words: row.result.message } : [];
  }),
);

const status = computed(() => {
  const { length } = marking.marks;
  const done = marking.marks.filter(({ score }) => score !== null).length;
  if (tested.value + done === 0 && !marking.isTesting)
    return `${plural(length, 'student')} found. Nothing has run yet.`;
  const progress = marking.untested.length > 0 ? `${tested.value} of ${handedIn.value} tested, and ` : '';
  return `${progress}${done} of ${length} marked.`;
});

/** The columns of the sheet that is being filled in. */
const columns = shallowRef<readonly string[] | null>(null);

async function chooseSheet(): Promise<string[] | null> {
  const chosen = await bridge.ask('marking:choose-sheet');
  return shell.succeeded(chosen) ? chosen.value : null;
}

async function fillSheet(): Promise<void> {
  columns.value = await chooseSheet();
}

async function takeNames(): Promise<void> {
  if (!(await chooseSheet()) || marking.id === null) return;
  const before = marking.book.students.size;
  const change = await bridge.ask('marking:roster', marking.id);
  if (!shell.succeeded(change)) return;
  await marking.record(change.value);
  const added = marking.book.students.size - before;
  const named = (change.value.students?.length ?? 0) - added;
  shell.show(`The sheet named ${plural(named, 'student')}, and added ${added} with no work here.`, 'news');
}
</script>

<template>
  <div v-if="marking.id" class="page wide">
    <div class="page-head">
      <h1 v-focus class="clipped">{{ marking.book.scheme.title || 'A class' }}</h1>
      <div class="row">
        <UndoButtons />
        <button class="button" @click="fillSheet">Fill in the site’s sheet…</button>
        <button class="button" @click="marking.save('feedback')">Save feedback</button>
        <button class="button" @click="marking.save('marks')">Save the marks</button>
      </div>
    </div>
    <UnsavedNotice />

    <details class="panel" :open="isNew">
      <summary>The exercise, lateness and rows of your own</summary>
      <SchemeForm :scheme="marking.book.scheme" />
    </details>

    <div class="row">
      <p class="grow" role="status" aria-label="Marking">{{ status }}</p>
      <template v-if="marking.isTesting">
        <progress :value="tested" :max="handedIn" aria-label="Progress" />
        <button class="button" @click="marking.stop">Stop</button>
      </template>
      <button v-else-if="marking.untested.length > 0" class="button primary" @click="marking.test()">
        Test {{ plural(marking.untested.length, 'student') }}
      </button>
      <button v-if="endings.length > 0" class="button" @click="isReading = true">
        Read {{ plural(endings.length, 'ending') }}
      </button>
      <span class="small muted">Add:</span>
      <button class="link small" @click="intake.choose('zip')">a later zip…</button>
      <button class="link small" @click="intake.choose('folder')">a folder…</button>
      <button class="link small" @click="intake.choose('one')">one student’s file…</button>
      <button class="link small" @click="takeNames">names from the site’s sheet…</button>
    </div>

    <ClassTable :scheme="marking.book.scheme" />
    <details v-if="marking.book.leftOut.length + removed.length > 0" class="small">
      <summary>Left out: {{ marking.book.leftOut.length + removed.length }}</summary>
      <p v-for="student in removed" :key="student.key">
        {{ student.name }}. <span class="muted">You removed it. </span>
        <button class="link" @click="marking.record(setRemoved(student, false))">Bring back</button>
      </p>
      <p v-for="{ entry, reason } in marking.book.leftOut" :key="entry">
        {{ entry }}. <span class="muted">{{ reason }}</span>
      </p>
    </details>

    <EndingsToRead v-if="isReading" :endings @close="isReading = false" />
    <AddWork v-if="intake.proposal" :placements="intake.proposal.placements" />
    <FillSheet v-if="columns" :columns @close="columns = null" />
  </div>
</template>
