<script setup lang="ts">
import { computed, useId } from 'vue';
import { checkDraft } from '#engine/files';
import { PLAYER, type MonsterDraft } from '#engine/games/final-fight';
import FightForecast from './FightForecast.vue';
import CellInput from '../../features/editor/CellInput.vue';

const props = defineProps<{ monster: MonsterDraft; index: number; count: number }>();
defineEmits<{ move: [by: -1 | 1]; remove: [] }>();

const STATS = { hp: 'Health', attack: 'Attack', defense: 'Defense' } as const;
const noteId = useId();

/** Checked alone, so that each row has its forecast whatever is wrong with the others. */
const checked = computed(() => checkDraft({ game: 'final-fight', monsters: [props.monster] }));
const character = computed(() =>
  checked.value.ok && checked.value.scenario.game === 'final-fight'
    ? checked.value.scenario.monsters[0]
    : undefined,
);
const fault = computed(() => (checked.value.ok ? '' : checked.value.faults[0]?.message));
</script>

<template>
  <div class="monster" :data-row="index">
    <span class="small muted">{{ index }}</span>
    <CellInput
      :cell="monster.name"
      kind="name"
      :aria-label="`Name of monster ${index}`"
      :aria-describedby="noteId"
    />
    <CellInput
      v-for="(label, stat) in STATS"
      :key="stat"
      :cell="monster[stat]"
      kind="number"
      :aria-label="`${label} of monster ${index}`"
      :aria-describedby="noteId"
    />
    <span class="tools inline">
      <button
        class="button up"
        :aria-label="`Move monster ${index} up`"
        :aria-disabled="index === 0"
        @click="$emit('move', -1)"
      >
        ↑
      </button>
      <button
        class="button down"
        :aria-label="`Move monster ${index} down`"
        :aria-disabled="index === count - 1"
        @click="$emit('move', 1)"
      >
        ↓
      </button>
      <button class="button remove" :aria-label="`Remove monster ${index}`" @click="$emit('remove')">
        ×
      </button>
    </span>
    <FightForecast v-if="character" :id="noteId" class="note" :hero="PLAYER" :monster="character" />
    <span v-else :id="noteId" class="note small fault clipped" :title="fault">{{ fault }}</span>
  </div>
</template>

<style scoped>
.monster {
  display: grid;
  grid-template-columns: var(--roster-columns);
  gap: 0 var(--space-2);
  align-items: center;
  padding: var(--space-1);
}

.tools {
  gap: var(--space-1);
}

.button {
  flex: 1;
  padding: 0;
}

.note {
  grid-column: 2 / -1;
}
</style>
