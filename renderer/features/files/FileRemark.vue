<script setup lang="ts">
import type { FileId } from '#engine/contract';
import { GAME_INFO, GAMES } from '#engine/games';
import type { Remark } from '#engine/text';
import { useOpening } from './opening';

defineProps<{ remark: Remark; file: FileId | null; label: string }>();
const opening = useOpening();
</script>

<template>
  <div class="callout row">
    <p class="lead">
      <strong>{{ label }}{{ remark.line === null ? '' : ` on line ${remark.line}` }}:</strong>
      {{ remark.message }}
    </p>
    <template v-if="file !== null">
      <button
        v-for="game in GAMES.filter((each) => remark.offers?.includes(each))"
        :key="game"
        class="button"
        @click="opening.read(file, { game })"
      >
        Read as a {{ GAME_INFO[game].title }}
      </button>
    </template>
  </div>
</template>
