<script setup lang="ts">
import { SIDES, type DraftOf } from '#engine';
import FieldGroup from '../../components/editor/FieldGroup.vue';
import TuningPanel from '../../components/editor/TuningPanel.vue';
import ChampionForm from './ChampionForm.vue';
import MoveFindings from './MoveFindings.vue';

defineProps<{ draft: DraftOf<'arena'> }>();
defineSlots<{ preview(): unknown }>();
</script>

<template>
  <div class="stack">
    <div class="panel">
      <FieldGroup legend="Arena" :fields="[{ label: 'Location', cell: draft.location, kind: 'name' }]" />
    </div>
    <ChampionForm v-for="side in SIDES" :key="side" :champion="draft.fighters[side]" :side="side" />
    <details>
      <summary class="small">The file, as it will be saved</summary>
      <slot name="preview" />
    </details>
  </div>
  <div class="stack">
    <TuningPanel v-slot="{ study }" :fighters="draft.fighters"
      ><MoveFindings :draft="draft" :study="study"
    /></TuningPanel>
  </div>
</template>
