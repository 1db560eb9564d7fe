<script setup lang="ts">
import { lookOf } from '#engine/basics';
import { FIGHTS, FOES, LIVES } from '#engine/campaign';
import ActionRow from './ActionRow.vue';
import BattleLayout from './BattleLayout.vue';
import ResultPanel from './ResultPanel.vue';
import SaveBar from './SaveBar.vue';
import LadderTriumph from '../campaign/ladder/LadderTriumph.vue';
import TriumphBanner from '../campaign/ladder/TriumphBanner.vue';
import { useBattleControls } from './useBattleControls';
import { useFighting } from './fighting';
import { useNavigation, type Routes } from '../../shell/routes';
import { useBattleStore } from './store';
import { namesOf } from '../../ui/words';

const { id } = defineProps<Routes['battle']>();
const battle = useBattleStore();
const fighting = useFighting();

// Back may lead to a battle that another has since replaced. It can still be watched.
const { view } = battle;
if (view?.id === id) useBattleControls();
else void useNavigation().replace('replay', { id });
</script>

<template>
  <div v-if="view?.id === id && view === battle.view && battle.position && battle.save" class="screen">
    <h1 class="visually-hidden">{{ namesOf(view.matchup).join(' against ') }}</h1>
    <BattleLayout :battle="view" :moves="view.turns.length" is-live>
      <div class="trouble" role="alert">
        <template v-if="battle.diceTrouble">
          {{ battle.diceTrouble }}
          <button class="link" @click="fighting.branch(id, view.turns.length)">Go on with fresh dice</button>
        </template>
        <template v-else>{{ battle.invalidEntry }}</template>
      </div>
      <ResultPanel v-if="battle.outcome !== null" :view="view" :outcome="battle.outcome" :offer="offer" />
      <ActionRow v-else :view="view" :position="battle.position" />
      <template v-if="battle.outcome === 0 && !view.isRetry" #over>
        <LadderTriumph v-if="view.lineup.rung?.step === FOES.length - 1" :hero-id="view.lineup.rung.hero" />
        <TriumphBanner
          v-if="view.lineup.gauntlet?.step === FIGHTS.length - 1"
          :look="lookOf(view.matchup.fighters[0])"
          :title="`${namesOf(view.matchup)[0]} has run the Gauntlet`"
        >
          <p>
            All {{ FIGHTS.length }} foes beaten, with {{ view.lineup.gauntlet.lives }} of {{ LIVES }} lives
            left.
          </p>
        </TriumphBanner>
      </template>
    </BattleLayout>
    <SaveBar v-if="!view.lineup.gauntlet || !battle.save.record.ok" :save="battle.save" />
  </div>
</template>

<style scoped>
.trouble {
  position: absolute;
  z-index: 3;
  bottom: 100%;
  left: 50%;
  width: max-content;
  max-width: 90%;
  padding: 0 var(--space-3);
  border-radius: var(--corner-1);
  background: var(--ground);
  color: var(--harm);
  font-weight: 600;
  line-height: 2;
  translate: -50%;
}
</style>
