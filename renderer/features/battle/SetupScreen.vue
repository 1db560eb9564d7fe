<script setup lang="ts">
import { shallowRef } from 'vue';
import { gameOf } from '#engine/games';
import ColumnChooser from '../files/ColumnChooser.vue';
import FileRemark from '../files/FileRemark.vue';
import ConvertButtons from '../editor/ConvertButtons.vue';
import { vFocus } from '../../ui/focus';
import { useEditing } from '../editor/editing';
import { useFighting } from './fighting';
import { useOpening } from '../files/opening';
import { screensOf } from '../../games';
import type { BattleSetup } from '../../games/game';
import type { Routes } from '../../shell/routes';
import { useSettingsStore } from '../../shell/settings';
import { placeOf } from '../../ui/words';

const { offer } = defineProps<Routes['setup']>();
const settings = useSettingsStore();
const opening = useOpening();
const editing = useEditing();
const fighting = useFighting();
const plan = shallowRef<BattleSetup | null>(null);
const subtitle = [gameOf(offer.scenario).title, placeOf(offer.scenario)].filter(Boolean).join(' at ');

async function start(): Promise<void> {
  if (plan.value) await fighting.start(offer, plan.value);
}
</script>

<template>
  <div class="page">
    <div class="page-head">
      <div class="grow">
        <p class="eyebrow clipped">{{ subtitle }}</p>
        <h1 v-focus :class="{ 'file-name': offer.file !== null }">{{ offer.title }}</h1>
      </div>
      <div class="row">
        <ColumnChooser
          v-if="offer.columns && offer.file !== null"
          :columns="offer.columns"
          :file="offer.file"
        />
        <ConvertButtons :scenario="offer.scenario" />
        <button class="button" @click="editing.edit({ ...offer, places: plan?.places })">Edit</button>
      </div>
    </div>

    <FileRemark
      v-for="(notice, index) in offer.notices"
      :key="index"
      :remark="notice"
      :file="offer.file"
      label="Notice"
    />

    <component
      :is="screensOf(offer.scenario).Setup"
      v-model:plan="plan"
      :offer="offer"
      :views="screensOf(offer.scenario)"
      v-on="gameOf(offer.scenario).roster ? { start } : {}"
    />

    <p v-if="offer.pitfalls?.length" class="small muted">
      A plain C++ program written for the exercise may trip on this file: {{ offer.pitfalls.join('; ') }}.
      <button class="link" @click="opening.savePlainCopy(offer)">Save a plain copy…</button>
    </p>

    <div class="start inline">
      <p class="small muted clipped" :title="settings.resultsFolder">
        Results go to {{ settings.resultsFolder }}
      </p>
      <button class="link small" @click="settings.chooseFolder()">Change folder…</button>
      <button class="button primary large" :disabled="!plan" @click="start">Start battle</button>
    </div>
  </div>
</template>

<style scoped>
.start {
  position: sticky;
  z-index: 3;
  bottom: 0;
  margin: auto 0 calc(var(--space-4) * -1);
  padding: var(--space-2) 0;
  border-top: 1px solid var(--line);
  background: var(--ground);
}

.primary {
  margin-left: auto;
}
</style>
