<script setup lang="ts">
import { computed } from 'vue';
import { itemAt, percent } from '#engine/basics';
import { FIGHTS, foeOn, isBestChoice, optionOf, pathOf, type GauntletRun } from '#engine/campaign';
import { useShellStore } from '../../../shell/store';
import { vFocus } from '../../../ui/focus';
import { useFighting } from '../../battle/fighting';
import FighterRow, { type ShownFighter } from './FighterRow.vue';
import RewardCard from './RewardCard.vue';
import { useGauntletStore } from './store';
import { useChoosing } from './useChoosing';

/** The fight that a run has come to, and the reward that goes before it. */
const { run } = defineProps<{ run: GauntletRun }>();
const fighting = useFighting();
const gauntlet = useGauntletStore();
const shell = useShellStore();

async function take(at: number): Promise<void> {
  const { swaps, reward } = path.value.options[at] ?? {};
  if (!swaps) return gauntlet.choose('reward', at);
  const answers = swaps.map((swap) => swap.reward?.before ?? '');
  const detail = 'A hero has five moves at most. Choose the one to give up.';
  const answer = await shell.ask({ title: `Learn ${reward?.title ?? ''}`, detail, answers });
  if (answer !== null) await gauntlet.choose('reward', at, answers.indexOf(answer));
}
const choose = useChoosing('reward', () => path.value.options.length, take);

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
const best = computed(() =>
  path.value.options
    .flatMap((option) => option.swaps ?? option)
    .reduce((most, each) => ((each.win ?? 0) > (most.win ?? 0) ? each : most)),
);

const news = computed(() => {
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
      <h2 class="title">{{ isChosen ? `Fight ${step + 1} of ${FIGHTS.length}` : 'Choose a reward' }}</h2>
      <p class="muted">{{ news }}</p>
    </div>
    <button v-if="isChosen" v-focus class="button primary large" @click="fighting.fightInGauntlet">
      {{ run.battle ? 'Back to the fight' : 'Fight' }}
    </button>
  </div>
  <FighterRow :place="scenario.location ?? ''" :fighters>
    <template v-if="path.options.length > 1" #above>
      <div class="rewards grid" role="group" aria-label="Rewards">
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
