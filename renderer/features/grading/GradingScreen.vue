<script setup lang="ts">
import { computed, watch } from 'vue';
import { success } from '#engine/basics';
import { GAME_INFO } from '#engine/games';
import { EXERCISES, REPORT } from '#engine/grading';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import ProgramBench from './ProgramBench.vue';
import ProgramReport from './ProgramReport.vue';
import { vFocus } from '../../ui/focus';
import type { Routes } from '../../shell/routes';
import { useTask } from '../../shell/slow-work';
import { useGradingStore } from './store';
import { useWorkbenchStore } from './workbench';

const { program } = defineProps<Routes['grading']>();
const grading = useGradingStore();
const bench = useWorkbenchStore();
if (program && program !== grading.program) grading.program = program;
else void grading.resume();
void useTask().start(grading.attend);

watch(
  () => grading.texts,
  (texts) => {
    bench.open(texts && { ...texts, game: grading.game, inputName: grading.exercise.files.input });
  },
  { immediate: true },
);

const mayNeedKeys = computed(
  () =>
    grading.keysEntry !== '' ||
    grading.results.some(({ id, status }) => id !== 'ending' && status === 'not-checked'),
);

const status = computed(() => {
  if (grading.stage === 'ready') return 'What will be checked';
  if (grading.tested?.ok === false) return 'It could not be tested.';
  if (grading.hasVerdicts) return REPORT.summary({ name: '', checks: success(grading.results) });
  if (grading.stage === 'cancelled') return 'Testing was stopped.';
  return grading.checks.length === 0 ? 'Building and starting…' : 'Testing…';
});
</script>

<template>
  <div class="page" :class="{ wide: grading.texts }">
    <div>
      <h1 v-focus>Test a program</h1>
      <p v-if="!grading.texts" class="muted">
        Riposte plays your own program many times over, and tells you what to do next.
      </p>
    </div>

    <div class="columns grid">
      <div class="panel stack setup">
        <ChoiceGroup
          v-model="grading.game"
          label="Game"
          :choices="EXERCISES"
          :name-of="(game) => GAME_INFO[game].title"
        />
        <div class="program stack">
          <strong v-if="grading.program">{{ grading.program.name }}</strong>
          <p v-if="!grading.texts" class="small muted">
            Drop a .cpp file, a project’s folder, a zip or a built program here.
          </p>
          <div class="row">
            <button class="button" @click="grading.choose('file')">Choose a file…</button>
            <button class="button" @click="grading.choose('folder')">Choose a folder…</button>
          </div>
        </div>
        <label v-if="grading.exercise.takesKeys && (!grading.texts || mayNeedKeys)" class="field">
          <span>The menu’s keys, if they are not found</span>
          <input
            v-model="grading.keysEntry"
            class="input"
            placeholder="a, s, p"
            :aria-invalid="grading.keys === undefined"
          />
        </label>
        <p v-if="grading.isNative || grading.program?.isBuilt" class="callout bad small">
          A built program runs outside the sandbox, with your own rights, as if you had started it yourself.
          Test only what you trust.
        </p>
        <p v-else-if="!grading.texts" class="small muted">
          Sources are built and run in a sandbox, where they cannot reach your files. You need no compiler.
        </p>
        <button
          class="button primary"
          :class="{ large: !grading.texts }"
          :disabled="!grading.canTest"
          :aria-disabled="grading.stage === 'running'"
          @click="grading.stage === 'running' || grading.test()"
        >
          {{ grading.stage === 'ready' ? 'Run the tests' : 'Test again' }}
        </button>
      </div>

      <div class="stack">
        <div class="status row">
          <p class="grow" role="status" aria-label="Testing">{{ status }}</p>
          <span
            v-for="(checks, change) in grading.changes"
            v-show="checks.length > 0"
            :key="change"
            class="small muted"
          >
            {{ checks.length }} {{ change }}
          </span>
          <template v-if="grading.stage === 'running'">
            <progress :value="grading.checks.length" :max="grading.expected.length" aria-label="Progress" />
            <button class="button" @click="grading.cancel">Cancel</button>
          </template>
          <button v-else-if="grading.tested" class="button" @click="grading.save">Save the report</button>
        </div>
        <ProgramReport />
        <p class="small muted">
          {{ REPORT.notCovered
          }}<template v-if="grading.texts"> After the first test, each save tests again.</template>
        </p>
      </div>
      <ProgramBench v-if="grading.texts" :tested="grading.tested" />
    </div>
  </div>
</template>

<style scoped>
.columns {
  --least: 22rem;
  align-items: start;
}

/* With a source to show, the choices shrink to a bar above the verdicts and the source. */
.wide .setup,
.wide .program {
  flex-flow: row wrap;
  align-items: center;
}

.wide .setup {
  grid-column: 1 / -1;
}

.wide .program {
  flex: 1;
  justify-content: end;
}

.wide .columns {
  --least: max(22rem, 40%);
}

.status {
  min-height: 2.3rem;
}
</style>
