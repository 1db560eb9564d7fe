<script setup lang="ts">
import { computed } from 'vue';
import { plural } from '#engine';
import FileRemark from '../components/common/FileRemark.vue';
import MarkedFile from '../components/common/MarkedFile.vue';
import { vFocus } from '../composables/focus';
import { useBattleStore } from '../stores/battle';
import { useEditorStore } from '../stores/editor';
import { useFilesStore } from '../stores/files';

const files = useFilesStore();
const editor = useEditorStore();
const battle = useBattleStore();

const wholeFileProblems = computed(() => files.refused?.reading.problems.filter(({ line }) => line === null));
</script>

<template>
  <div v-if="files.refused" class="page">
    <div>
      <p class="eyebrow">File problem</p>
      <h1 v-focus class="file-name">{{ files.refused.name }} cannot be played yet</h1>
      <p class="muted">
        Riposte found {{ plural(files.refused.reading.problems.length, 'problem') }}. Nothing was loaded, and
        no results were touched.
      </p>
    </div>

    <div class="row">
      <button
        v-if="files.refused.reading.draft"
        class="button primary"
        @click="editor.open(files.refused.reading.draft, files.refused.file, files.refused.name)"
      >
        Repair in the editor
      </button>
      <button class="button" @click="files.read(files.refused.file)">Reload file</button>
      <button v-if="battle.view && battle.isUnderWay" class="button" @click="battle.resume(battle.view.id)">
        Resume battle
      </button>
    </div>

    <FileRemark
      v-for="(problem, index) in wholeFileProblems"
      :key="index"
      class="bad"
      :remark="problem"
      :file="files.refused.file"
      label="Problem"
    />
    <MarkedFile
      v-if="files.refused.reading.text"
      :text="files.refused.reading.text"
      :problems="files.refused.reading.problems"
      :file="files.refused.file"
    />
    <FileRemark
      v-for="(notice, index) in files.refused.reading.notices"
      :key="`notice ${index}`"
      :remark="notice"
      :file="files.refused.file"
      label="Notice"
    />
  </div>
</template>
