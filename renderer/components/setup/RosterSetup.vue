<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { PLAYER, plural, ROSTER_MENU, type Roster } from '#engine';
import { useRem } from '../../composables/useRem';
import { useSettingsStore } from '../../stores/settings';
import { useSetupStore } from '../../stores/setup';
import { displayName } from '../../words';
import FighterPortrait from '../common/FighterPortrait.vue';
import PreferenceSwitch from '../common/PreferenceSwitch.vue';
import VirtualRows from '../common/VirtualRows.vue';
import MonsterCard from './MonsterCard.vue';

const props = defineProps<{ roster: Roster }>();
const setup = useSetupStore();
const settings = useSettingsStore();
const rem = useRem();
const list = useTemplateRef('list');
const { width } = useElementSize(useTemplateRef('frame'));
const search = ref('');

const searchable = (name: string): string =>
  displayName(name).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

const entries = computed(() =>
  props.roster.monsters.map((monster, index) => ({ monster, index, key: searchable(monster.name) })),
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
watch(
  () => setup.monster,
  (chosen) => {
    const place = matches.value.findIndex(({ index }) => index === chosen);
    if (place >= 0) list.value?.reveal(Math.floor(place / columns.value));
  },
);
</script>

<template>
  <div class="controls panel side-0">
    <FighterPortrait :name="PLAYER.name" />
    <div class="player">
      <h2 class="name">{{ PLAYER.name }}</h2>
      <p class="small muted">
        {{ PLAYER.hp }} HP · {{ PLAYER.attack }} attack · {{ PLAYER.defense }} defense
      </p>
    </div>
    <label class="field">
      <span>Choose a monster (0–{{ roster.monsters.length - 1 }})</span>
      <input
        v-model="setup.monsterEntry"
        class="input"
        inputmode="numeric"
        :aria-invalid="setup.monster === undefined"
        @keydown.enter="$event.isComposing || setup.start()"
      />
    </label>
    <label class="field">
      <span>Search</span>
      <input v-model="search" class="input" type="search" placeholder="Name" />
    </label>
  </div>

  <div ref="frame" class="roster stack">
    <div class="row">
      <p class="eyebrow" role="status">
        {{ search ? `${matches.length} of ` : '' }}{{ plural(roster.monsters.length, 'monster') }}
      </p>
      <p class="invalid fault" role="alert">{{ setup.monster === undefined ? ROSTER_MENU.invalid : '' }}</p>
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
          :chosen="index === setup.monster"
          :show-forecast="settings.preferences.forecasts"
          @click="setup.monsterEntry = String(index)"
        />
      </div>
    </VirtualRows>
  </div>
</template>

<style scoped>
.controls {
  --portrait: 3.5rem;

  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 1rem;
  align-items: center;
  padding-block: 0.7rem;
}

.player,
.invalid {
  flex: 1 1 auto;
}

h2 {
  font-size: 1.25rem;
}

.field {
  width: 12.5rem;
}

.roster {
  flex: 1;
  gap: 0.25rem;
}

.invalid {
  font-weight: 700;
}

.list {
  flex: 1 1 0;
  min-height: 12rem;
  margin: 0 -0.3rem;
}

.cards {
  display: grid;
  gap: 0.6rem;
  height: 100%;
  padding: 0.3rem;
}
</style>
