<script setup lang="ts">
import { computed } from 'vue';
import {
  LONGEST_COMMENT,
  nextStep,
  pointsFor,
  submissionOf,
  type BookEntry,
  type Check,
  type Scheme,
  type Tested,
} from '#engine/grading';
import CheckItem from '../grading/CheckItem.vue';
import { useWorkbenchStore } from '../grading/workbench';
import PointsInput from './PointsInput.vue';
import { useMarkingStore } from './store';

const { entry, scheme, tested } = defineProps<{
  entry: BookEntry;
  scheme: Scheme;
  tested: Tested | undefined;
}>();
const marking = useMarkingStore();
const bench = useWorkbenchStore();

const results = computed(() => (tested?.ok ? tested.value : []));
const resultOf = ({ id }: Check): (typeof results.value)[number] | undefined =>
  results.value.find((each) => each.id === id);
const isOwn = ({ id }: Check): boolean => scheme.rows.some((row) => row.id === id);

/** What wants the teacher comes first. The order does not depend on what they enter, so nothing moves under their hands. */
const ordered = computed(() => {
  const next = nextStep(results.value);
  const rank = (item: Check): number => {
    const result = resultOf(item);
    if (isOwn(item)) return 0;
    return result === next
      ? 2
      : result?.waitsOn
        ? 4
        : { 'not-checked': 1, fail: 3, pass: 5 }[result?.status ?? 'not-checked'];
  };
  return marking.items
    .filter((item) => !tested?.ok || isOwn(item) || resultOf(item))
    .toSorted((a, b) => rank(a) - rank(b));
});

const worthOf = ({ id }: Check): number => scheme.points[id] ?? 1;
const automatic = (item: Check): number | undefined =>
  pointsFor({ ...submissionOf(entry, scheme), teacher: { marks: {}, comment: '' } }, item, scheme.points);
const unmarked = computed(() =>
  ordered.value.filter((item) => (entry.teacher.marks[item.id] ?? automatic(item)) === undefined),
);

function giveNothing(): void {
  const zeros = Object.fromEntries(unmarked.value.map(({ id }) => [id, 0]));
  void marking.enter(entry.key, { marks: { ...entry.teacher.marks, ...zeros } });
}

function onComment({ target }: Event): void {
  if (target instanceof HTMLTextAreaElement) void marking.enter(entry.key, { comment: target.value });
}
</script>

<template>
  <textarea
    class="input"
    rows="2"
    aria-label="Your comment"
    placeholder="Your comment, which opens their feedback"
    :maxlength="LONGEST_COMMENT"
    :value="entry.teacher.comment"
    @input="onComment"
  />
  <div class="row small">
    <label class="row late">
      <input
        type="checkbox"
        :checked="entry.teacher.isLate ?? entry.late"
        @change="marking.enter(entry.key, { isLate: !(entry.teacher.isLate ?? entry.late) })"
      />
      Counts as late, which costs {{ scheme.latePercent }}%
    </label>
    <button v-if="unmarked.length > 1" class="button" @click="giveNothing">
      Give 0 for the {{ unmarked.length }} without points
    </button>
  </div>
  <ul class="panel" aria-label="Checks">
    <CheckItem
      v-for="item in ordered"
      :key="item.id"
      :check="item"
      :result="resultOf(item)"
      :bench
      :has-no-status="isOwn(item)"
    >
      <span class="points small muted">
        <template v-if="item.id in entry.teacher.marks && automatic(item) !== undefined"
          >Riposte: {{ automatic(item) }}</template
        >
        <PointsInput
          :label="`Points for ${item.title}`"
          :placeholder="automatic(item) ?? '?'"
          :value="entry.teacher.marks[item.id]"
          :most="worthOf(item)"
          @enter="(points) => marking.give(entry.key, item.id, points)"
        />
        of {{ worthOf(item) }}
      </span>
    </CheckItem>
  </ul>
</template>

<style scoped>
ul {
  padding-block: 0.25rem;
}

textarea {
  padding: 0.5rem 0.7rem;
  font: inherit;
  resize: vertical;
}

.late {
  flex: 1;
}

.points {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  float: right;
  margin-left: 0.5rem;
  white-space: nowrap;
}
</style>
