<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import { describeChance, forBoth, SIDES, type Pair } from '#engine/basics';
import type { Matchup } from '#engine/games';
import type { Study } from '#engine/design';
import type { Cell } from '#engine/text';
import { useTuning } from './useTuning';
import { displayName } from '../../ui/words';
import ChanceSplit from '../../ui/ChanceSplit.vue';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import GameIcon from '../../ui/GameIcon.vue';
import DraftMap from './DraftMap.vue';
import FightStats from './FightStats.vue';
import HealthChart from './HealthChart.vue';

/** The odds and the balance of the draft, for any game with a solver. */
const props = defineProps<{
  /** Null while the draft is not legal. */
  matchup: Matchup | null;
  fighters: Pair<{ name: Cell; hp: Cell }>;
  nameOf?: (action: string) => string;
}>();
defineSlots<{ default?(props: { study: Study }): unknown }>();

const tuning = reactive(
  useTuning(
    () => props.matchup,
    () => forBoth((side) => props.fighters[side].hp),
  ),
);

const isMapOpen = ref(false);
const target = ref<number | ''>(50);
const isTargetLegal = computed(() => target.value !== '' && target.value >= 1 && target.value <= 99);
/** Both sides then have the one health, so changing it cannot favour either. */
const isMirror = computed(() => props.fighters[0] === props.fighters[1]);

const names = computed(() =>
  forBoth(
    (side) => displayName(props.fighters[side].name.text) || `${side === 0 ? 'First' : 'Second'} fighter`,
  ),
);

const balanceNews = computed(() => {
  if (!tuning.balanced?.ok) return tuning.balanced?.reason;
  const { side, hp, win, exact, margin, fair } = tuning.balanced.value;
  const result = `${names.value[side]} now has ${hp} health, and ${names.value[0]} wins ${describeChance(win, exact, margin)}.`;
  return fair ? result : `No health comes within 5 points of that; this is the closest. ${result}`;
});
</script>

<template>
  <section class="odds panel stack" aria-labelledby="odds-title">
    <h2 id="odds-title" class="eyebrow">With perfect play</h2>
    <div class="answer stack" role="status" aria-label="Odds">
      <p v-if="!matchup" class="muted">Correct the marked fields to see the odds.</p>
      <p v-else-if="tuning.study?.ok === false" class="muted">No odds. {{ tuning.study.reason }}</p>
      <p v-else-if="!tuning.opening" class="muted">Solving…</p>
      <template v-else>
        <ChanceSplit
          :names="names"
          :win="tuning.opening.win"
          :exact="tuning.opening.exact"
          :margin="tuning.opening.margin"
          bar
        />
        <p v-for="action in tuning.study?.value.neverBest" :key="action" class="callout small">
          {{ nameOf?.(action) }} is never the best move: another action is always at least as good.
        </p>
      </template>
    </div>
  </section>

  <section class="findings panel stack" aria-labelledby="findings-title">
    <h2 id="findings-title" class="eyebrow">How the fight goes</h2>
    <template v-if="matchup && tuning.study?.ok">
      <div class="trials">
        <FightStats v-if="tuning.trials?.ok" :trials="tuning.trials.value" :name="names[0]" />
        <p v-else class="small muted">Playing battles…</p>
      </div>
      <slot :study="tuning.study.value" />
    </template>
    <p v-else class="small muted">{{ tuning.opening ? 'Trying out the moves…' : 'This needs the odds.' }}</p>
  </section>

  <section
    v-if="!isMirror"
    class="panel stack"
    :class="`side-${tuning.side}`"
    aria-labelledby="balance-title"
  >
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
      <button
        class="button"
        :aria-disabled="!matchup || !isTargetLegal || tuning.trying !== null"
        @click="isTargetLegal && tuning.makeFair(Number(target) / 100)"
      >
        <GameIcon name="scales" /> Make it fair
      </button>
      <label class="target small">
        Target for {{ names[0] }}
        <input
          v-model.number="target"
          class="input"
          type="number"
          min="1"
          max="99"
          :aria-invalid="!isTargetLegal"
        />
        %
      </label>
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
      <p v-else class="small muted">This needs the odds and the chart.</p>
    </details>
  </section>
</template>

<style scoped>
/* It stays in sight for the whole length of the form. */
.odds {
  position: sticky;
  z-index: 1;
  top: 0;
  gap: 0.3rem;
  box-shadow: 0 0 0.6rem 0.3rem var(--ground);
}

.findings {
  min-height: 10.5rem;
}

.trials {
  min-height: 6.4rem;
}

.target {
  overflow-wrap: anywhere;
}

.target .input {
  width: 4rem;
  padding-block: 0.25rem;
}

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
