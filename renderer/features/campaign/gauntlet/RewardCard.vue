<script setup lang="ts">
import { computed } from 'vue';
import { percent } from '#engine/basics';
import type { Path } from '#engine/campaign';
import { matchupOf, openingOf } from '#engine/games';
import type { IconName } from '../../../ui/art/catalogue';
import { screensOf } from '../../../games';
import { capitalised } from '../../../ui/words';
import GameIcon from '../../../ui/GameIcon.vue';

/** Once a reward has been taken, each card shows the chance that it would have given. */
const { option } = defineProps<{
  option: Path['options'][number];
  shortcut: number;
  isTaken: boolean;
  isBest: boolean;
}>();

const KINDS = { move: 'A new move', term: 'A better move', body: 'A stronger hero' };
const BODY: Record<string, IconName> = { armor: 'breastplate', energy: 'crystal-growth' };

const icon = computed(() => {
  const matchup = matchupOf(option.scenario, null);
  const button = screensOf(matchup).buttons(matchup, openingOf(matchup), 0)[option.reward?.move ?? -1];
  return button?.icon ?? BODY[option.reward?.boon ?? ''] ?? 'hearts';
});
</script>

<template>
  <button
    v-if="option.reward"
    class="tile"
    :class="[option.reward.kind, { taken: isTaken, passed: option.win !== null && !isTaken }]"
    :style="{ '--order': shortcut }"
    :aria-disabled="option.win !== null"
    :aria-keyshortcuts="String(shortcut)"
  >
    <span class="eyebrow">{{ isTaken ? 'Taken' : KINDS[option.reward.kind] }}</span>
    <span class="emblem"><GameIcon :name="icon" /></span>
    <span class="name">{{ option.reward.title }}</span>
    <span>{{ capitalised(option.reward.detail) }}</span>
    <span class="before small muted">{{ option.win === null ? option.reward.before : '' }}</span>
    <kbd v-if="option.win === null" aria-hidden="true">{{ shortcut }}</kbd>
    <span v-else class="price">
      <span
        ><strong>{{ percent(option.win) }}</strong> to win{{ isBest ? ' · best' : '' }}</span
      >
      <span class="bar"><i :style="{ width: `${option.win * 100}%` }" /></span>
    </span>
  </button>
</template>

<style scoped>
.tile {
  --hue: var(--gold);

  display: flex;
  flex-direction: column;
  gap: 0.1rem;
  align-items: center;
  min-height: 14.5rem;
  padding: 0.7rem 1rem;
  border-color: color-mix(in srgb, var(--hue) 55%, var(--line));
  background: radial-gradient(
    80% 60% at 50% 22%,
    color-mix(in srgb, var(--hue) 17%, var(--panel)),
    var(--panel)
  );
  text-align: center;
  transition: translate calc(var(--beat) / 2);
  animation: deal calc(var(--beat) * (1 + var(--order) * 0.6)) ease-out;
}

.term {
  --hue: var(--first);
}

.body {
  --hue: var(--heal);
}

.tile:not([aria-disabled='true']):hover,
.tile.taken {
  border-color: var(--hue);
  box-shadow: 0 0 1.2rem color-mix(in srgb, var(--hue) 40%, transparent);
  translate: 0 -0.25rem;
}

.tile.passed {
  --hue: var(--muted);

  background: none;
}

.emblem {
  display: grid;
  margin: 0.2rem 0;
  padding: 0.6rem;
  border: 2px solid var(--hue);
  border-radius: 50%;
  background: var(--ground);
  color: var(--hue);
  font-size: 2.6rem;
}

.name {
  font-size: 1.2rem;
}

.before {
  flex: 1;
}

.price {
  display: grid;
  width: 100%;
}

.price strong {
  font-size: 1.3rem;
}

.bar {
  height: 0.45rem;
  border-radius: 1rem;
  background: var(--line);
}

.bar i {
  display: block;
  height: 100%;
  border-radius: inherit;
  background: var(--hue);
  transform-origin: left;
  animation: fill calc(var(--beat) * 3) ease-out;
}

@keyframes deal {
  from,
  35% {
    opacity: 0;
    transform: translateY(1.5rem) rotateY(80deg);
  }
}

@keyframes fill {
  from {
    transform: scaleX(0);
  }
}
</style>
