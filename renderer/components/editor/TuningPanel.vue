<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import { describeChance, forBoth, matchupOf, SIDES, type Cell, type Pair, type Study } from '#engine';
import { useTuning } from '../../composables/useTuning';
import { useDraftStore } from '../../stores/draft';
import { displayName } from '../../words';
import ChanceSplit from '../common/ChanceSplit.vue';
import ChoiceGroup from '../common/ChoiceGroup.vue';
import GameIcon from '../common/GameIcon.vue';
import DraftMap from './DraftMap.vue';
import HealthChart from './HealthChart.vue';

/** The odds and the balance of the draft, for any game with a solver. */
const props = defineProps<{
  fighters: Pair<{ name: Cell; hp: Cell }>;
  nameOf?: (action: string) => string;
}>();
defineSlots<{ default?(props: { study: Study }): unknown }>();

const work = useDraftStore();
const matchup = computed(() => work.scenario && matchupOf(work.scenario, 0));
const tuning = reactive(
  useTuning(
    () => matchup.value,
    () => forBoth((side) => props.fighters[side].hp),
  ),
);

const isMapOpen = ref(false);

const names = computed(() =>
  forBoth(
    (side) => displayName(props.fighters[side].name.text) || `${side === 0 ? 'First' : 'Second'} fighter`,
  ),
);

const balanceNews = computed(() => {
  if (!tuning.balanced?.ok) return tuning.balanced?.reason;
  const { side, hp, win, exact, fair } = tuning.balanced.value;
  const result = `${names.value[side]} now has ${hp} health, and ${names.value[0]} wins ${describeChance(win, exact)}.`;
  return fair ? result : `No health makes this fair; this is the closest. ${result}`;
});
</script>

<template>
  <section class="panel stack" aria-labelledby="odds-title">
    <h2 id="odds-title" class="eyebrow">With perfect play</h2>
    <div class="answer stack" role="status" aria-label="Odds">
      <p v-if="!matchup" class="muted">Correct the marked fields to see the odds.</p>
      <p v-else-if="!tuning.study" class="muted">Solving…</p>
      <p v-else-if="!tuning.study.ok" class="muted">No odds. {{ tuning.study.reason }}</p>
      <template v-else>
        <ChanceSplit :names="names" :win="tuning.study.value.win" :exact="tuning.study.value.exact" bar />
        <slot :study="tuning.study.value">
          <p v-for="action in tuning.study.value.neverBest" :key="action" class="callout small">
            {{ nameOf?.(action) }} is never the best move: another action is always at least as good.
          </p></slot
        >
      </template>
    </div>
  </section>

  <section class="panel stack" :class="`side-${tuning.side}`" aria-labelledby="balance-title">
    <h2 id="balance-title" class="eyebrow">Balance</h2>
    <ChoiceGroup
      v-model="tuning.side"
      label="Fighter to balance"
      :choices="SIDES"
      :name-of="(side) => names[side]"
    />
    <HealthChart
      :class="`side-${tuning.side}`"
      :curve="tuning.curve"
      :name="names[tuning.side]"
      :present="matchup?.fighters[tuning.side].hp"
    />
    <div class="row">
      <button class="button" :aria-disabled="!matchup || tuning.trying !== null" @click="tuning.makeFair">
        <GameIcon name="scales" /> Make it fair
      </button>
      <template v-if="tuning.trying !== null">
        <progress aria-label="Balancing" />
        <span class="small muted">Trying {{ tuning.trying }}</span>
        <button class="link" @click="tuning.cancel">Cancel</button>
      </template>
    </div>
    <p class="news small" role="status" aria-label="Balance">{{ balanceNews }}</p>
  </section>

  <section class="panel stack" aria-label="Strategy map">
    <details @toggle="isMapOpen = $event.newState === 'open'">
      <summary class="eyebrow">Strategy map</summary>
      <DraftMap v-if="isMapOpen && matchup && tuning.isIdle && tuning.study?.ok" :matchup="matchup" />
      <p v-else class="small muted">It follows the odds and the chart.</p>
    </details>
  </section>
</template>

<style scoped>
.answer {
  min-height: 2.6rem;
}

progress {
  flex: 1 1 3rem;
  width: auto;
}

.news {
  overflow-wrap: anywhere;
}
</style>
