<script setup lang="ts">
import { draftOf, GAME_INFO } from '#engine';
import FileRemark from '../components/common/FileRemark.vue';
import BoutSetup from '../components/setup/BoutSetup.vue';
import RosterSetup from '../components/setup/RosterSetup.vue';
import { vFocus } from '../composables/focus';
import { useEditorStore } from '../stores/editor';
import { useSettingsStore } from '../stores/settings';
import { useSetupStore, type Source } from '../stores/setup';
import { displayName } from '../words';

const setup = useSetupStore();
const settings = useSettingsStore();
const editor = useEditorStore();

function subtitleOf({ scenario }: Source): string {
  const { title } = GAME_INFO[scenario.game];
  return scenario.game === 'skirmish' ? `${title} at ${displayName(scenario.location)}` : title;
}
</script>

<template>
  <div v-if="setup.source" class="page">
    <div class="page-head">
      <div class="titles">
        <p class="eyebrow clipped">{{ subtitleOf(setup.source) }}</p>
        <h1 v-focus :class="{ 'file-name': setup.source.file !== null }">{{ setup.source.title }}</h1>
      </div>
      <button
        class="button"
        @click="editor.open(draftOf(setup.source.scenario), setup.source.file, setup.source.title)"
      >
        Edit
      </button>
    </div>

    <FileRemark
      v-for="(notice, index) in setup.source.notices"
      :key="index"
      :remark="notice"
      :file="setup.source.file"
      label="Notice"
    />

    <RosterSetup v-if="setup.source.scenario.game === 'final-fight'" :roster="setup.source.scenario" />
    <BoutSetup v-else :bout="setup.source.scenario" />

    <div class="start">
      <p class="small muted clipped" :title="settings.resultsFolder">
        Results go to {{ settings.resultsFolder }}
      </p>
      <button class="link small" @click="settings.chooseFolder()">Change folder…</button>
      <button class="button primary large" :disabled="!setup.isReady" @click="setup.start">
        Start battle
      </button>
    </div>
  </div>
</template>

<style scoped>
.page {
  gap: 1rem;
  padding-bottom: 0;
}

.titles {
  flex: 1;
  min-width: 0;
}

.start {
  position: sticky;
  bottom: 0;
  display: flex;
  gap: 0.9rem;
  align-items: center;
  margin-top: auto;
  padding: 0.9rem 0;
  border-top: 1px solid var(--line);
  background: var(--ground);
}

.primary {
  margin-left: auto;
}
</style>
