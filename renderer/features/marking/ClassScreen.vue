<script setup lang="ts">
import { computed, ref } from 'vue';
import { plural } from '#engine/basics';
import { useNavigation } from '../../shell/routes';
import ModalDialog from '../../ui/ModalDialog.vue';
import { vFocus } from '../../ui/focus';
import ClassTable from './ClassTable.vue';
import EndingsToRead from './EndingsToRead.vue';
import SchemeForm from './SchemeForm.vue';
import { useClassRows } from './rows';
import { useMarkingStore } from './store';

const marking = useMarkingStore();
const table = useClassRows();
if (!marking.book) void useNavigation().replace('classes');

const isNew = marking.untested.length === marking.entries.length;
const isReading = ref(false);
const worth = computed(() => marking.book?.scheme.points.ending ?? 1);
const endings = computed(() =>
  table.all.flatMap(({ entry: { key, name, teacher }, tested }) => {
    const ending =
      tested?.ok &&
      worth.value > 0 &&
      !('ending' in teacher.marks) &&
      tested.value.find(({ isToBeRead }) => isToBeRead);
    return ending ? { key, name, words: ending.message } : [];
  }),
);

const status = computed(() => {
  const { length } = marking.entries;
  const tested = length - marking.untested.length;
  if (tested === 0 && !marking.isTesting) return `${plural(length, 'student')} found. Nothing has run yet.`;
  const done = table.all.filter(({ wantsLook }) => !wantsLook).length;
  return `${tested < length ? `${tested} of ${length} tested, and ` : ''}${done} of ${length} marked.`;
});
</script>

<template>
  <div v-if="marking.book" class="page class">
    <div class="page-head">
      <h1 v-focus class="clipped">{{ marking.book.scheme.title || 'A class' }}</h1>
      <div class="row wraps">
        <button class="button" @click="marking.fillSheet()">Fill in the site’s sheet…</button>
        <button class="button" @click="marking.save('feedback')">Save feedback</button>
        <button class="button" @click="marking.save('marks')">Save the marks</button>
      </div>
    </div>

    <details class="panel" :open="isNew">
      <summary>The exercise, lateness and rows of your own</summary>
      <SchemeForm :scheme="marking.book.scheme" />
    </details>

    <div class="row wraps">
      <p class="status" role="status" aria-label="Marking">{{ status }}</p>
      <template v-if="marking.isTesting">
        <progress
          :value="marking.entries.length - marking.untested.length"
          :max="marking.entries.length"
          aria-label="Progress"
        />
        <button class="button" @click="marking.stop">Stop</button>
      </template>
      <button v-else-if="marking.untested.length > 0" class="button primary" @click="marking.test()">
        Test {{ plural(marking.untested.length, 'student') }}
      </button>
      <button v-if="endings.length > 0" class="button" @click="isReading = true">
        Read {{ plural(endings.length, 'ending') }}
      </button>
      <span class="small muted">Add:</span>
      <button class="link small" @click="marking.choose('download')">a later zip…</button>
      <button class="link small" @click="marking.choose('folder')">a folder…</button>
      <button class="link small" @click="marking.choose('one')">one student’s file…</button>
    </div>

    <ClassTable :scheme="marking.book.scheme" />
    <details v-if="marking.book.leftOut.length > 0" class="small">
      <summary>Left out: {{ marking.book.leftOut.length }}</summary>
      <p v-for="{ entry, reason } in marking.book.leftOut" :key="entry">
        {{ entry }}. <span class="muted">{{ reason }}</span>
      </p>
    </details>

    <EndingsToRead v-if="isReading" :endings :worth @close="isReading = false" />
    <ModalDialog v-if="marking.columns" title="Which column takes the marks?" @close="marking.columns = null">
      <button
        v-for="column in marking.columns"
        :key="column"
        class="button"
        @click="marking.fillSheet(column)"
      >
        {{ column }}
      </button>
    </ModalDialog>
    <ModalDialog v-if="marking.filled" title="The sheet is filled in" @close="marking.filled = null">
      <p>{{ marking.filled.summary }}</p>
      <div v-if="marking.filled.left.length > 0" class="small">
        <strong>Left as they were</strong>
        <p v-for="(line, at) in marking.filled.left" :key="at">{{ line }}</p>
      </div>
    </ModalDialog>
  </div>
</template>

<style scoped>
.class {
  gap: 0.75rem;
  max-width: none;
}

.wraps,
.page-head {
  flex-wrap: wrap;
}

details.panel {
  padding-block: 0.6rem;
}

.status {
  flex: 1;
  font-weight: 600;
}

progress {
  width: 10rem;
}
</style>
