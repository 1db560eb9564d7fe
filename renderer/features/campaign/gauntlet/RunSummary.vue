<script setup lang="ts">
import { lookOf, percent, plural } from '#engine/basics';
import { FIGHTS, foeIn, isBestChoice, optionOf, standingOf, type GauntletRun } from '#engine/campaign';
import { useGauntletStore } from './store';
import FighterPortrait from '../../../ui/FighterPortrait.vue';
import GameIcon from '../../../ui/GameIcon.vue';

const { run } = defineProps<{ run: GauntletRun }>();
const gauntlet = useGauntletStore();
const { wins, phase } = standingOf(run);
const choices = run.fights.filter(({ options }) => options.length > 1);
</script>

<template>
  <section class="panel stack" aria-labelledby="run-summary">
    <div class="head row">
      <GameIcon :name="phase === 'won' ? 'trophy-cup' : 'tombstone'" />
      <div>
        <h2 id="run-summary" class="name">
          {{ phase === 'won' ? 'You ran the Gauntlet' : `Your run ended at fight ${wins + 1}` }}
        </h2>
        <p class="small muted">
          Seed {{ run.seed }} · {{ wins }} of {{ FIGHTS.length }} beaten<template v-if="choices.length > 0">
            · the best reward taken {{ choices.filter(isBestChoice).length }} of
            {{ plural(choices.length, 'time') }}</template
          >{{ run.isHinted ? ' · with hints' : '' }}
        </p>
      </div>
      <button class="button" @click="gauntlet.copy">Copy summary</button>
    </div>
    <ol class="small">
      <li v-for="(fight, at) in run.fights" :key="at" :class="fight.isWon ? 'beaten' : 'side-1'">
        <FighterPortrait :name="lookOf(foeIn(fight))" />
        <strong>{{ foeIn(fight).name }}</strong>
        <span
          >{{ optionOf(fight).reward?.title
          }}{{ fight.options.length > 1 && isBestChoice(fight) ? ' · best' : '' }}</span
        >
        <span class="muted">{{ percent(optionOf(fight).win ?? 0) }} to win</span>
        <span class="tinted"
          >{{ fight.isWon ? 'Beaten' : 'Not beaten'
          }}{{
            fight.losses > 0 ? `, ${fight.losses} ${fight.losses > 1 ? 'lives' : 'life'} lost` : ''
          }}</span
        >
      </li>
    </ol>
  </section>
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
