<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, ref, shallowRef, useTemplateRef, watch, watchEffect } from 'vue';
import { plural } from '#engine/basics';
import type { Offer } from '#engine/contract';
import { monsterOfEntry, PLAYER, ROSTER_MENU, type Character, type Roster } from '#engine/games/final-fight';
import PreferenceSwitch from '../../ui/PreferenceSwitch.vue';
import VirtualRows from '../../ui/VirtualRows.vue';
import { useRem } from '../../ui/useRem';
import { useSettingsStore } from '../../shell/settings';
import { displayName } from '../../ui/words';
import type { BattleSetup, FighterViews } from '../game';
import HeroForm from './HeroForm.vue';
import MonsterCard from './MonsterCard.vue';

const { offer } = defineProps<{ offer: Offer & { scenario: Roster }; views: FighterViews }>();
const plan = defineModel<BattleSetup | null>('plan');
defineEmits<{ start: [] }>();

const roster = offer.scenario;
const hero = shallowRef<Character | null>(roster.hero ?? PLAYER);
const entry = ref('0');
const picked = computed(() => monsterOfEntry(roster, entry.value));

watchEffect(() => {
  const player = hero.value;
  const monster = picked.value;
  if (!player || monster === undefined) plan.value = null;
  else
    plan.value = {
      scenario: { ...roster, hero: player },
      monster,
      players: ['human', 'human'],
      seed: null,
      rolls: null,
    };
});

const settings = useSettingsStore();
const rem = useRem();
const list = useTemplateRef('list');
const { width } = useElementSize(useTemplateRef('frame'));
const search = ref('');

const searchable = (name: string): string =>
  displayName(name).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

const entries = computed(() =>
  roster.monsters.map((monster, index) => ({ monster, index, key: searchable(monster.name) })),
);
const matches = computed(() => {
  const wanted = searchable(search.value.trim());
  return entries.value.filter(({ key }) => key.includes(wanted));
});
const columns = computed(() => Math.max(1, Math.floor(width.value / (20 * rem.value))));
const rows = computed(() =>
  Array.from({ length: Math.ceil(matches.value.length / columns.value) }, (_, row) =>
    matches.value.slice(row * columns.value, (row + 1) * columns.value),
  ),
);

watch(search, () => list.value?.reveal(0));
watch(picked, (chosen) => {
  const place = matches.value.findIndex(({ index }) => index === chosen);
  if (place >= 0) list.value?.reveal(Math.floor(place / columns.value));
});
</script>

<template>
  <div class="panel row">
    <HeroForm v-model="hero" />
    <label class="field">
      <span>Choose a monster (0–{{ roster.monsters.length - 1 }})</span>
      <input
        v-model="entry"
        class="input"
        inputmode="numeric"
        :aria-invalid="picked === undefined"
        @keydown.enter="$event.isComposing || $emit('start')"
      />
    </label>
    <label class="field">
      <span>Search</span>
      <input v-model="search" class="input" type="search" placeholder="Name" />
    </label>
  </div>

  <div ref="frame" class="grow stack">
    <div class="row">
      <p class="eyebrow" role="status">
        {{ search ? `${matches.length} of ` : '' }}{{ plural(roster.monsters.length, 'monster') }}
      </p>
      <p class="grow fault" role="alert">{{ picked === undefined ? ROSTER_MENU.invalid : '' }}</p>
      <PreferenceSwitch of="forecasts" label="Show outcomes" />
    </div>
    <VirtualRows
      ref="list"
      :key="rem"
      v-slot="{ row }"
      class="list"
      :rows="rows"
      :row-height="6 * rem"
      label="Monsters"
    >
      <div class="cards" :style="{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }">
        <MonsterCard
          v-for="{ monster, index } in row"
          :key="index"
          :monster="monster"
          :index="index"
          :chosen="index === picked"
          :forecast-for="settings.preferences.forecasts ? hero : null"
          @click="entry = String(index)"
        />
      </div>
    </VirtualRows>
  </div>
</template>

<style scoped>
.field {
  width: 12.5rem;
}

.list {
  flex: 1 1 0;
  min-height: 12rem;
}

.cards {
  display: grid;
  gap: var(--space-2);
  height: 100%;
  padding: var(--space-1);
}
</style>
