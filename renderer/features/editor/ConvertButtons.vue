<script setup lang="ts">
import { computed } from 'vue';
import { GAME_INFO, gameOf, GAMES, type Scenario } from '#engine/games';
import { useEditing } from './editing';

const props = defineProps<{ scenario: Scenario }>();
const editing = useEditing();
const conversions = computed(() => GAMES.flatMap((game) => GAME_INFO[game].convert?.(props.scenario) ?? []));
</script>

<template>
  <button
    v-for="converted in conversions"
    :key="converted.game"
    class="button"
    @click="editing.adopt(converted)"
  >
    Convert to {{ gameOf(converted).title }}
  </button>
</template>
