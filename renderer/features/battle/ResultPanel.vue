<script setup lang="ts">
import { computed } from 'vue';
import type { Outcome } from '#engine/battle';
import { FIGHTS } from '#engine/campaign';
import type { BattleView, Offer } from '#engine/contract';
import { gameOf, positionOf } from '#engine/games';
import { vFocus } from '../../ui/focus';
import { useFighting } from './fighting';
import { screensOf } from '../../games';
import { useNavigation } from '../../shell/routes';
import { describeLength, describeOutcome, namesOf } from '../../ui/words';
import GameIcon from '../../ui/GameIcon.vue';
import RungButtons from '../campaign/ladder/RungButtons.vue';
import RungResult from '../campaign/ladder/RungResult.vue';

const props = defineProps<{ view: BattleView; outcome: Outcome; offer?: Offer }>();
const fighting = useFighting();
const { go } = useNavigation();
const game = gameOf(props.view.matchup);
const hasOthers = props.offer && (game.cast?.fighters(props.offer.scenario).length ?? 0) > 2;
const pickAnother = hasOthers ? 'Another matchup' : screensOf(props.view.matchup).pickAnother;

const names = computed(() => namesOf(props.view.matchup));
const hp = computed(() => positionOf(props.view).hp);
const { rung, gauntlet } = props.view.lineup;
const counts = !props.view.isRetry;
const isDefeat = computed(() => (game.roster ?? rung ?? gauntlet) !== undefined && props.outcome !== 0);
const onward = computed(() => {
  if (!gauntlet || !counts) return 'The Gauntlet';
  if (isDefeat.value)
    return gauntlet.lives > 1
      ? `Go on with ${gauntlet.lives === 2 ? 'your last life' : `${gauntlet.lives - 1} lives`}`
      : 'See your run';
  return gauntlet.step + 1 < FIGHTS.length ? 'Choose your next foe' : 'See your run';
});
</script>

<template>
  <section class="panel row" aria-label="Result">
    <GameIcon class="emblem" :name="isDefeat ? 'tombstone' : 'laurel-crown'" />
    <div class="lead">
      <h2 v-focus class="title clipped">{{ describeOutcome(names, outcome) }}</h2>
      <RungResult v-if="rung && counts && !isDefeat" :view="view" />
      <p v-else class="small muted clipped">
        After {{ describeLength(view.matchup.game, view.turns.length) }}: {{ names[0] }} {{ hp[0] }} HP,
        {{ names[1] }} {{ hp[1] }} HP{{ !counts && (rung || gauntlet) ? '. A retry does not count.' : '' }}
      </p>
    </div>
    <div v-if="rung" class="row">
      <RungButtons :rung="rung" :is-beaten="counts && !isDefeat">
        <button class="button" @click="go('review', { id: view.id })">Review</button>
      </RungButtons>
    </div>
    <div v-else-if="gauntlet" class="row">
      <button class="button primary" @click="go('gauntlet')">{{ onward }}</button>
      <button class="button" @click="go('review', { id: view.id })">Review</button>
    </div>
    <div v-else class="row">
      <button class="button primary" @click="fighting.rematch(view.id, offer)">Rematch</button>
      <button v-if="pickAnother" class="button" @click="fighting.pickAnother(view.lineup, offer)">
        {{ pickAnother }}
      </button>
      <button v-if="game.solver" class="button" @click="go('review', { id: view.id })">Review</button>
      <button class="button" @click="go('replay', { id: view.id })">Replay</button>
    </div>
  </section>
</template>

<style scoped>
.panel {
  min-height: 7.5rem;
  border-color: var(--gold);
}
</style>
