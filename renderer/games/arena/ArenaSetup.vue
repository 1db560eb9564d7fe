<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { Pair } from '#engine/basics';
import type { Offer } from '#engine/contract';
import type { ScenarioOf } from '#engine/games';
import { pairFrom } from '#engine/games/arena';
import VersusSetup from '../../features/battle/VersusSetup.vue';
import type { BattleSetup, FighterViews } from '../game';
import CastTable from './CastTable.vue';
import MatchupPicker from './MatchupPicker.vue';

const { offer } = defineProps<{ offer: Offer & { scenario: ScenarioOf<'arena'> }; views: FighterViews }>();
const plan = defineModel<BattleSetup | null>('plan');

const cast = offer.scenario;
const places = shallowRef<Pair<number>>(
  offer.places?.every((at) => at in cast.fighters) ? offer.places : [0, 1],
);
const pair = computed(() => pairFrom(cast, places.value));
const pairOffer = computed(() => ({ ...offer, scenario: pair.value, places: places.value }));
</script>

<template>
  <MatchupPicker v-model="places" :names="cast.fighters.map(({ name }) => name)" :matchup="pair" />
  <VersusSetup v-model:plan="plan" :offer="pairOffer" :views>
    <CastTable v-if="cast.fighters.length > 2" v-model="places" :cast="cast" />
  </VersusSetup>
</template>
