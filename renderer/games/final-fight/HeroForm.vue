<script setup lang="ts">
import { computed, reactive, ref, watchEffect } from 'vue';
import { keysOf, recordOf } from '#engine/basics';
import { checkDraft } from '#engine/files';
import { cellFor, type Cell } from '#engine/text';
import { PLAYER, type Character } from '#engine/games/final-fight';
import FighterPortrait from '../../ui/FighterPortrait.vue';
import { vFocus } from '../../ui/focus';
import { displayName } from '../../ui/words';

const FIELDS = { name: 'Name', hp: 'Health', attack: 'Attack', defense: 'Defense' } as const;

/** The hero as typed, or null while a field is invalid. */
const hero = defineModel<Character | null>({ required: true });
const isOpen = ref(false);

const cellsOf = (character: Character): Record<keyof Character, Cell> =>
  recordOf(keysOf(FIELDS), (key) => cellFor(character[key]));

const draft = reactive(cellsOf(hero.value ?? PLAYER));
const checked = computed(() => checkDraft({ game: 'final-fight', monsters: [cellsOf(PLAYER)], hero: draft }));

watchEffect(() => {
  const { value } = checked;
  hero.value = value.ok && value.scenario.game === 'final-fight' ? (value.scenario.hero ?? null) : null;
});
</script>

<template>
  <FighterPortrait :name="draft.name.text" />
  <div v-if="!isOpen && hero" class="lead">
    <h2 class="name clipped">{{ displayName(hero.name) }}</h2>
    <p class="small muted">
      {{ hero.hp }} HP · {{ hero.attack }} attack · {{ hero.defense }} defense ·
      <button class="link" @click="isOpen = true">Change hero</button>
    </p>
  </div>
  <div v-else class="lead row" role="group" aria-label="Hero">
    <label v-for="(label, key) in FIELDS" :key="key" class="field">
      <span>{{ label }}</span>
      <input
        v-model="draft[key].text"
        v-focus="key === 'name'"
        class="input"
        :aria-invalid="!checked.ok && checked.faults.some(({ cell }) => cell === draft[key])"
      />
    </label>
    <button class="link small" @click="Object.assign(draft, cellsOf(PLAYER))">Reset</button>
    <p v-if="!checked.ok" class="fault small" role="alert">{{ checked.reason }}</p>
  </div>
</template>

<style scoped>
.field {
  flex: 1 1 3.5rem;
}

.field:first-child {
  flex: 2 1 6rem;
}

.fault {
  width: 100%;
}
</style>
