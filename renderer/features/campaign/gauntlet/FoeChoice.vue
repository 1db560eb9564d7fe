<script setup lang="ts">
import { computed } from 'vue';
import { itemAt } from '#engine/basics';
import { FIGHTS, foeOn, optionOf, type GauntletRun } from '#engine/campaign';
import FighterRow, { type ShownFighter } from './FighterRow.vue';
import { useGauntletStore } from './store';
import { useChoosing } from './useChoosing';

const { run } = defineProps<{ run: GauntletRun }>();
const gauntlet = useGauntletStore();

const step = computed(() => run.fights.length - 1);
const paths = computed(() => itemAt(run.fights, step.value).paths);
const choose = useChoosing(
  'foe',
  () => paths.value.length,
  (at) => gauntlet.choose('foe', at),
);
const last = computed(() => optionOf(itemAt(run.fights, step.value - 1)).scenario);
const fighters = computed((): ShownFighter[] => [
  { scenario: last.value, side: 0, label: 'Your hero' },
  ...paths.value.map(({ options, trick, isHard }) => ({
    scenario: itemAt(options, 0).scenario,
    side: 1 as const,
    label: isHard ? 'The harder foe' : 'The easier foe',
    isBoss: itemAt(FIGHTS, step.value).isBoss,
    trick: `${isHard ? 'Harder, with richer rewards.' : 'Easier.'} ${trick}`,
  })),
]);
</script>

<template>
  <div role="status">
    <h2 class="title">Choose a foe</h2>
    <p class="muted">
      Fight {{ step + 1 }} of {{ FIGHTS.length }}.
      {{
        itemAt(FIGHTS, step).isBoss
          ? 'Both are bosses, who play perfectly and change at half health.'
          : 'Both follow a script.'
      }}
      You take a reward before you fight, and it stays with you.
    </p>
  </div>
  <FighterRow v-slot="{ at }" :place="last.location ?? ''" :fighters="fighters">
    <button v-if="at > 0" class="button primary" :aria-keyshortcuts="String(at)" @click="choose(at - 1)">
      Meet {{ foeOn(itemAt(paths, at - 1)).name }} <kbd aria-hidden="true">{{ at }}</kbd>
    </button>
  </FighterRow>
</template>

<style scoped>
button {
  position: sticky;
  bottom: var(--space-2);
}
</style>
