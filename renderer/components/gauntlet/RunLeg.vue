<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core';
import { computed } from 'vue';
import { FIGHTS, foeIn, isBestChoice, itemAt, optionOf, percent, type GauntletRun } from '#engine';
import { vFocus } from '../../composables/focus';
import { useFighting } from '../../flows/fighting';
import { useGauntletStore } from '../../stores/gauntlet';
import { useShellStore } from '../../stores/shell';
import NextFight from './NextFight.vue';
import RewardCard from './RewardCard.vue';

/** The fight that a run has come to, and the reward that goes before it. */
const { run } = defineProps<{ run: GauntletRun }>();
const gauntlet = useGauntletStore();
const fighting = useFighting();
const shell = useShellStore();

const step = computed(() => run.legs.length - 1);
const leg = computed(() => itemAt(run.legs, step.value));
const isChosen = computed(() => leg.value.choice !== null);
const hero = computed(() => optionOf(isChosen.value ? leg.value : itemAt(run.legs, step.value - 1)).scenario);
const best = computed(() =>
  leg.value.options.reduce((most, each) => ((each.win ?? 0) > (most.win ?? 0) ? each : most)),
);

const news = computed(() => {
  const { name } = foeIn(leg.value);
  if (!isChosen.value) return `Which will serve you best against ${name}, and after?`;
  const chance = `With perfect play on both sides, you win ${percent(optionOf(leg.value).win ?? 0)}.`;
  if (leg.value.losses > 0) return `${name} still stands in your way. ${chance}`;
  if (leg.value.options.length === 1) return chance;
  return isBestChoice(leg.value)
    ? `Well chosen: nothing was better against ${name}.`
    : `${best.value.reward?.title} would have been better against ${name}. Yours stays with you for the fights to come.`;
});

function choose(option: number): void {
  if (!isChosen.value && !gauntlet.isBusy && !shell.isCovered) void gauntlet.choose(option);
}
onKeyStroke(
  ['1', '2', '3'],
  ({ key, repeat, target }) => !repeat && !(target instanceof HTMLInputElement) && choose(Number(key) - 1),
);
</script>

<template>
  <NextFight :leg="leg" :hero="hero" :level="itemAt(FIGHTS, step).level" />
  <div class="page-head call">
    <div role="status">
      <h2 class="name">{{ isChosen ? `Fight ${step + 1} of ${FIGHTS.length}` : 'Choose a reward' }}</h2>
      <p class="muted">{{ news }}</p>
    </div>
    <button v-if="isChosen" v-focus class="button primary large" @click="fighting.run">
      {{ run.battle ? 'Back to the fight' : 'Fight' }}
    </button>
  </div>
  <div v-if="leg.options.length > 1" class="rewards" role="group" aria-label="Rewards">
    <RewardCard
      v-for="(option, at) in leg.options"
      :key="at"
      :option="option"
      :shortcut="at + 1"
      :is-taken="leg.choice === at"
      :is-best="option === best"
      @click="choose(at)"
    />
  </div>
</template>

<style scoped>
.call div {
  flex: 1 1 20rem;
}

h2 {
  color: var(--gold);
  font-size: 1.3rem;
  line-height: 1.2;
}

.rewards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(13rem, 28%), 1fr));
  gap: 1rem;
}
</style>
