<script setup lang="ts">
import { shallowRef } from 'vue';
import { listed, plural } from '#engine/basics';
import type { ClassSummary } from '#engine/contract';
import { GAME_INFO } from '#engine/games';
import { SITES } from '#engine/marking';
import { useBridge } from '../../shell/bridge';
import { useNavigation } from '../../shell/routes';
import { useShellStore } from '../../shell/store';
import { vFocus } from '../../ui/focus';
import { useIntakeStore } from './intake';
import { useMarkingStore } from './store';

const bridge = useBridge();
const shell = useShellStore();
const marking = useMarkingStore();
const intake = useIntakeStore();
const { go } = useNavigation();

const classes = shallowRef<readonly ClassSummary[]>([]);
async function list(): Promise<void> {
  const titleOf = ({ about }: ClassSummary): string => (about.ok ? about.value.title : '');
  classes.value = (await bridge.ask('marking:classes')).sort((a, b) => titleOf(a).localeCompare(titleOf(b)));
}
void list();

async function begin(kind: 'file' | 'folder'): Promise<void> {
  if (await intake.begin(await bridge.ask('grading:choose', kind))) await go('class');
}

async function open(id: string): Promise<void> {
  if (await marking.open(id)) await go('class');
}

async function remove({ id, about }: ClassSummary): Promise<void> {
  const question = {
    title: `Delete ${about.ok ? about.value.title : 'this class'}?`,
    detail:
      'Riposte’s copy of the students’ work goes, with every verdict, mark and comment. Files that you saved among your results stay.',
    answers: ['Delete'],
  };
  if (!(await shell.ask(question))) return;
  await marking.deleteClass(id);
  await list();
}
</script>

<template>
  <div class="page">
    <div>
      <h1 v-focus>Mark a class</h1>
      <p class="muted">
        Riposte tests each student’s program, you have the last word, and the marks go back to your course’s
        site.
      </p>
    </div>
    <div class="panel row">
      <p class="lead small muted">
        Begin with the download from {{ listed(SITES, 'or') }}, or a folder with one entry for each student.
      </p>
      <button class="button primary" @click="begin('file')">Choose a zip…</button>
      <button class="button" @click="begin('folder')">Choose a folder…</button>
    </div>
    <ul v-if="classes.length > 0" class="stack" aria-label="Your classes">
      <li v-for="each in classes" :key="each.id" class="panel row">
        <template v-if="each.about.ok">
          <div class="lead">
            <p class="name">{{ each.about.value.title }}</p>
            <p class="small muted">
              {{ GAME_INFO[each.about.value.game].title }} · {{ each.about.value.done }} of
              {{ plural(each.about.value.students, 'student') }} marked
            </p>
          </div>
          <button class="button" :aria-label="`Open ${each.about.value.title}`" @click="open(each.id)">
            Open
          </button>
        </template>
        <p v-else class="lead">A class cannot be opened. {{ each.about.reason }}</p>
        <button class="button" @click="remove(each)">Delete…</button>
      </li>
    </ul>
  </div>
</template>
