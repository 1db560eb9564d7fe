<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core';
import { computed } from 'vue';
import { itemAt, percent } from '#engine/basics';
import { FIGHTS, foeIn, isBestChoice, optionOf, type GauntletRun } from '#engine/campaign';
import { vFocus } from '../../../ui/focus';
import { useFighting } from '../../battle/fighting';
import { useGauntletStore } from './store';
import { useShellStore } from '../../../shell/store';
import NextFight from './NextFight.vue';
import RewardCard from './RewardCard.vue';

/** The fight that a run has come to, and the reward that goes before it. */
const { run } = defineProps<{ run: GauntletRun }>();
const gauntlet = useGauntletStore();
const fighting = useFighting();
const shell = useShellStore();

const step = computed(() => run.fights.length - 1);
const fight = computed(() => itemAt(run.fights, step.value));
const isChosen = computed(() => fight.value.choice !== null);
const hero = computed(
  () => optionOf(isChosen.value ? fight.value : itemAt(run.fights, step.value - 1)).scenario,
);
const best = computed(() =>
  fight.value.options.reduce((most, each) => ((each.win ?? 0) > (most.win ?? 0) ? each : most)),
);

const news = computed(() => {
  const { name } = foeIn(fight.value);
  if (!isChosen.value) return `Which will serve you best against ${name}, and after?`;
  const chance = `With perfect play on both sides, you win ${percent(optionOf(fight.value).win ?? 0)}.`;
  if (fight.value.losses > 0) return `${name} still stands in your way. ${chance}`;
  if (fight.value.options.length === 1) return chance;
  return isBestChoice(fight.value)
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
  <NextFight :fight="fight" :hero="hero" :level="itemAt(FIGHTS, step).level" />
  <div class="page-head call">
    <div role="status">
      <h2 class="name">{{ isChosen ? `Fight ${step + 1} of ${FIGHTS.length}` : 'Choose a reward' }}</h2>
      <p class="muted">{{ news }}</p>
    </div>
    <button v-if="isChosen" v-focus class="button primary large" @click="fighting.fightInGauntlet">
      {{ run.battle ? 'Back to the fight' : 'Fight' }}
    </button>
  </div>
  <div v-if="fight.options.length > 1" class="rewards" role="group" aria-label="Rewards">
    <RewardCard
      v-for="(option, at) in fight.options"
      :key="at"
      :option="option"
      :shortcut="at + 1"
      :is-taken="fight.choice === at"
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
