<script setup lang="ts">
import { onKeyStroke, useIntervalFn } from '@vueuse/core';
import { GAME_INFO, gameOf, GAMES } from '#engine/games';
import ConvertButtons from './ConvertButtons.vue';
import FilePreview from './FilePreview.vue';
import { vFocus } from '../../ui/focus';
import { useEditing } from './editing';
import { useSaving } from './saving';
import { screensOf } from '../../games';
import { useDraftStore } from './draft';
import { useEditorStore } from './store';
import { useShellStore } from '../../shell/store';

const LOOK_AT_FILE_MS = 1500;
const LISTED_DOUBTS = 5;

const editor = useEditorStore();
const work = useDraftStore();
const shell = useShellStore();
const saving = useSaving();
const editing = useEditing();

useIntervalFn(editor.checkFile, LOOK_AT_FILE_MS, { immediateCallback: true });

// A field's own undo would know nothing of the other fields, or of the buttons.
onKeyStroke(['z', 'Z', 'y'], (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || shell.isCovered) return;
  event.preventDefault();
  work.travel(event.shiftKey || event.key === 'y' ? 'redo' : 'undo');
});
</script>

<template>
  <div class="page wide">
    <div class="page-head">
      <div class="top row small">
        <p class="eyebrow grow">
          {{ gameOf(work.draft).title }} editor{{ editor.isUnsaved ? ' · unsaved changes' : '' }}
        </p>
        <button v-for="game in GAMES" :key="game" class="link" @click="editing.create(game)">
          New {{ GAME_INFO[game].title }}
        </button>
      </div>
      <h1
        v-focus
        class="lead clipped"
        :title="editor.title"
        :class="{ 'file-name': editor.source.file !== null }"
      >
        {{ editor.title }}
      </h1>
      <div class="row">
        <button class="link small" :aria-disabled="!work.canUndo" data-repeats @click="work.travel('undo')">
          Undo
        </button>
        <button class="link small" :aria-disabled="!work.canRedo" data-repeats @click="work.travel('redo')">
          Redo
        </button>
        <ConvertButtons v-if="work.scenario" :scenario="work.scenario" />
        <button class="button" :disabled="work.isSettled && !work.scenario" @click="saving.save(false)">
          Save
        </button>
        <button class="button" :disabled="work.isSettled && !work.scenario" @click="saving.save(true)">
          Save As…
        </button>
        <button class="button primary" :disabled="work.isSettled && !work.scenario" @click="editing.play">
          Play this
        </button>
      </div>
    </div>

    <div v-if="editor.isStale" class="callout row" role="alert">
      <p class="lead">Another program has changed {{ editor.title }}.</p>
      <button class="button" @click="editing.reload">Reload</button>
    </div>
    <div v-for="(cell, index) in work.doubted.slice(0, LISTED_DOUBTS)" :key="index" class="callout bad row">
      <p class="lead">
        <strong>In doubt, from line {{ cell.line }}:</strong> {{ work.faultOf(cell) }}
      </p>
      <button class="button" @click="work.setText(cell, cell.text)">Keep as shown</button>
    </div>

    <div class="panes">
      <component :is="screensOf(work.draft).Editor" :draft="work.draft">
        <template #preview><FilePreview :text="editor.text" /></template>
      </component>
    </div>
  </div>
</template>

<style scoped>
.page {
  gap: var(--space-3);
  height: 100%;
}

.page-head {
  row-gap: 0;
}

.top {
  width: 100%;
}

/* Each pane scrolls by itself, so the answers stay in sight while a number is typed. */
.panes {
  display: flex;
  flex: 1 1 0;
  gap: var(--space-3);
  min-height: 16rem;
}

.panes > :deep(*) {
  flex: 3 1 0;
  overflow-y: auto;
}

.panes > :deep(:last-child) {
  flex-grow: 2.2;
}

@media (max-width: 780px) {
  .page {
    height: auto;
  }

  .panes,
  .panes > :deep(*) {
    flex: none;
    flex-direction: column;
  }
}
</style>
