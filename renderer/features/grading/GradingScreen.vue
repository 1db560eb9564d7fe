<script setup lang="ts">
import { computed } from 'vue';
import { plural, success } from '#engine/basics';
import { GAME_INFO } from '#engine/games';
import { EXERCISES, REPORT } from '#engine/grading';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import ClassTable from './ClassTable.vue';
import NotTested from './NotTested.vue';
import ProgramBench from './ProgramBench.vue';
import ProgramReport from './ProgramReport.vue';
import { vFocus } from '../../ui/focus';
import type { Routes } from '../../shell/routes';
import { useTask } from '../../shell/slow-work';
import { useGradingStore } from './store';
import { useWorkbenchStore } from './workbench';

const { program } = defineProps<Routes['grading']>();
const grading = useGradingStore();
if (program && program !== grading.program) void grading.take(program);
void useTask().start(grading.attend);

const AUDIENCES = ['One program', 'A whole class'] as const;
const bench = useWorkbenchStore();
const only = computed(() => (grading.isClass ? undefined : grading.submissions[0]));
const students = computed(() =>
  grading.isClass && grading.students?.ok ? grading.students.value.students : [],
);
const tested = computed(() => grading.submissions.filter((each) => each !== undefined));
const leftOut = computed(() =>
  grading.isClass && grading.students?.ok ? grading.students.value.leftOut : [],
);
const mayNeedKeys = computed(
  () =>
    grading.keysEntry !== '' ||
    grading.results.some(({ id, status }) => id !== 'ending' && status === 'not-checked'),
);
const hasOwnRights = computed(() => !grading.isClass && (grading.isNative || grading.program?.isBuilt));

const status = computed(() => {
  if (grading.stage === 'ready')
    return students.value.length > 0
      ? `${plural(students.value.length, 'student')} found. Nothing has run yet.`
      : 'What will be checked';
  const stopped = grading.stage === 'cancelled' ? 'Testing was stopped. ' : '';
  if (grading.isClass)
    return `${stopped}${tested.value.length} of ${students.value.length} tested; ${tested.value.filter(REPORT.hasPassed).length} passed every check.`;
  if (only.value) return only.value.checks.ok ? REPORT.summary(only.value) : 'It could not be tested.';
  if (grading.hasVerdicts) return REPORT.summary({ name: '', checks: success(grading.results) });
  return stopped || (grading.checks.length === 0 ? 'Building and starting…' : 'Testing…');
});
</script>

