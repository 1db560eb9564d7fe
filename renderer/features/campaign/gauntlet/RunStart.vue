<script setup lang="ts">
import { computed, ref, useId } from 'vue';

import type { Game } from '#engine/games';
import { dailyOf, FIGHTS, firstHero, HEROES, LIVES, type RunSummary } from '#engine/campaign';
import FighterSheet from '../../battle/FighterSheet.vue';
import { screensOf } from '../../../games';
import StageBackdrop from '../../../ui/StageBackdrop.vue';
import { describeDaily } from './daily';
import { useGauntletStore } from './store';

const { today, ended } = defineProps<{ today: string; ended: readonly RunSummary[] }>();
const emit = defineEmits<{ begin: [seed: string | null, hero: string] }>();
const gauntlet = useGauntletStore();
const ARENA: { game: Game } = { game: 'arena' };
const group = useId();
const seed = ref('');
const chosen = ref(gauntlet.run?.hero ?? 'rowan');
const heroes = HEROES.map(({ id }) => ({ id, hero: firstHero(id) }));
const daily = computed(() => describeDaily(dailyOf(ended, today)));
</script>

<template>
  <section class="scene panel night" aria-label="Start a run">
    <StageBackdrop :clues="['volcano']" />
    <p class="panel">
      You have {{ LIVES }} lives for {{ FIGHTS.length }} fights. After each win you choose between two foes,
      and take one of three rewards. Then Riposte shows what each would have been worth.
    </p>
    <div class="grid" role="radiogroup" aria-label="Your hero">
      <FighterSheet
        v-for="{ id, hero } in heroes"
        :key="id"
        class="tile"
        :matchup="{ game: 'arena', fighters: [hero, hero] }"
        :views="screensOf(ARENA)"
        :side="0"
      >
        <input
          v-model="chosen"
          class="covering"
          type="radio"
          :name="group"
          :value="id"
          :aria-label="hero.name"
        />
      </FighterSheet>
    </div>
    <div class="panel row">
      <button
        class="button primary large"
        :aria-disabled="gauntlet.isBusy"
        @click="gauntlet.isBusy || emit('begin', null, chosen)"
      >
        Today’s Gauntlet
      </button>
      <p class="lead small muted">Everyone with this hero meets the same one on {{ today }}. {{ daily }}</p>
      <form class="row" @submit.prevent="emit('begin', seed, chosen)">
        <input
          v-model.trim="seed"
          class="input"
          maxlength="40"
          aria-label="Seed"
          placeholder="Or any word, as a seed"
        />
        <button class="button" :disabled="seed === '' || gauntlet.isBusy">Run this seed</button>
      </form>
    </div>
  </section>
</template>

<style scoped>
.tile {
  padding: var(--space-2);
}

.input {
  width: 13rem;
}
</style>
