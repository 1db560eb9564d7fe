<script setup lang="ts">
import { computed } from 'vue';
import { percent } from '#engine/basics';
import type { Path } from '#engine/campaign';
import { matchupOf } from '#engine/games';
import type { IconName } from '../../../ui/art/catalogue';
import { screensOf } from '../../../games';
import { capitalised } from '../../../ui/words';
import GameIcon from '../../../ui/GameIcon.vue';
import SupplyRow from '../../../ui/SupplyRow.vue';
import TagPill from '../../../ui/TagPill.vue';

/** Once a reward has been taken, each card shows the chance that it would have given. */
const { option } = defineProps<{
  option: Path['options'][number];
  shortcut: number;
  isTaken: boolean;
  isBest: boolean;
}>();

const KINDS = { move: 'A new move', term: 'A better move', body: 'A stronger hero' };
const BODY: Record<string, IconName> = { armor: 'breastplate', energy: 'crystal-growth' };

const face = computed(() => {
  const matchup = matchupOf(option.scenario, null);
  return screensOf(matchup).sheet?.(matchup, 0)[option.reward?.move ?? -1];
});
const icon = computed(() => face.value?.icon ?? BODY[option.reward?.boon ?? ''] ?? 'hearts');
</script>

<template>
  <button
    v-if="option.reward"
    class="tile inline"
    :class="{ chosen: isTaken }"
    :style="{ '--order': shortcut }"
    :aria-disabled="option.win !== null"
    :aria-keyshortcuts="String(shortcut)"
  >
    <GameIcon class="emblem" :name="icon" />
    <span class="words grow">
      <span class="eyebrow">{{ isTaken ? 'Taken' : KINDS[option.reward.kind] }}</span>
      <span class="name">{{ option.reward.title }}</span>
      <span v-if="face" class="row"
        ><strong>{{ face.figure }} {{ face.unit }}</strong
        ><TagPill v-for="tag in face.tags.slice(0, 2)" :key="tag.text" :tag /><SupplyRow
          v-if="face.cost"
          :supply="face.cost"
      /></span>
      <strong v-else>{{ capitalised(option.reward.detail) }}</strong>
      <span v-if="option.win === null" class="small muted">{{
        option.swaps ? 'In place of a move that you choose' : option.reward.before
      }}</span>
      <span v-else
        ><span class="figure-text">{{ percent(option.win) }}</span> to win{{ isBest ? ' · best' : '' }}</span
      >
    </span>
    <kbd v-if="option.win === null" aria-hidden="true">{{ shortcut }}</kbd>
  </button>
</template>

<style scoped>
.tile {
  animation: deal calc(var(--beat) * (1 + var(--order) * 0.6)) ease-out;
}

.name {
  font-size: var(--text-4);
}

@keyframes deal {
  from,
  35% {
    transform: translateY(1.5rem) rotateY(90deg);
  }
}
</style>
