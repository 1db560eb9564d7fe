<script setup lang="ts">
import { computed, shallowRef, watchEffect } from 'vue';
import { PLAYERS, SIDES, withSide, type Player, type Side } from '#engine/basics';
import type { Offer } from '#engine/contract';
import { matchupOf } from '#engine/games';
import { isFair } from '#engine/design';
import type { BattleSetup, FighterViews } from '../../games/game';
import { useOddsOf } from './odds';
import { useSettingsStore } from '../../shell/settings';
import { cluesOf, namesOf, PLAYER_NAMES } from '../../ui/words';
import ChanceSplit from '../../ui/ChanceSplit.vue';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';

import StageBackdrop from '../../ui/StageBackdrop.vue';
import FighterSheet from './FighterSheet.vue';
import OddsStatus from './OddsStatus.vue';
import DiceOptions from './DiceOptions.vue';

/** The set-up of any game in which two fighters take turns. */
const { offer } = defineProps<{ offer: Offer; views: FighterViews }>();
const plan = defineModel<BattleSetup | null>('plan');
defineSlots<{ default?(): unknown }>();

const settings = useSettingsStore();
const matchup = computed(() => matchupOf(offer.scenario, null));
const odds = useOddsOf(() => ({ matchup: matchup.value, turns: [] }));
const players = shallowRef(offer.players ?? settings.preferences.players);
const luck = shallowRef<Pick<BattleSetup, 'seed' | 'rolls'> | null>(null);

watchEffect(
  () =>
    (plan.value = luck.value && {
      scenario: offer.scenario,
      monster: null,
      places: offer.places,
      players: players.value,
      ...luck.value,
    }),
);

function setPlayer(side: Side, player: Player): void {
  players.value = withSide(players.value, side, player);
  settings.prefer({ players: players.value });
}

const names = computed(() => namesOf(matchup.value));
const win = computed(() => odds.line[0]?.win ?? 0.5);

const verdict = computed(() => {
  if (isFair(win.value)) return 'An even match';
  const favourite = names.value[win.value > 0.5 ? 0 : 1];
  return Math.abs(win.value - 0.5) < 0.3
    ? `${favourite} has the edge`
    : `${favourite} is the heavy favourite`;
});
</script>

<template>
  <div class="scene panel night">
    <StageBackdrop :clues="cluesOf(matchup)" />
    <div class="grid">
      <FighterSheet v-for="side in SIDES" :key="side" :views :matchup :side>
        <div class="field panel">
          <span
            >Played by
            {{ views.isScripted?.(matchup, side) ? '(the computer keeps to the script)' : '' }}</span
          >
          <ChoiceGroup
            :label="`Who plays ${names[side]}`"
            :choices="PLAYERS"
            :name-of="(player) => PLAYER_NAMES[player]"
            :heading-of="(player) => (player === 'easy' ? 'Computer' : undefined)"
            :model-value="players[side]"
            @update:model-value="(player) => setPlayer(side, player)"
          />
        </div>
      </FighterSheet>
    </div>
    <section class="panel stack" aria-label="How even the match is">
      <template v-if="odds.status.is === 'ready'">
        <h2 class="eyebrow clipped">{{ verdict }}, with perfect play</h2>
        <ChanceSplit :names="names" :win="win" :exact="odds.status.exact" :margin="odds.status.margin" bar />
      </template>
      <OddsStatus v-else />
    </section>
  </div>
  <slot />
  <DiceOptions v-model="luck" />
</template>

<style scoped>
.grid {
  --least: 22rem;
  gap: var(--space-5);
}

.field {
  margin-top: auto;
  padding: var(--space-2);
}

[aria-label^='How even'] {
  min-height: 6.5rem;
}
</style>
