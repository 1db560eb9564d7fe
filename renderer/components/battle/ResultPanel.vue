<script setup lang="ts">
import { computed } from 'vue';
import { positionOf, type BattleView, type Outcome } from '#engine';
import { vFocus } from '../../composables/focus';
import { useBattleStore } from '../../stores/battle';
import { useHistoryStore } from '../../stores/history';
import { useReplayStore } from '../../stores/replay';
import { useSetupStore } from '../../stores/setup';
import { describeLength, describeOutcome, namesOf } from '../../words';
import GameIcon from '../common/GameIcon.vue';

const props = defineProps<{ view: BattleView; outcome: Outcome }>();
const battle = useBattleStore();
const history = useHistoryStore();
const replay = useReplayStore();
const setup = useSetupStore();

const names = computed(() => namesOf(props.view.matchup));
const hp = computed(() => positionOf(props.view).hp);
const isFinalFight = computed(() => props.view.matchup.game === 'final-fight');
const isDefeat = computed(() => isFinalFight.value && props.outcome !== 0);
</script>

<template>
  <section class="result panel" aria-label="Result">
    <GameIcon :name="isDefeat ? 'tombstone' : 'laurel-crown'" />
    <div class="verdict">
      <h2 v-focus class="name clipped">{{ describeOutcome(names, outcome) }}</h2>
      <p class="small muted clipped">
        After {{ describeLength(view.matchup.game, view.turns.length) }}: {{ names[0] }} {{ hp[0] }} HP,
        {{ names[1] }} {{ hp[1] }} HP
      </p>
    </div>
    <div class="row">
      <button class="button primary" @click="history.rematch(view.id)">Rematch</button>
      <button v-if="isFinalFight" class="button" @click="setup.prepare(view.lineup)">Another monster</button>
      <button v-else class="button" @click="replay.open(view.id, 'review')">Review</button>
      <button class="button" @click="replay.open(view.id, 'replay')">Replay</button>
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
