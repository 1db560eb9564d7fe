<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import { lookOf } from '#engine/basics';
import { dailyOf, FIGHTS, firstHero, HEROES, LIVES, type RunSummary } from '#engine/campaign';
import { describeTerms } from '#engine/games/arena';
import FighterPortrait from '../../../ui/FighterPortrait.vue';
import StageBackdrop from '../../../ui/StageBackdrop.vue';
import { describeDaily } from './daily';
import { useGauntletStore } from './store';

const { today, ended } = defineProps<{ today: string; ended: readonly RunSummary[] }>();
const emit = defineEmits<{ begin: [seed: string | null, hero: string] }>();
const gauntlet = useGauntletStore();
const group = useId();
const seed = ref('');
const chosen = ref(gauntlet.run?.hero ?? 'rowan');
const heroes = HEROES.map(({ id }) => ({ id, hero: firstHero(id) }));
const daily = computed(() => describeDaily(dailyOf(ended, today)));
</script>

<template>
  <section class="start night" aria-label="Start a run">
    <StageBackdrop :clues="['volcano']" />
    <p class="card">
      You have {{ LIVES }} lives for {{ FIGHTS.length }} fights. After each win you choose between two foes,
      and take one of three rewards. Then Riposte shows what each would have been worth.
    </p>
    <div class="heroes" role="radiogroup" aria-label="Your hero">
      <label v-for="{ id, hero } in heroes" :key="id" class="card side-0">
        <input
          v-model="chosen"
          class="covering"
          type="radio"
          :name="group"
          :value="id"
          :aria-label="hero.name"
        />
        <FighterPortrait :name="lookOf(hero)" />
        <span class="name tinted">{{ hero.name }}</span>
        <span class="small">{{ hero.hp }} health · up to {{ hero.energy }} energy</span>
        <span v-for="move in hero.moves" :key="move.name" class="small">
          <strong>{{ move.name }}</strong> <span class="muted">{{ describeTerms(move, hero) }}</span>
        </span>
      </label>
    </div>
    <div class="card row">
      <button
        class="button primary large"
        :aria-disabled="gauntlet.isBusy"
        @click="gauntlet.isBusy || emit('begin', null, chosen)"
      >
        Today’s Gauntlet
      </button>
      <p class="daily small muted">Everyone with this hero meets the same one on {{ today }}. {{ daily }}</p>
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
.start {
  display: grid;
  flex: 1 0 auto;
  gap: 0.8rem;
  align-content: center;
  padding: 1.25rem;
  border-radius: 1rem;
}

.card {
  padding: 0.7rem 1rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--well);
}

.heroes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
  gap: 0.8rem;
}

label {
  --portrait: 5rem;

  position: relative;
  display: grid;
  align-content: start;
  justify-items: center;
  text-align: center;
}

label:has(:checked) {
  border-color: var(--gold);
  box-shadow: inset 0 0 0 2px var(--gold);
}

label input {
  z-index: 1;
}

.name {
  font-size: 1.25rem;
}

.daily {
  flex: 1 1 14rem;
}

.input {
  width: 13rem;
}
</style>
