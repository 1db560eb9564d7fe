<script setup lang="ts">
import { GAME_INFO, type BattleSummary } from '#engine';
import { useFighting } from '../../flows/fighting';
import { useNavigation } from '../../routes';
import { useHistoryStore } from '../../stores/history';
import { describeLength, describeOutcome, displayName, PLAYER_NAMES } from '../../words';
import FacingPortraits from '../common/FacingPortraits.vue';

defineProps<{ id: string; summary: BattleSummary; date: string }>();
const history = useHistoryStore();
const fighting = useFighting();
const { go } = useNavigation();
</script>

<template>
  <FacingPortraits :names="summary.names" />
  <div class="about">
    <h2 class="name clipped">{{ summary.names.map(displayName).join(' vs ') }}</h2>
    <p class="small clipped">
      {{ summary.outcome === null ? 'Unfinished' : describeOutcome(summary.names, summary.outcome) }}
      <span class="muted">after {{ describeLength(summary.game, summary.moves) }}</span>
    </p>
    <p class="small muted clipped">
      {{ GAME_INFO[summary.game].title }}
      <template v-if="GAME_INFO[summary.game].solver"
        >· {{ summary.players.map((player) => PLAYER_NAMES[player]).join(' vs ') }}</template
      >
      · {{ date }}
    </p>
  </div>
  <div class="actions">
    <div class="row">
      <button v-if="summary.outcome === null" class="button primary" @click="fighting.resume(id)">
        Resume
      </button>
      <button v-else-if="GAME_INFO[summary.game].solver" class="button" @click="go('review', { id })">
        Review
      </button>
      <button class="button" @click="go('replay', { id })">Replay</button>
      <button class="button" @click="fighting.rematch(id)">Rematch</button>
    </div>
    <div class="row small">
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
</style>
