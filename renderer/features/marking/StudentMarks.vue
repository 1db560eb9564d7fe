<script setup lang="ts">
import { computed } from 'vue';
import { plural } from '#engine/basics';
import { nextStep } from '#engine/grading';
import {
  addComment,
  give,
  hasFailed,
  LONGEST_COMMENT,
  pointsText,
  setLate,
  type Mark,
  type MarkedRow,
  type Student,
} from '#engine/marking';
import { valueIn } from '../../ui/events';
import CheckItem from '../grading/CheckItem.vue';
import { useWorkbenchStore } from '../grading/workbench';
import PointsInput from './PointsInput.vue';
import { useMarkingStore } from './store';

const { mark } = defineProps<{ mark: Mark }>();
const marking = useMarkingStore();
const bench = useWorkbenchStore();

const isOwn = ({ id }: MarkedRow): boolean => marking.book.scheme.rows.some((row) => row.id === id);

/** What wants the teacher comes first. The order does not depend on what they enter, so nothing moves under their hands. */
const ordered = computed(() => {
  const next = nextStep(mark.checks.ok ? mark.checks.value : []);
  const rank = (row: MarkedRow): number => {
    if (isOwn(row)) return 0;
    if (row.result === next) return 2;
    return row.result?.waitsOn
      ? 4
      : { 'not-checked': 1, fail: 3, pass: 5 }[row.result?.status ?? 'not-checked'];
  };
  return mark.rows.toSorted((a, b) => rank(a) - rank(b));
});
const unmarked = computed(() => mark.rows.flatMap(({ id, points }) => (points === undefined ? id : [])));

const comment = computed(() => marking.typing?.comment ?? mark.attempt.decisions.comment);
const earlierComments = computed(() => [
  ...new Set(
    marking.marks
      .flatMap(({ attempt }) => attempt.decisions.comment.split('\n'))
      .filter((line) => !comment.value.includes(line)),
  ),
]);

const othersWhoFailed = ({ id }: MarkedRow): Mark[] =>
  hasFailed(mark, id)
    ? marking.marks.filter((other) => other.student !== mark.student && hasFailed(other, id))
    : [];

/** Points that the teacher gave to one of the others are not replaced. */
const wouldGetPoints = (row: MarkedRow): Student[] =>
  row.given === undefined
    ? []
    : othersWhoFailed(row).flatMap(({ student, attempt }) =>
        row.id in attempt.decisions.shares ? [] : student,
      );

const wouldGetComment = (row: MarkedRow): Student[] =>
  othersWhoFailed(row).flatMap(({ student, attempt }) =>
    attempt.decisions.comment.includes(comment.value) ? [] : student,
  );

const enter = ({ id, worth }: MarkedRow, points: number | null): Promise<void> =>
  marking.record(give([mark.student], [id], points && points / worth));
</script>

<template>
  <textarea
    class="input"
    rows="2"
    aria-label="Your comment"
    placeholder="Your comment, which opens their feedback"
    :maxlength="LONGEST_COMMENT"
    :value="comment"
    @input="marking.typeComment(mark.student.key, valueIn($event))"
    @blur="marking.settle"
  />
  <select
    v-if="earlierComments.length > 0"
    :key="comment"
    class="input small"
    aria-label="Add an earlier comment"
    @change="marking.record(addComment([mark.student], valueIn($event)))"
  >
    <option selected disabled>Add an earlier comment…</option>
    <option v-for="line in earlierComments" :key="line">{{ line }}</option>
  </select>
  <div class="row small">
    <label class="row grow">
      <input
        type="checkbox"
        :checked="mark.late"
        @change="marking.record(setLate(mark.student, !mark.late))"
      />
      Counts as late, which costs {{ marking.book.scheme.latePercent }}%
    </label>
    <button
      v-if="unmarked.length > 1"
      class="button"
      @click="marking.record(give([mark.student], unmarked, 0))"
    >
      Give 0 for the {{ unmarked.length }} without points
    </button>
  </div>
  <ul class="panel divided" aria-label="Checks">
    <CheckItem
      v-for="row in ordered"
      :key="row.id"
      :check="row"
      :result="row.result"
      :bench
      :has-no-status="isOwn(row)"
    >
      <span class="points inline small muted">
        <template v-if="row.given !== undefined && row.automatic !== undefined"
          >Riposte: {{ pointsText(row.automatic) }}</template
        >
        <PointsInput
          :label="`Points for ${row.title}`"
          :placeholder="row.automatic ?? '?'"
          :value="row.given"
          :most="row.worth"
          @enter="enter(row, $event)"
        />
        of {{ row.worth }}
      </span>
      <template #actions>
        <button
          v-if="wouldGetPoints(row).length > 0"
          class="button"
          @click="
            marking.record(give(wouldGetPoints(row), [row.id], mark.attempt.decisions.shares[row.id] ?? null))
          "
        >
          Give {{ row.given }} to {{ plural(wouldGetPoints(row).length, 'other') }} who failed this
        </button>
        <button
          v-if="wouldGetComment(row).length > 0"
          class="button"
          @click="marking.record(addComment(wouldGetComment(row), comment))"
        >
          Give my comment to {{ plural(wouldGetComment(row).length, 'other') }} who failed this
        </button>
      </template>
    </CheckItem>
  </ul>
</template>

<style scoped>
.points {
  flex: none;
}
</style>
