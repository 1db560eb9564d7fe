<script setup lang="ts">
import { computed } from 'vue';
import { describeChance, RANGE_NAMES, SIDES, type BoutDraft, type Pair } from '#engine';
import { useTuningStore } from '../../stores/tuning';
import { displayName } from '../../words';
import ChanceSplit from '../common/ChanceSplit.vue';
import ChoiceGroup from '../common/ChoiceGroup.vue';
import GameIcon from '../common/GameIcon.vue';
import HealthChart from './HealthChart.vue';

const props = defineProps<{ draft: BoutDraft }>();
const tuning = useTuningStore();

const names = computed((): Pair<string> => {
  const [first, second] = props.draft.fighters;
  return [displayName(first.name.text) || 'First fighter', displayName(second.name.text) || 'Second fighter'];
});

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
      <p v-if="!tuning.bout" class="muted">Correct the marked fields to see the odds.</p>
      <p v-else-if="!tuning.study" class="muted">Solving…</p>
      <p v-else-if="!tuning.study.ok" class="muted">No odds. {{ tuning.study.reason }}</p>
      <template v-else>
        <ChanceSplit :names="names" :win="tuning.study.value.win" :exact="tuning.study.value.exact" bar />
        <p v-for="action in tuning.study.value.neverBest" :key="action" class="callout small">
          The {{ RANGE_NAMES[draft.game][action] }} is never the best move: another action is always at least
          as good.
        </p>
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
      :present="tuning.bout?.fighters[tuning.side].hp ?? 0"
    />
    <div class="row">
      <button class="button" :aria-disabled="!tuning.bout || tuning.trying !== null" @click="tuning.makeFair">
        <GameIcon name="scales" /> Make it fair
      </button>
      <template v-if="tuning.trying !== null">
        <progress aria-label="Balancing" />
        <span class="small muted">Trying {{ tuning.trying }}</span>
        <button class="link" @click="tuning.cancel">Cancel</button>
      </template>
      <button v-else-if="tuning.balanced?.ok" class="button" @click="tuning.undo">Undo</button>
    </div>
    <p class="news small" role="status" aria-label="Balance">{{ balanceNews }}</p>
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
