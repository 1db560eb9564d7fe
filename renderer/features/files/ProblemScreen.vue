<script setup lang="ts">
import { plural } from '#engine/basics';
import ColumnChooser from './ColumnChooser.vue';
import FileRemark from './FileRemark.vue';
import MarkedFile from './MarkedFile.vue';
import { vFocus } from '../../ui/focus';
import { useEditing } from '../editor/editing';
import { useFighting } from '../battle/fighting';
import { useOpening } from './opening';
import type { Routes } from '../../shell/routes';
import { useBattleStore } from '../battle/store';

const { refused } = defineProps<Routes['problem']>();
const { file, name, problems, notices, text, columns, canRepair } = refused;
const battle = useBattleStore();
const opening = useOpening();
const editing = useEditing();
const fighting = useFighting();
</script>

<template>
  <div class="page">
    <div>
      <p class="eyebrow">File problem</p>
      <h1 v-focus class="file-name">{{ name }} cannot be played yet</h1>
      <p class="muted">
        Riposte found {{ plural(problems.length, 'problem') }}. Nothing was loaded, and no results were
        touched.
      </p>
    </div>

    <div class="row">
      <button v-if="canRepair" class="button primary" @click="editing.repair(file)">
        Repair in the editor
      </button>
      <ColumnChooser v-if="columns" :columns="columns" :file="file" :is-primary="!canRepair" />
      <button class="button" @click="opening.read(file)">Reload file</button>
      <button v-if="battle.view && battle.isUnderWay" class="button" @click="fighting.resume(battle.view.id)">
        Resume battle
      </button>
    </div>

    <FileRemark
      v-for="(problem, index) in problems.filter(({ line }) => line === null)"
      :key="index"
      class="bad"
      :remark="problem"
      :file="file"
      label="Problem"
    />
    <MarkedFile v-if="text" :text="text" :problems="problems" :file="file" />
    <FileRemark
      v-for="(notice, index) in notices"
      :key="`notice ${index}`"
      :remark="notice"
      :file="file"
      label="Notice"
    />
  </div>
</template>
