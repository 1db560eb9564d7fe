<script setup lang="ts">
import { computed } from 'vue';
import type { Side } from '#engine/basics';
import type { Matchup, Position } from '#engine/games';
import { screensOf } from '../../games';
import type { MoveFace, Tag } from '../../ui/cards';
import MoveCard from '../../ui/MoveCard.vue';
import { namesOf } from '../../ui/words';

/** The moves that a fighter could make if it were their turn now, for the other side to plan by. */
const { matchup, position, side, isDriven } = defineProps<{
  matchup: Matchup;
  position: Position;
  side: Side;
  isDriven: boolean;
}>();

const DEADLY: Tag = { text: 'Could finish you', tone: 'bad', icon: 'tombstone' };

const intents = computed(() =>
  screensOf(matchup)
    .buttons(matchup, position, side)
    .filter(({ isBarred }) => !isBarred)
    .map(({ tags, chance, ...face }): MoveFace => ({
      ...face,
      cost: undefined,
      price: isDriven && chance !== undefined ? `${Math.round(chance * 100)}% next` : '',
      tags: face.isDeadly ? [DEADLY] : tags.slice(0, 1),
    })),
);
</script>

<template>
  <section class="stack" aria-label="What the foe can do">
    <h2 class="eyebrow clipped">{{ namesOf(matchup)[side] }} can</h2>
    <ul class="stack">
      <MoveCard v-for="face in intents" :key="face.choice" :face />
    </ul>
  </section>
</template>

<style scoped>
.stack {
  gap: var(--space-1);
}

ul {
  border-radius: var(--corner-2);
  background: #0b0c13;
}

@container (height > 24rem) {
  ul {
    --figure-size: var(--text-5);
  }
}

h2 {
  flex: none;
  align-self: center;
  max-width: 100%;
  padding: 0 var(--space-3);
  border-radius: var(--round);
  background: #0b0c13;
  color: var(--text);
  line-height: 1.8;
}
</style>
