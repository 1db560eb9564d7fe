<script setup lang="ts">
import { computed, ref, watch, type UnwrapNestedRefs } from 'vue';
import { describeChance, SIDES, type Pair, type Side } from '#engine/basics';
import { knobsOf } from '#engine/design';
import type { Matchup } from '#engine/games';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import { valueIn } from '../../ui/events';
import GameIcon from '../../ui/GameIcon.vue';
import { capitalised } from '../../ui/words';
import HealthChart from './HealthChart.vue';
import type { Tuning } from './useTuning';

/** Finds the value of one number that makes the fight fair, and proposes it. */
const { matchup, names, tuning } = defineProps<{
  matchup: Matchup | null;
  names: Pair<string>;
  tuning: Omit<UnwrapNestedRefs<Tuning>, 'side'>;
}>();
const side = defineModel<Side>('side', { required: true });
const emit = defineEmits<{ accept: [balanced: Matchup] }>();

const target = ref<number | ''>(50);
const isTargetLegal = computed(() => target.value !== '' && target.value >= 1 && target.value <= 99);
const knobs = computed(() => (matchup ? knobsOf(matchup, side.value) : []));
const by = ref('health');
const knob = computed(() => knobs.value.find(({ id }) => id === by.value) ?? knobs.value[0]);
watch([by, target], () => (tuning.proposal ?? tuning.trying) !== null && tuning.cancel());

const offer = computed(() => {
  const { proposal, opening } = tuning;
  if (!proposal?.ok || !knob.value) return undefined;
  const { value, win, exact, margin, fair } = proposal.value;
  const { path, textOf, value: present, turnedTo } = knob.value;
  return {
    what: `${names[side.value]}’s ${path.join(' ')}`,
    change: value === present ? `stays ${textOf(value)}` : `${textOf(present)} → ${textOf(value)}`,
    odds: `${value === present || !opening ? '' : `${describeChance(opening.win, true)} → `}${describeChance(win, exact, margin)}`,
    warning: fair ? '' : `No ${path.join(' ')} comes within 5 points of that; this is the closest.`,
    balanced: value === present ? undefined : turnedTo(value),
  };
});
</script>

<template>
  <section class="panel stack" :class="`side-${side}`" aria-labelledby="balance-title">
    <h2 id="balance-title" class="eyebrow">Balance</h2>
    <ChoiceGroup
      v-model="side"
      label="Fighter to balance"
      :choices="SIDES"
      :name-of="(each) => names[each]"
    />
    <div class="grid">
      <label v-if="knobs.length > 1" class="field">
        <span>By changing</span>
        <select class="input" :value="knob?.id" @change="by = valueIn($event)">
          <option v-for="{ id, path } in knobs" :key="id" :value="id">
            {{ capitalised(path.join(' ')) }}
          </option>
        </select>
      </label>
      <label class="field">
        <span class="clipped">Target for {{ names[0] }}, in %</span>
        <input
          v-model.number="target"
          class="input"
          type="number"
          min="1"
          max="99"
          :aria-invalid="!isTargetLegal"
        />
      </label>
    </div>
    <div class="row">
      <button
        class="button"
        :aria-disabled="!knob || !isTargetLegal || tuning.trying !== null"
        @click="knob && isTargetLegal && tuning.makeFair(Number(target) / 100, knob.id)"
      >
        <GameIcon name="scales" /> Make it fair
      </button>
      <template v-if="tuning.trying !== null">
        <progress aria-label="Balancing" />
        <span class="small muted">Trying {{ knob?.textOf(tuning.trying) }}</span>
        <button class="link" @click="tuning.cancel">Cancel</button>
      </template>
    </div>
    <div role="status" aria-label="Balance">
      <div v-if="offer" class="callout stack">
        <p v-if="offer.warning" class="small">{{ offer.warning }}</p>
        <p>
          {{ offer.what }}: <strong>{{ offer.change }}</strong>
        </p>
        <p>
          {{ names[0] }} wins: <strong>{{ offer.odds }}</strong>
        </p>
        <div v-if="offer.balanced" class="row">
          <button class="button primary" @click="emit('accept', offer.balanced)">Accept</button>
          <button class="button" @click="tuning.cancel">Leave as it is</button>
        </div>
      </div>
      <p v-else-if="tuning.proposal?.ok === false" class="small">{{ tuning.proposal.reason }}</p>
    </div>
    <HealthChart :curve="tuning.curve" :name="names[side]" :present="matchup?.fighters[side].hp" />
  </section>
</template>

<style scoped>
.grid {
  --least: 9rem;
}
</style>