<template>
  <div class="page" :class="{ wide: students.length > 0 || bench.texts, working: bench.texts }">
    <div>
      <h1 v-focus>Test a program</h1>
      <p v-if="!bench.texts" class="muted">
        Riposte plays your own program many times over, and tells you which rules it keeps.
      </p>
    </div>

    <div class="columns">
      <div class="panel stack setup">
        <ChoiceGroup
          v-model="grading.game"
          label="Game"
          :choices="EXERCISES"
          :name-of="(game) => GAME_INFO[game].title"
        />
        <ChoiceGroup
          v-if="!bench.texts || grading.stage === 'ready'"
          label="What to test"
          :choices="AUDIENCES"
          :name-of="String"
          :model-value="AUDIENCES[grading.isClass ? 1 : 0]"
          @update:model-value="(chosen) => grading.setAudience(chosen === AUDIENCES[1])"
        />
        <div class="chosen stack">
          <strong v-if="grading.program">{{ grading.program.name }}</strong>
          <p v-if="!bench.texts" class="small muted">
            {{
              grading.isClass
                ? 'Drop the download from Canvas, Moodle, Blackboard or Brightspace here, or a folder with one entry for each student.'
                : 'Drop a .cpp file, a project’s folder, a zip or a built program here.'
            }}
          </p>
          <div class="row">
            <button class="button" @click="grading.choose('file')">
              Choose a {{ grading.isClass ? 'zip' : 'file' }}…
            </button>
            <button class="button" @click="grading.choose('folder')">Choose a folder…</button>
          </div>
        </div>
        <label v-if="grading.exercise.takesKeys && (!bench.texts || mayNeedKeys)" class="field">
          <span>The menu’s keys, if they are not found</span>
          <input
            v-model="grading.keysEntry"
            class="input"
            placeholder="a, s, p"
            :aria-invalid="grading.keys === undefined"
          />
        </label>
        <p v-if="hasOwnRights" class="callout bad small">
          A built program runs outside the sandbox, with your own rights, as if you had started it yourself.
          Test only what you trust.
        </p>
        <p v-else-if="!bench.texts" class="small muted">
          Sources are built and run in a sandbox, where they cannot reach your files. You need no compiler.
          <template v-if="!grading.isClass">After the first test, each save tests again.</template>
        </p>
        <button
          class="button primary"
          :class="{ large: !bench.texts }"
          :disabled="!grading.canTest"
          :aria-disabled="grading.stage === 'running'"
          @click="grading.stage === 'running' || grading.test()"
        >
          {{ grading.stage === 'ready' ? 'Run the tests' : 'Test again' }}
        </button>
      </div>

      <div class="stack">
        <div class="status row">
          <p role="status" aria-label="Testing">{{ status }}</p>
          <span
            v-for="(checks, change) in grading.changes"
            v-show="checks.length > 0"
            :key="change"
            class="small muted"
          >
            {{ checks.length }} {{ change }}
          </span>
          <template v-if="grading.stage === 'running'">
            <progress
              :value="grading.isClass ? tested.length : grading.checks.length"
              :max="grading.isClass ? students.length : grading.expected.length"
              aria-label="Progress"
            />
            <button class="button" @click="grading.cancel">Cancel</button>
          </template>
          <template v-else-if="tested.length > 0">
            <button class="button" @click="grading.save('report')">
              Save the {{ grading.isClass ? 'marks' : 'report' }}
            </button>
            <button v-if="grading.isClass" class="button" @click="grading.save('feedback')">
              Save feedback
            </button>
          </template>
        </div>
        <NotTested
          v-if="grading.isClass && grading.students?.ok === false"
          :reason="grading.students.reason"
        />
        <ClassTable v-else-if="students.length > 0" />
        <ProgramReport v-else />
        <details v-if="leftOut.length > 0" class="small">
          <summary>Left out of the download: {{ leftOut.length }}</summary>
          <p v-for="{ entry, reason } in leftOut" :key="entry">
            {{ entry }}. <span class="muted">{{ reason }}</span>
          </p>
        </details>
        <p class="small muted">
          {{ REPORT.notCovered
          }}<template v-if="bench.texts"> After the first test, each save tests again.</template>
        </p>
      </div>
      <ProgramBench v-if="bench.texts" />
    </div>
  </div>
</template>

<style scoped>
.wide {
  max-width: 90rem;
}

.columns {
  display: grid;
  grid-template-columns: 20rem minmax(0, 1fr);
  gap: 1.25rem;
  align-items: start;
}

.chosen {
  padding: 1rem;
  border: 1px dashed var(--edge);
  border-radius: var(--radius);
  background: var(--well);
  overflow-wrap: anywhere;
}

/* With a source to show, the choices shrink to a bar above the verdicts and the source. */
.working .columns {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  row-gap: 0.75rem;
}

.working .setup,
.working .chosen {
  display: flex;
  flex-flow: row wrap;
  align-items: center;
}

.working .setup {
  grid-column: 1 / -1;
  padding: 0.6rem 0.8rem;
}

.working .chosen {
  flex: 1;
  justify-content: end;
  padding: 0;
  border: 0;
  background: none;
}

.status {
  min-height: 2.3rem;
}

.status p {
  flex: 1;
  font-weight: 600;
}

progress {
  width: 10rem;
}

@media (max-width: 780px) {
  .columns,
  .working .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
