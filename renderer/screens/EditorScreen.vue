<script setup lang="ts">
import { GAME_INFO, GAMES } from '#engine';
import BoutForm from '../components/editor/BoutForm.vue';
import BoutTuning from '../components/editor/BoutTuning.vue';
import FilePreview from '../components/editor/FilePreview.vue';
import RosterForm from '../components/editor/RosterForm.vue';
import RosterTuning from '../components/editor/RosterTuning.vue';
import { vFocus } from '../composables/focus';
import { useEditorStore } from '../stores/editor';

const editor = useEditorStore();
</script>

<template>
  <div class="page">
    <div class="page-head">
      <div class="titles">
        <p class="eyebrow">
          {{ GAME_INFO[editor.draft.game].title }} editor{{ editor.isUnsaved ? ' · unsaved changes' : '' }}
        </p>
        <h1 v-focus :class="{ 'file-name': editor.file !== null }">{{ editor.title }}</h1>
      </div>
      <div class="row small">
        <button v-for="game in GAMES" :key="game" class="link" @click="editor.create(game)">
          New {{ GAME_INFO[game].title }}
        </button>
      </div>
      <div class="row">
        <button class="button" :disabled="!editor.scenario" @click="editor.save(false)">Save</button>
        <button class="button" :disabled="!editor.scenario" @click="editor.save(true)">Save As…</button>
        <button class="button primary" :disabled="!editor.scenario" @click="editor.play">Play this</button>
      </div>
    </div>

    <div class="columns">
      <template v-if="editor.draft.game === 'final-fight'">
        <div class="stack"><RosterForm :draft="editor.draft" /></div>
        <div class="stack">
          <RosterTuning :roster="editor.scenario?.game === 'final-fight' ? editor.scenario : null" />
          <FilePreview :text="editor.text" />
        </div>
      </template>
      <template v-else>
        <div class="stack">
          <BoutForm :draft="editor.draft" />
          <FilePreview :text="editor.text" />
        </div>
        <div class="stack"><BoutTuning :draft="editor.draft" /></div>
      </template>
    </div>
  </div>
</template>

<style scoped>
.page,
.columns,
.stack {
  gap: 1rem;
}

.titles {
  flex: 1 1 14rem;
}

.row.small {
  column-gap: 1rem;
}

.columns {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 8fr) minmax(0, 5fr);
}

@media (max-width: 780px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
