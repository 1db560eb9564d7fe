<script setup lang="ts">
import { computed, shallowRef, watchEffect } from 'vue';
import { lookOf, PLAYERS, SIDES, withSide, type Player, type Side } from '#engine/basics';
import type { Offer } from '#engine/contract';
import { matchupOf } from '#engine/games';
import { isFair } from '#engine/design';
import type { BattleSetup } from '../../games/game';
import { useOddsOf } from './odds';
import { useSettingsStore } from '../../shell/settings';
import { namesOf, PLAYER_NAMES } from '../../ui/words';
import ChanceSplit from '../../ui/ChanceSplit.vue';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import FighterPortrait from '../../ui/FighterPortrait.vue';
import GameIcon from '../../ui/GameIcon.vue';
import OddsStatus from './OddsStatus.vue';
import DiceOptions from './DiceOptions.vue';

/** The set-up of any game in which two fighters take turns. */
const { offer } = defineProps<{ offer: Offer }>();
const plan = defineModel<BattleSetup | null>('plan');
defineSlots<{
  default?(): unknown;
  others?(): unknown;
  facts?(props: { side: Side }): unknown;
  moves?(props: { side: Side }): unknown;
  player?(props: { side: Side }): unknown;
}>();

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
  <div class="pair">
    <div v-for="side in SIDES" :key="side" class="fighter panel" :class="`side-${side}`">
      <FighterPortrait :name="lookOf(matchup.fighters[side])" />
      <h2 class="name clipped" :title="names[side]">{{ names[side] }}</h2>
      <p class="facts muted">
        <GameIcon name="hearts" /> {{ matchup.fighters[side].hp }}&nbsp;HP
        <slot name="facts" :side="side" />
      </p>
      <slot name="moves" :side="side" />
      <div class="field">
        <span>Played by <slot name="player" :side="side" /></span>
        <ChoiceGroup
          :label="`Who plays ${names[side]}`"
          :choices="PLAYERS"
          :name-of="(player) => PLAYER_NAMES[player]"
          :heading-of="(player) => (player === 'easy' ? 'Computer' : undefined)"
          :model-value="players[side]"
          @update:model-value="(player) => setPlayer(side, player)"
        />
      </div>
    </div>

    <slot />

    <section class="evenness panel" aria-label="How even the match is">
      <template v-if="odds.status.is === 'ready'">
        <h2 class="eyebrow clipped">{{ verdict }}, with perfect play</h2>
        <ChanceSplit :names="names" :win="win" :exact="odds.status.exact" :margin="odds.status.margin" bar />
      </template>
      <OddsStatus v-else />
    </section>
  </div>
  <slot name="others" />
  <DiceOptions v-model="luck" />
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(19rem, 40%), 1fr));
  gap: 1rem;
}

.fighter {
  --portrait: clamp(4rem, 100vh - 38rem, 9rem);

  display: flex;
  flex-direction: column;
  gap: 0.35rem;
  align-items: center;
  padding-top: 1.25rem;
  background: radial-gradient(
    70% 80% at 50% 20%,
    color-mix(in srgb, var(--side) 11%, var(--panel)),
    var(--panel)
  );
}

.fighter h2 {
  max-width: 100%;
  font-size: 1.5rem;
}

.facts {
  display: flex;
  gap: 0.35rem;
  align-items: center;
  max-width: 100%;
}

.facts :deep(.icon) {
  margin-left: 0.5rem;
  color: var(--gold);
}

.field {
  width: 100%;
  margin-top: auto;
  padding-top: 0.4rem;
}

.fighter + .evenness {
  grid-column: 1 / -1;
}

.evenness {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
  align-content: center;
  min-height: 6.25rem;
}
</style>
