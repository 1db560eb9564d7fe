<script setup lang="ts">
import { computed } from 'vue';
import { ACTIONS, isFair, PLAYERS, RANGE_NAMES, SIDES, type Bout } from '#engine';
import { abilityIconOf } from '../../art/match';
import { useOddsStore } from '../../stores/odds';
import { useSetupStore } from '../../stores/setup';
import { capitalised, displayName, namesOf, PLAYER_NAMES } from '../../words';
import ChanceSplit from '../common/ChanceSplit.vue';
import ChoiceGroup from '../common/ChoiceGroup.vue';
import FighterPortrait from '../common/FighterPortrait.vue';
import GameIcon from '../common/GameIcon.vue';
import OddsStatus from '../common/OddsStatus.vue';
import DiceOptions from './DiceOptions.vue';

const props = defineProps<{ bout: Bout }>();
const setup = useSetupStore();
const odds = useOddsStore();

void odds.follow({ matchup: props.bout, turns: [] });

const names = computed(() => namesOf(props.bout));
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
      <FighterPortrait :name="bout.fighters[side].name" />
      <h2 class="name clipped" :title="names[side]">{{ names[side] }}</h2>
      <p class="facts muted">
        <GameIcon name="hearts" /> {{ bout.fighters[side].hp }}&nbsp;HP
        <GameIcon :name="abilityIconOf(bout.fighters[side].ability, bout.game)" />
        <span class="clipped">{{ displayName(bout.fighters[side].ability) }}</span>
      </p>
      <div class="field">
        <span>Played by a human, or by the computer</span>
        <ChoiceGroup
          :label="`Who plays ${names[side]}`"
          :choices="PLAYERS"
          :name-of="(player) => PLAYER_NAMES[player]"
          :model-value="setup.players[side]"
          @update:model-value="(player) => setup.setPlayer(side, player)"
        />
      </div>
    </div>

    <dl class="ranges panel">
      <div v-for="action in ACTIONS" :key="action">
        <dt class="eyebrow">{{ capitalised(RANGE_NAMES[bout.game][action]) }}</dt>
        <dd>{{ bout[action].min }}–<wbr />{{ bout[action].max }}</dd>
      </div>
    </dl>

    <section class="evenness panel" aria-label="How even the match is">
      <template v-if="odds.status.is === 'ready'">
        <h2 class="eyebrow clipped">{{ verdict }}, with perfect play</h2>
        <ChanceSplit :names="names" :win="win" :exact="odds.status.exact" bar />
      </template>
      <OddsStatus v-else />
    </section>
  </div>
  <DiceOptions />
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

.facts .icon {
  margin-left: 0.5rem;
  color: var(--gold);
}

.field {
  width: 100%;
  margin-top: 0.4rem;
}

.ranges {
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: space-around;
  text-align: center;
}

dd {
  font-size: 1.3rem;
  font-weight: 600;
}

.evenness {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
  align-content: center;
  min-height: 6.25rem;
}
</style>
