<script setup lang="ts">
import { shallowRef } from 'vue';
import { REPORT, type CheckResult, type Submission } from '#engine';
import ModalDialog from '../common/ModalDialog.vue';
import CheckList from './CheckList.vue';
import StatusMark from './StatusMark.vue';

defineProps<{
  checks: readonly Pick<CheckResult, 'id' | 'title' | 'rule'>[];
  submissions: readonly Submission[];
}>();
const opened = shallowRef<Submission | null>(null);
</script>

<template>
  <div class="panel">
    <table class="small" aria-label="The class">
      <thead>
        <tr>
          <th scope="col" class="who">Submission</th>
          <th v-for="{ id } in checks" :key="id" scope="col">
            <span>{{ id }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="submission in submissions" :key="submission.name">
          <th scope="row" class="who">
            <button class="link clipped" @click="opened = submission">{{ submission.name }}</button>
          </th>
          <template v-if="submission.checks.ok">
            <td v-for="{ id, status } in submission.checks.value" :key="id">
              <StatusMark :status="status" />
            </td>
          </template>
          <td v-else :colspan="checks.length" class="fault">{{ REPORT.summary(submission) }}</td>
        </tr>
      </tbody>
    </table>
    <ModalDialog v-if="opened" :title="opened.name" @close="opened = null">
      <CheckList v-if="opened.checks.ok" :checks="checks" :results="opened.checks.value" />
      <pre v-else class="callout bad small">{{ opened.checks.reason }}</pre>
    </ModalDialog>
  </div>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

tbody tr {
  border-top: 1px solid var(--line);
}

th,
td {
  padding: 0.2rem 0;
  font-weight: inherit;
  text-align: center;
}

thead th {
  color: var(--muted);
  vertical-align: bottom;
}

thead span {
  writing-mode: vertical-rl;
  rotate: 180deg;
}

.who {
  width: 30%;
  text-align: left;
}

button {
  max-width: 100%;
}

pre {
  white-space: pre-wrap;
}
</style>
