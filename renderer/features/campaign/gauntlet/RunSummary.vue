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
    <div class="row">
      <GameIcon class="emblem" :name="run.ending === 'won' ? 'trophy-cup' : 'tombstone'" />
      <div class="grow">
        <h2 class="title">{{ title }}</h2>
        <p class="small muted">
          {{ firstHero(run.hero).name }} · seed {{ run.seed }} · {{ winsIn(run) }} of
          {{ FIGHTS.length }} beaten<template v-if="rewarded.length > 0">
            · the best reward taken {{ rewarded.filter(({ isBest }) => isBest).length }} of
            {{ plural(rewarded.length, 'time') }}</template
          >{{ run.isHinted ? ' · with hints' : '' }}
        </p>
      </div>
      <p v-if="run.score !== null" class="figure-text"><span class="eyebrow">Score</span> {{ run.score }}</p>
      <button class="button" @click="gauntlet.copy(place)">Copy summary</button>
    </div>
    <ol class="divided small">
      <li v-for="({ foe, isHard, reward, isBest, win, isWon, losses }, at) in run.fights" :key="at">
        <FighterPortrait :name="foe" />
        <span
          ><strong>{{ foe }}</strong
          >{{ isHard ? ' · harder' : '' }}</span
        >
        <span>{{ reward }}{{ isBest ? ' · best' : '' }}</span>
        <span class="muted">{{ percent(win ?? 0) }} to win</span>
        <span :class="isWon ? 'good' : 'fault'"
          >{{ isWon ? 'Beaten' : 'Not beaten'
          }}{{ losses > 0 ? `, ${losses} ${losses > 1 ? 'lives' : 'life'} lost` : '' }}</span
        >
      </li>
    </ol>
    <p v-if="run.score !== null" class="small muted">
      The score is 100, less the points of chance that your moves and your reward gave away, for each fight
      that you won. Losing never raises it.
    </p>
  </div>
</template>

<style scoped>
li {
  --portrait: 2rem;
  display: grid;
  grid-template-columns: auto 1fr 1.3fr 0.7fr 1fr;
  gap: var(--space-3);
  align-items: center;
}
</style>
