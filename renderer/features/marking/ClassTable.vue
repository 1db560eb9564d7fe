<script setup lang="ts">
import { useVirtualList } from '@vueuse/core';
import { computed } from 'vue';
import { REPORT } from '#engine/grading';
import { mostFailed, pointsText, worthOf, type Mark, type Scheme } from '#engine/marking';
import { useNavigation } from '../../shell/routes';
import { useRem } from '../../ui/useRem';
import StatusMark from '../grading/StatusMark.vue';
import PointsInput from './PointsInput.vue';
import { useClassRows } from './rows';
import { useMarkingStore } from './store';

const ROW_REMS = 2.5;

const { scheme } = defineProps<{ scheme: Scheme }>();
const marking = useMarkingStore();
const table = useClassRows();
const { go } = useNavigation();

const rem = useRem();
const height = (): number => ROW_REMS * rem.value;
// The head scrolls with the rows, so enough are drawn beyond each end to cover its height.
const { list, containerProps } = useVirtualList(
  computed(() => table.rows),
  { itemHeight: height(), overscan: 8 },
);
const gaps = computed(() => ({
  above: (list.value[0]?.index ?? 0) * height(),
  below: (table.rows.length - 1 - (list.value.at(-1)?.index ?? -1)) * height(),
}));

const lessons = computed(() => mostFailed(marking.marks, marking.rows).slice(0, 3));
const cellsOf = ({ rows }: Mark): (Mark['rows'][number] | undefined)[] =>
  marking.rows.map(({ id }) => rows.find((row) => row.id === id));

function scoreOf({ student, attempt, checks, score, soFar, outOf, isUntested }: Mark): string {
  if (marking.unsaved?.keys.has(student.key)) return `${pointsText(soFar)}, not saved`;
  if (score !== null) return `${pointsText(score)} / ${pointsText(outOf)}`;
  if (attempt.earlier) return 'Changed';
  return isUntested ? '' : checks.ok || soFar > 0 ? `${pointsText(soFar)} so far` : 'Needs a look';
}
</script>

<template>
  <div class="panel stack">
    <div class="row small">
      <p class="lead">
        <template v-if="lessons.length > 0">
          <strong>Failed most: </strong>
          {{ lessons.map(({ title, failed }) => `${title} (${failed})`).join(' · ') }}
        </template>
      </p>
      <label class="row"
        ><input v-model="table.onlyLooks" type="checkbox" /> Only those who need a look</label
      >
    </div>
    <div v-bind="containerProps" class="scroller">
      <table
        class="table small"
        :style="{ minWidth: `${18 + 4.4 * marking.rows.length}rem` }"
        aria-label="The class"
        :aria-rowcount="table.rows.length + 2"
      >
        <thead>
          <tr>
            <th scope="col" class="who" :aria-sort="table.orderOf('name')">
              <button @click="table.sortBy('name')">Student</button>
            </th>
            <th scope="col" class="score" :aria-sort="table.orderOf('score')">
              <button @click="table.sortBy('score')">Mark</button>
            </th>
            <th v-for="{ id, title } in marking.rows" :key="id" scope="col" :aria-sort="table.orderOf(id)">
              <button @click="table.sortBy(id)">
                {{ title || 'Your row' }}
              </button>
            </th>
          </tr>
          <tr>
            <th scope="row" class="who">Points</th>
            <td />
            <td v-for="{ id, title } in marking.rows" :key="id">
              <PointsInput
                :label="`Points for ${title}`"
                :value="worthOf(scheme, id)"
                @enter="(worth) => marking.changeScheme({ points: { ...scheme.points, [id]: worth ?? 1 } })"
              />
            </td>
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden="true" :style="{ height: `${gaps.above}px` }" />
          <tr
            v-for="{ data: mark, index } in list"
            :key="mark.student.key"
            :aria-rowindex="index + 3"
            :style="{ height: `${height()}px` }"
          >
            <th scope="row" class="who clipped">
              <button class="link" @click="go('student', { student: mark.student.key })">
                {{ mark.name }}
              </button>
              <span class="muted">
                {{ mark.id && mark.id !== mark.name ? ` ${mark.id}` : '' }}{{ mark.late ? ' · late' : '' }}
              </span>
            </th>
            <td :class="{ gold: mark.score === null }">{{ scoreOf(mark) }}</td>
            <template v-if="mark.checks.ok">
              <td v-for="(row, at) in cellsOf(mark)" :key="at">
                <strong v-if="row?.given !== undefined" class="gold">{{ pointsText(row.given) }}</strong>
                <StatusMark v-else-if="row?.result" :status="row.status" />
              </td>
            </template>
            <td
              v-else
              :colspan="marking.rows.length"
              class="clipped"
              :class="mark.isUntested ? 'muted' : 'fault'"
            >
              {{ mark.isUntested ? mark.attempt.holds : REPORT.summary(mark) }}
            </td>
          </tr>
          <tr aria-hidden="true" :style="{ height: `${gaps.below}px` }" />
        </tbody>
      </table>
    </div>
    <p v-if="table.rows.length === 0" class="muted">Nobody needs a look.</p>
  </div>
</template>

<style scoped>
.scroller {
  height: max(20rem, 100vh - 18rem);
}

.table {
  table-layout: fixed;
}

.table :is(th, td) {
  padding-block: 0;
  font-weight: inherit;
  text-align: center;
}

thead {
  position: sticky;
  z-index: 2;
  top: 0;
  background: var(--panel);
  color: var(--muted);
}

thead th {
  padding-inline: 2px;
  vertical-align: bottom;
}

thead button {
  min-height: 1.5rem;
  font-size: var(--text-1);
  line-height: 1.2;
}

[aria-sort] {
  color: var(--gold);
}

[aria-sort] button::after {
  content: ' ▴' / '';
}

[aria-sort='descending'] button::after {
  content: ' ▾' / '';
}

.table .who {
  position: sticky;
  z-index: 1;
  left: 0;
  width: 12rem;
  background: var(--panel);
  text-align: left;
}

.score {
  width: 6rem;
}
</style>
