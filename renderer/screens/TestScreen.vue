<script setup lang="ts">
import { computed } from 'vue';
import { GAME_INFO, REPORT } from '#engine';
import ChoiceGroup from '../components/common/ChoiceGroup.vue';
import CheckList from '../components/lab/CheckList.vue';
import ClassTable from '../components/lab/ClassTable.vue';
import { vFocus } from '../composables/focus';
import type { Routes } from '../routes';
import { EXERCISES, useLabStore } from '../stores/lab';

const { program } = defineProps<Routes['test']>();
const lab = useLabStore();
if (program && program.id !== lab.program?.id)
  Object.assign(lab, { program, isClass: lab.isClass && program.isFolder });

const AUDIENCES = ['One program', 'A whole class'] as const;
const checks = computed(() => lab.exercise?.checks ?? []);
const only = computed(() => (lab.isClass ? undefined : lab.submissions[0]));

const status = computed(() => {
  if (lab.stage === 'cancelled') return 'Testing was stopped.';
  if (lab.stage === 'ready') return '';
  if (lab.isClass)
    return `${lab.submissions.length} of ${lab.total} tested; ${lab.submissions.filter(REPORT.hasPassed).length} passed every check.`;
  if (only.value) return only.value.checks.ok ? REPORT.summary(only.value) : 'It could not be tested.';
  return lab.checks.length === 0 ? 'Building and starting…' : 'Testing…';
});
</script>

<template>
  <div class="page">
    <div>
      <h1 v-focus>Test a program</h1>
      <p class="muted">Riposte plays your own program many times over, and tells you which rules it keeps.</p>
    </div>

    <div class="columns">
      <div class="panel stack">
        <ChoiceGroup
          v-model="lab.game"
          label="Game"
          :choices="EXERCISES"
          :name-of="(game) => GAME_INFO[game].title"
        />
        <ChoiceGroup
          label="What to test"
          :choices="AUDIENCES"
          :name-of="String"
          :model-value="AUDIENCES[lab.isClass ? 1 : 0]"
          @update:model-value="(chosen) => (lab.isClass = chosen === AUDIENCES[1])"
        />
        <div class="chosen stack">
          <strong v-if="lab.program">{{ lab.program.name }}</strong>
          <p class="small muted">
            {{
              lab.isClass
                ? 'Drop a folder here, with one file or folder in it for each student.'
                : 'Drop a .cpp file, a folder of sources or a built program here.'
            }}
          </p>
          <div class="row">
            <button v-if="!lab.isClass" class="button" @click="lab.choose('file')">Choose a file…</button>
            <button class="button" @click="lab.choose('folder')">Choose a folder…</button>
          </div>
        </div>
        <label v-if="lab.exercise?.takesKeys" class="field">
          <span>The menu’s three keys, if not 1, 2, 3</span>
          <input
            v-model="lab.keysEntry"
            class="input"
            placeholder="a, s, p"
            :aria-invalid="lab.keys === undefined"
          />
        </label>
        <p class="callout small">
          A program runs with your own rights, as if you had started it yourself. Riposte is no sandbox, so
          test only what you trust.
        </p>
        <button
          class="button primary large"
          :disabled="!lab.canTest"
          :aria-disabled="lab.stage === 'running'"
          @click="lab.test"
        >
          {{ lab.stage === 'ready' ? 'Run the tests' : 'Test again' }}
        </button>
      </div>

      <div class="stack">
        <div class="status row">
          <p role="status" aria-label="Testing">{{ status || 'What will be checked' }}</p>
          <template v-if="lab.stage === 'running'">
            <progress
              :value="lab.isClass ? lab.submissions.length : lab.checks.length"
              :max="lab.isClass ? lab.total : checks.length"
              aria-label="Progress"
            />
            <button class="button" @click="lab.cancel">Cancel</button>
          </template>
          <button v-else-if="lab.stage === 'done'" class="button" @click="lab.saveReport">
            Save the report
          </button>
        </div>
        <template v-if="only && !only.checks.ok">
          <pre class="callout bad small">{{ only.checks.reason }}</pre>
          <p v-if="only.checks.cause === 'no-compiler'">
            <button class="button" @click="lab.choose('file')">Choose a built program…</button>
          </p>
        </template>
        <ClassTable
          v-else-if="lab.isClass && lab.submissions.length > 0"
          :checks="checks"
          :submissions="lab.submissions"
        />
        <CheckList v-else :checks="checks" :results="only?.checks.ok ? only.checks.value : lab.checks" />
        <p class="small muted">{{ REPORT.notCovered }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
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

pre {
  font-family: var(--mono);
  white-space: pre-wrap;
}

@media (max-width: 780px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
