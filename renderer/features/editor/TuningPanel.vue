<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import { describeChance, forBoth, type Pair, type Side } from '#engine/basics';
import type { Matchup } from '#engine/games';
import type { MoveWorth, Study } from '#engine/design';
import type { Cell } from '#engine/text';
import { useTuning } from './useTuning';
import { displayName } from '../../ui/words';
import ChanceSplit from '../../ui/ChanceSplit.vue';
import BalancePanel from './BalancePanel.vue';
import DraftMap from './DraftMap.vue';
import FightStats from './FightStats.vue';

/** The odds and the balance of the draft, for any game with a solver. */
const props = defineProps<{
  /** Null while the draft is not legal. */
  matchup: Matchup | null;
  /** The same two fighters, as they were at the last save. */
  saved: Matchup | null;
  fighters: Pair<{ name: Cell }>;
  nameOf?: (action: string) => string;
}>();
const emit = defineEmits<{ accept: [side: Side, balanced: Matchup] }>();
defineSlots<{ default?(props: { study: Study; worths: readonly MoveWorth[] }): unknown }>();

const tuning = reactive(
  useTuning(
    () => props.matchup,
    () => props.saved,
  ),
);

const isMapOpen = ref(false);
/** A fighter who meets themself has the same numbers on both sides, so no change can favour either. */
const isMirror = computed(() => props.fighters[0] === props.fighters[1]);

const names = computed(() =>
  forBoth(
    (side) => displayName(props.fighters[side].name.text) || `${side === 0 ? 'First' : 'Second'} fighter`,
  ),
);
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
        <p v-if="tuning.before" class="small muted">
          At the last save, {{ names[0] }} won
          {{ describeChance(tuning.before.win, tuning.before.exact, tuning.before.margin) }}.
        </p>
        <p v-for="action in tuning.study?.value.neverBest" :key="action" class="callout small">
          {{ nameOf?.(action) }} is never the best move: another action is always at least as good.
        </p>
      </template>
    </div>
  </section>

  <section class="panel stack" aria-labelledby="findings-title">
    <h2 id="findings-title" class="eyebrow">How the fight goes</h2>
    <template v-if="matchup && tuning.study?.ok">
      <div class="trials">
        <FightStats v-if="tuning.trials?.ok" :trials="tuning.trials.value" :name="names[0]" />
        <p v-else class="small muted">Playing battles…</p>
      </div>
      <slot :study="tuning.study.value" :worths="tuning.worths" />
    </template>
    <p v-else class="small muted">{{ tuning.opening ? 'Trying out the moves…' : 'This needs the odds.' }}</p>
  </section>

  <BalancePanel
    v-if="!isMirror"
    v-model:side="tuning.side"
    :matchup="matchup"
    :names="names"
    :tuning="tuning"
    @accept="emit('accept', tuning.side, $event)"
  />

  <section class="panel stack" aria-label="Strategy map">
    <details @toggle="isMapOpen = $event.newState === 'open'">
      <summary class="eyebrow">Strategy map</summary>
      <DraftMap v-if="isMapOpen && matchup && tuning.isIdle && tuning.study?.ok" :matchup="matchup" />
      <p v-else class="small muted">This needs the odds and the chart.</p>
    </details>
  </section>
</template>

<style scoped>
.odds {
  position: sticky;
  z-index: 1;
  top: 0;
  box-shadow: 0 0 0.6rem 0.3rem var(--ground);
}

.trials {
  min-height: 6.4rem;
}

.answer {
  min-height: 3.6rem;
}
</style>
