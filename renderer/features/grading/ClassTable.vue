<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { lessonsOf, MOST_POINTS, REPORT } from '#engine/grading';
import { useClassRows } from './useClassRows';
import { useGradingStore } from './store';
import StatusMark from './StatusMark.vue';
import StudentReport from './StudentReport.vue';

const grading = useGradingStore();
const { rows, onlyLooks, sortBy, orderOf } = useClassRows();
const opened = shallowRef<{ name: string; at: number; check?: string } | null>(null);

const checks = computed(() => grading.exercise.checks);
const lessons = computed(() =>
  lessonsOf(
    grading.submissions.filter((each) => each !== undefined),
    checks.value,
  ).slice(0, 3),
);

function setWorth(id: string, { target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.validity.valid) grading.setWorth(id, target.valueAsNumber);
  else target.valueAsNumber = grading.points[id] ?? 1;
}
</script>

<template>
  <div class="panel stack">
    <div class="row small">
      <p class="lessons">
        <template v-if="lessons.length > 0">
          <strong>Failed most: </strong>
          {{ lessons.map(({ title, failed }) => `${title} (${failed})`).join(' · ') }}
        </template>
      </p>
      <label class="row"><input v-model="onlyLooks" type="checkbox" /> Only those who need a look</label>
    </div>
    <div class="scroller">
      <table class="small" aria-label="The class">
        <thead>
          <tr>
            <th scope="col" class="who" :aria-sort="orderOf('name')">
              <button @click="sortBy('name')">Student</button>
            </th>
            <th v-for="{ id, title } in checks" :key="id" scope="col" :aria-sort="orderOf(id)">
              <button :title="title" @click="sortBy(id)">
                <span class="upright">{{ id }}</span>
              </button>
            </th>
            <th scope="col" class="score" :aria-sort="orderOf('score')">
              <button @click="sortBy('score')">Mark</button>
            </th>
          </tr>
          <tr>
            <th scope="row" class="who">Points</th>
            <td v-for="{ id } in checks" :key="id">
              <input
                class="input"
                type="number"
                required
                min="0"
                :max="MOST_POINTS"
                step="any"
                :aria-label="`Points for ${id}`"
                :value="grading.points[id] ?? 1"
                @change="setWorth(id, $event)"
              />
            </td>
            <td />
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ name, id, late, files, at, submission, mark } in rows" :key="at">
            <th scope="row" class="who">
              <button v-if="grading.stage !== 'ready'" class="link" @click="opened = { name, at }">
                {{ name }}
              </button>
              <template v-else>{{ name }}</template>
              <span class="muted">{{ id && id !== name ? ` ${id}` : '' }}{{ late ? ' · late' : '' }}</span>
            </th>
            <template v-if="submission?.checks.ok">
              <td v-for="{ id: check, status } in submission.checks.value" :key="check">
                <button @click="opened = { name, at, check }"><StatusMark :status="status" /></button>
              </td>
              <td v-if="submission.checks.value.length < checks.length" />
            </template>
            <td v-else-if="submission" :colspan="checks.length" class="words fault">
              {{ REPORT.summary(submission) }}
            </td>
            <td v-else :colspan="checks.length" class="words" :class="files.ok ? 'muted' : 'fault'">
              {{ files.ok ? files.value.join(', ') : files.reason }}
            </td>
            <td class="score">
              {{ mark && (mark.needsLook ? 'Needs a look' : `${mark.score} / ${mark.outOf}`) }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="rows.length === 0" class="muted">Nobody needs a look.</p>
    <StudentReport v-if="opened" v-bind="opened" @close="opened = null" />
  </div>
</template>

<style scoped>
.lessons {
  flex: 1;
}

.scroller {
  overflow-x: auto;
}

table {
  width: 100%;
  min-width: 44rem;
  border-collapse: collapse;
  table-layout: fixed;
}

tbody tr {
  border-top: 1px solid var(--line);
}

th,
td {
  padding: 0.25rem 0.1rem;
  font-weight: inherit;
  text-align: center;
  overflow-wrap: anywhere;
}

thead th {
  color: var(--muted);
  vertical-align: bottom;
}

button:not(.link) {
  min-width: 1.5rem;
  min-height: 1.5rem;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
}

.link {
  text-align: left;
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

.upright {
  writing-mode: vertical-rl;
  rotate: 180deg;
}

.input {
  width: 100%;
  min-height: 1.6rem;
  padding: 0;
  text-align: center;
}

.input::-webkit-inner-spin-button {
  display: none;
}

.who {
  width: 22%;
}

.who,
.words {
  text-align: left;
}

.score {
  width: 6.2rem;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
