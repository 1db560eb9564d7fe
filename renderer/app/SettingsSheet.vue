<script setup lang="ts">
import { SPEEDS, THEMES } from '#engine/storage';
import { useSettingsStore } from '../shell/settings';
import { useShellStore } from '../shell/store';
import { capitalised } from '../ui/words';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import PreferenceSwitch from '../ui/PreferenceSwitch.vue';

const settings = useSettingsStore();
const shell = useShellStore();
</script>

<template>
  <ModalDialog title="Settings">
    <div class="field">
      <span>Theme</span>
      <ChoiceGroup
        label="Theme"
        :choices="THEMES"
        :name-of="capitalised"
        :model-value="settings.preferences.theme"
        @update:model-value="(theme) => settings.prefer({ theme })"
      />
    </div>
    <div class="field">
      <span>Speed of animations and of the computer’s moves</span>
      <ChoiceGroup
        label="Speed"
        :choices="SPEEDS"
        :name-of="capitalised"
        :model-value="settings.preferences.speed"
        @update:model-value="(speed) => settings.prefer({ speed })"
      />
    </div>
    <div class="field">
      <PreferenceSwitch of="sound" label="Sound" />
      <PreferenceSwitch of="chart" label="Chart of the chance to win" />
      <PreferenceSwitch of="hints" label="Hints: the chance on each action" />
      <PreferenceSwitch of="forecasts" label="Outcomes on a Final Fight roster" />
    </div>
    <p><button class="link" @click="shell.sheet = 'about'">About Riposte</button></p>
  </ModalDialog>
</template>
