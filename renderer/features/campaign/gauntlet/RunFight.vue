<script setup lang="ts">
import { computed, ref } from 'vue';
import { itemAt, percent } from '#engine/basics';
import { FIGHTS, foeOn, isBestChoice, optionOf, pathOf, type GauntletRun } from '#engine/campaign';
import { matchupOf } from '#engine/games';
import { screensOf } from '../../../games';
import { vFocus } from '../../../ui/focus';
import MoveCard from '../../../ui/MoveCard.vue';
import { useFighting } from '../../battle/fighting';
import FighterRow, { type ShownFighter } from './FighterRow.vue';
import RewardCard from './RewardCard.vue';
import { useGauntletStore } from './store';
import { useChoosing } from './useChoosing';

/** The fight that a run has come to, and the reward that goes before it. */
const { run } = defineProps<{ run: GauntletRun }>();
const fighting = useFighting();
const gauntlet = useGauntletStore();

const step = computed(() => run.fights.length - 1);
const fight = computed(() => itemAt(run.fights, step.value));
const isChosen = computed(() => fight.value.choice !== null);
const path = computed(() => pathOf(fight.value));
const scenario = computed(() => optionOf(fight.value).scenario);
/** The last fight, whose hero has yet to take this reward. */
const before = computed(() => optionOf(itemAt(run.fights, step.value - 1)).scenario);
const fighters = computed((): ShownFighter[] => [
  {
    scenario: isChosen.value ? scenario.value : before.value,
    side: 0,
    label: 'Your hero',
  },
  {
    scenario: scenario.value,
    side: 1,
    label: 'Your foe',
    isBoss: itemAt(FIGHTS, step.value).isBoss,
    trick: path.value.trick,
  },
]);
/** The index of a new move among the rewards, while the player has yet to say which of their five it replaces. */
const learning = ref<number>();
const learnt = computed(() => path.value.options[learning.value ?? -1]);
const replaceable = computed(() => {
  const matchup = matchupOf(before.value, null);
  const faces = screensOf(matchup).sheet?.(matchup, 0) ?? [];
  return learnt.value?.swaps?.map(({ reward }) => itemAt(faces, reward?.move ?? 0));
});

async function take(at: number): Promise<void> {
  if (learning.value !== undefined) {
    await gauntlet.choose('reward', learning.value, at);
    learning.value = undefined;
  } else if (itemAt(path.value.options, at).swaps) learning.value = at;
  else await gauntlet.choose('reward', at);
}
const choose = useChoosing('reward', () => (learnt.value?.swaps ?? path.value.options).length, take);

const best = computed(() =>
  path.value.options
    .flatMap((option) => option.swaps ?? option)
    .reduce((most, each) => ((each.win ?? 0) > (most.win ?? 0) ? each : most)),
);

const heading = computed(() => {
  if (isChosen.value) return `Fight ${step.value + 1} of ${FIGHTS.length}`;
  return learnt.value ? 'Choose a move to give up' : 'Choose a reward';
});

const news = computed(() => {
  const gained = learnt.value?.reward;
  if (gained) return `A hero has five moves at most. ${gained.title} takes its place: ${gained.detail}.`;
  const { name } = foeOn(path.value);
  if (!isChosen.value) return `Which will serve you best against ${name}, and after?`;
  const chance = `With perfect play, you win ${percent(optionOf(fight.value).win ?? 0)}.`;
  if (fight.value.losses > 0) return `${name} still stands in your way. ${chance}`;
  if (path.value.options.length === 1) return chance;
  if (isBestChoice(fight.value)) return `Well chosen: nothing was better against ${name}.`;
  const { title = '', before: replaced = '' } = best.value.reward ?? {};
  const isOtherSwap = title === optionOf(fight.value).reward?.title;
  const better = isOtherSwap ? `${title}, ${replaced.replace('In', 'in')},` : title;
  return `${better} would have been better against ${name}. Yours stays with you for the fights to come.`;
});
</script>

<template>
  <div class="page-head">
    <div class="lead" role="status">
      <h2 class="title">{{ heading }}</h2>
      <p class="muted">{{ news }}</p>
    </div>
    <button v-if="isChosen" v-focus class="button primary large" @click="fighting.fightInGauntlet">
      {{ run.battle ? 'Back to the fight' : 'Fight' }}
    </button>
    <button v-else-if="learnt" v-focus class="button" @click="learning = undefined">
      Back to the rewards
    </button>
  </div>
  <FighterRow :place="scenario.location ?? ''" :fighters>
    <template v-if="path.options.length > 1" #above>
      <div v-if="learnt" class="rewards inline" role="group" aria-label="Moves to give up">
        <MoveCard v-for="(face, at) in replaceable" :key="at" :face :shortcut="at + 1" @click="choose(at)" />
      </div>
      <div v-else class="rewards grid" role="group" aria-label="Rewards">
        <RewardCard
          v-for="(option, at) in path.options"
          :key="at"
          :option
          :hero="before.fighters[0]"
          :shortcut="at + 1"
          :is-taken="fight.choice === at"
          :is-best="option.win === best.win"
          @click="choose(at)"
        />
      </div>
    </template>
  </FighterRow>
</template>

<style scoped>
.rewards {
  --least: 13rem;
  justify-self: center;
  width: min(100%, 60rem);
}
</style>
