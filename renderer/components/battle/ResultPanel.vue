<script setup lang="ts">
import { computed } from 'vue';
import { FOES, gameOf, positionOf, type BattleView, type Offer, type Outcome } from '#engine';
import { vFocus } from '../../composables/focus';
import { useFighting } from '../../flows/fighting';
import { screensOf } from '../../games';
import { useNavigation } from '../../routes';
import { useBattleStore } from '../../stores/battle';
import { describeLength, describeOutcome, namesOf } from '../../words';
import GameIcon from '../common/GameIcon.vue';
import RungResult from '../ladder/RungResult.vue';

const props = defineProps<{ view: BattleView; outcome: Outcome; offer?: Offer }>();
const battle = useBattleStore();
const fighting = useFighting();
const { go } = useNavigation();
const { pickAnother } = screensOf(props.view.matchup);
const game = gameOf(props.view.matchup);

const names = computed(() => namesOf(props.view.matchup));
const hp = computed(() => positionOf(props.view).hp);
const { rung } = props.view.lineup;
const isDefeat = computed(() => (game.roster ?? rung) !== undefined && props.outcome !== 0);
const nextRung = rung && rung.step + 1 < FOES.length ? { ...rung, step: rung.step + 1 } : undefined;
</script>

<template>
  <section class="result panel" aria-label="Result">
    <GameIcon :name="isDefeat ? 'tombstone' : 'laurel-crown'" />
    <div class="verdict">
      <h2 v-focus class="name clipped">{{ describeOutcome(names, outcome) }}</h2>
      <RungResult v-if="rung && !isDefeat" :view="view" />
      <p v-else class="small muted clipped">
        After {{ describeLength(view.matchup.game, view.turns.length) }}: {{ names[0] }} {{ hp[0] }} HP,
        {{ names[1] }} {{ hp[1] }} HP
      </p>
    </div>
    <div v-if="rung" class="row">
      <button v-if="nextRung && !isDefeat" class="button primary" @click="fighting.climb(nextRung)">
        Next foe
      </button>
      <button class="button" :class="{ primary: isDefeat }" @click="fighting.climb(rung)">Try again</button>
      <button class="button" @click="go('review', { id: view.id })">Review</button>
      <button class="button" :class="{ primary: !nextRung && !isDefeat }" @click="go('ladder')">
        The ladder
      </button>
    </div>
    <div v-else class="row">
      <button class="button primary" @click="fighting.rematch(view.id, offer)">Rematch</button>
      <button v-if="pickAnother" class="button" @click="fighting.pickAnother(view.lineup, offer)">
        {{ pickAnother }}
      </button>
      <button v-if="game.solver" class="button" @click="go('review', { id: view.id })">Review</button>
      <button class="button" @click="go('replay', { id: view.id })">Replay</button>
      <button class="button" @click="battle.saveElsewhere">Save results to…</button>
    </div>
  </section>
</template>

<style scoped>
.result {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6rem 1rem;
  align-items: center;
  min-height: 6rem;
  border-color: var(--gold);
  animation: rise calc(var(--beat) * 1.5) ease-out;
}

.icon {
  color: var(--gold);
  font-size: 2.75rem;
}

.verdict {
  flex: 1 1 20rem;
  min-width: 0;
}

h2 {
  color: var(--gold);
  font-size: 1.6rem;
  line-height: 1.25;
}

@keyframes rise {
  from {
    transform: translateY(0.9rem);
  }
}
</style>
