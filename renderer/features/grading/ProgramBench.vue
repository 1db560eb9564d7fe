<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { nextStep, type Tested } from '#engine/grading';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import { useEditing } from '../editor/editing';
import { PANES, useWorkbenchStore } from './workbench';

// Most people never test a program, so the app starts without a terminal or a highlighter.
const SourceView = defineAsyncComponent(() => import('./SourceView.vue'));
const ProgramTerminal = defineAsyncComponent(() => import('./ProgramTerminal.vue'));

const { tested } = defineProps<{ tested: Tested | undefined }>();
const bench = useWorkbenchStore();
const { adopt } = useEditing();

const marked = computed(() => bench.asked ?? (tested?.ok ? nextStep(tested.value) : tested)?.where ?? []);
const notes = computed(() => [
  ...marked.value.flatMap((place) =>
    place.role
      ? {
          message: tested?.ok ? `This line ${place.role}.` : place.role,
          where: [place],
          isError: !tested?.ok,
        }
      : [],
  ),
  ...(tested?.remarks ?? []),
]);
</script>

<template>
  <section class="bench stack" aria-label="Your program">
    <div class="row spread">
      <ChoiceGroup v-model="bench.pane" label="Show" :choices="PANES" :name-of="String" />
      <button class="button" @click="bench.run">Run it myself</button>
    </div>
    <SourceView v-if="bench.pane === 'Source'" :sources="bench.subject?.sources ?? {}" :marked :notes />
    <template v-else>
      <label v-if="typeof bench.subject?.ownInput === 'string'" class="small">
        <input v-model="bench.usesOwnInput" type="checkbox" @change="bench.run" />
        Give it my own {{ bench.inputName }}, and not a sample
      </label>
      <ProgramTerminal />
    </template>
    <p v-if="bench.subject?.ownInput === null" class="small muted">
      There is no {{ bench.inputName }} beside it, so it is run with a sample.
      <button class="link" @click="adopt(bench.sample)">Make one in the editor</button>
    </p>
  </section>
</template>

<style scoped>
.bench {
  position: sticky;
  top: var(--space-3);
  height: max(22rem, 100vh - var(--above, 14rem));
}

.link {
  text-decoration: underline;
}
</style>
