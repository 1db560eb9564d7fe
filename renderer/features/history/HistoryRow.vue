<script setup lang="ts">
import { computed } from 'vue';
import { GAME_INFO } from '#engine/games';
import type { BattleSummary } from '#engine/storage';
import { useFighting } from '../battle/fighting';
import { useNavigation } from '../../shell/routes';
import { useHistoryStore } from './store';
import { capitalised, describeLength, describeOutcome, displayName, PLAYER_NAMES } from '../../ui/words';
import FacingPortraits from '../../ui/FacingPortraits.vue';

const props = defineProps<{ id: string; summary: BattleSummary; date: string }>();
const main = computed(() =>
  props.summary.outcome === null ? 'resume' : GAME_INFO[props.summary.game].solver ? 'review' : 'replay',
);
const history = useHistoryStore();
const fighting = useFighting();
const { go } = useNavigation();
</script>

<template>
  <FacingPortraits :names="summary.looks" />
  <div class="about">
    <h2 class="name clipped">{{ summary.names.map(displayName).join(' vs ') }}</h2>
    <p class="small clipped">
      {{ summary.outcome === null ? 'Unfinished' : describeOutcome(summary.names, summary.outcome) }}
      <span class="muted">after {{ describeLength(summary.game, summary.moves) }}</span>
    </p>
    <p class="small muted clipped">
      {{ summary.isGauntlet ? 'Gauntlet' : summary.rung ? 'Ladder' : GAME_INFO[summary.game].title
      }}{{ summary.isRetry ? ' · a retry' : '' }}
      <template v-if="GAME_INFO[summary.game].solver"
        >· {{ summary.players.map((player) => PLAYER_NAMES[player]).join(' vs ') }}</template
      >
      · {{ date }}
    </p>
  </div>
  <div class="actions">
    <button v-if="main === 'resume'" class="button primary" @click="fighting.resume(id)">Resume</button>
    <button v-else class="button" @click="go(main, { id })">{{ capitalised(main) }}</button>
    <div class="row small">
      <button v-if="main !== 'replay'" class="link" @click="go('replay', { id })">Replay</button>
      <button class="link" @click="fighting.rematch(id)">Rematch</button>
      <button class="link" @click="history.saveResults(id)">Save results to…</button>
      <button class="link" @click="history.exportBattle(id)">Export…</button>
      <button class="link" @click="history.remove(id)">Delete</button>
    </div>
  </div>
</template>

<style scoped>
.about {
  flex: 1 1 12rem;
  min-width: 0;
}

h2 {
  font-size: 1.05rem;
}

.actions {
  display: grid;
  gap: 0.2rem;
  justify-items: end;
  margin-left: auto;
}

.row.small {
  column-gap: 1rem;
}

.link {
  color: var(--muted);
}
</style>
