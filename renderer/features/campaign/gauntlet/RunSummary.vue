<script setup lang="ts">
import { percent, plural } from '#engine/basics';
import { FIGHTS, firstHero, winsIn, type RunSummary } from '#engine/campaign';
import { useGauntletStore } from './store';
import FighterPortrait from '../../../ui/FighterPortrait.vue';
import GameIcon from '../../../ui/GameIcon.vue';

/** `place` is the run's among those that have ended. */
const { run } = defineProps<{ run: RunSummary; place: number }>();
const gauntlet = useGauntletStore();
const rewarded = run.fights.filter(({ reward }) => reward !== '');
const title = {
  won: 'You ran the Gauntlet',
  lost: `Your run ended at fight ${winsIn(run) + 1}`,
  'given up': 'You gave this run up',
}[run.ending];
</script>

<template>
  <div class="stack">
    <div class="head row">
      <GameIcon :name="run.ending === 'won' ? 'trophy-cup' : 'tombstone'" />
      <div>
        <h2 class="name">{{ title }}</h2>
        <p class="small muted">
          {{ firstHero(run.hero).name }} · seed {{ run.seed }} · {{ winsIn(run) }} of
          {{ FIGHTS.length }} beaten<template v-if="rewarded.length > 0">
            · the best reward taken {{ rewarded.filter(({ isBest }) => isBest).length }} of
            {{ plural(rewarded.length, 'time') }}</template
          >{{ run.isHinted ? ' · with hints' : '' }}
        </p>
      </div>
      <p v-if="run.score !== null" class="score"><span class="eyebrow">Score</span> {{ run.score }}</p>
      <button class="button" @click="gauntlet.copy(place)">Copy summary</button>
    </div>
    <ol class="small">
      <li
        v-for="({ foe, isHard, reward, isBest, win, isWon, losses }, at) in run.fights"
        :key="at"
        :class="isWon ? 'beaten' : 'side-1'"
      >
        <FighterPortrait :name="foe" />
        <span
          ><strong>{{ foe }}</strong
          >{{ isHard ? ' · harder' : '' }}</span
        >
        <span>{{ reward }}{{ isBest ? ' · best' : '' }}</span>
        <span class="muted">{{ percent(win ?? 0) }} to win</span>
        <span class="tinted"
          >{{ isWon ? 'Beaten' : 'Not beaten'
          }}{{ losses > 0 ? `, ${losses} ${losses > 1 ? 'lives' : 'life'} lost` : '' }}</span
        >
      </li>
    </ol>
    <p v-if="run.score !== null" class="small muted">
      The score is 100, less the points of chance that your moves and your reward gave away in an average
      battle. The dice have no part in it.
    </p>
  </div>
</template>

<style scoped>
.head > .icon {
  color: var(--gold);
  font-size: 2.6rem;
}

.head div {
  flex: 1;
  overflow-wrap: anywhere;
}

h2 {
  color: var(--gold);
  font-size: 1.4rem;
  line-height: 1.2;
}

.score {
  margin-right: 1rem;
  font-size: 1.8rem;
  font-weight: 700;
}

li {
  --portrait: 2rem;

  display: grid;
  grid-template-columns: auto 1fr 1.3fr 0.7fr 1fr;
  gap: 0.7rem;
  align-items: center;
  padding: 0.2rem 0;
  border-top: 1px solid var(--line);
}

.beaten {
  --side: var(--heal);
}
</style>
