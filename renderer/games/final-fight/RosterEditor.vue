<script setup lang="ts">
import type { RosterDraft } from '#engine/games/final-fight';
import RosterForm from './RosterForm.vue';
import RosterTuning from './RosterTuning.vue';

defineProps<{ draft: RosterDraft }>();
defineSlots<{ preview(): unknown }>();
</script>

<template>
  <div class="stack"><RosterForm :draft="draft" /></div>
  <div class="stack"><RosterTuning /><slot name="preview" /></div>
</template>
