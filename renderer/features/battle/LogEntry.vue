<script setup lang="ts">
import { computed } from 'vue';
import { tell, type Battle } from '#engine/games';
import { screensOf } from '../../games';
import GameIcon from '../../ui/GameIcon.vue';
import SpokenLine from '../../ui/SpokenLine.vue';
import { namesOf } from '../../ui/words';

/** Move 0 is the opening. */
const props = defineProps<{ battle: Battle; move: number }>();

// Read once: a move never changes, and a new one should not make all the others look again.
const { matchup, turns } = props.battle;
const turn = turns[props.move - 1];
const scene = turn && screensOf(matchup).scene(matchup, turn);
const sentences = tell(props.battle, props.move).filter((sentence) =>
  sentence.some(({ tag }) => tag !== 'decoration'),
);
const changes = scene?.cues?.filter(({ isChange }) => isChange) ?? [];
const side = computed(() => (turn && scene?.kind !== 'exchange' ? `side-${turn.before.mover}` : undefined));
</script>

<template>
  <li v-if="sentences.length > 0" :class="side">
    <GameIcon :name="scene?.icon ?? 'crossed-swords'" />
    <div>
      <p v-for="(sentence, index) in sentences" :key="index" :class="{ muted: sentence[0]?.tag === 'score' }">
        <SpokenLine :sentence="sentence" as-typed />
      </p>
    </div>
    <strong v-for="{ side: who } in changes" :key="who" class="name gold"
      >{{ namesOf(matchup)[who] }} changes</strong
    >
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-2);
}

.icon {
  color: var(--side, var(--gold));
  font-size: var(--text-4);
}

.name {
  grid-column: 1 / -1;
  text-align: center;
}
</style>
