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
  <div class="lead">
    <h2 class="name clipped">{{ summary.names.map(displayName).join(' vs ') }}</h2>
    <p class="small clipped">
      {{ summary.outcome === null ? 'Unfinished' : describeOutcome(summary.names, summary.outcome) }}
      <span class="muted">after {{ describeLength(summary.game, summary.moves) }}</span>
    </p>
    <p class="small muted clipped">
      {{
        summary.gauntlet
          ? `Gauntlet, fight ${summary.gauntlet.step + 1}`
          : summary.rung
            ? 'Ladder'
            : GAME_INFO[summary.game].title
      }}{{ summary.isRetry ? ' · a retry' : '' }}
      <template v-if="GAME_INFO[summary.game].solver"
        >·
        {{
          summary.players
            .map((player, side) =>
              player !== 'human' && summary.isScripted[side] ? 'Script' : PLAYER_NAMES[player],
            )
            .join(' vs ')
        }}</template
      >
      · {{ date }}
    </p>
  </div>
  <div class="actions words">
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
.actions {
  justify-items: end;
  margin-left: auto;
}

.link {
  color: var(--muted);
}
</style>
