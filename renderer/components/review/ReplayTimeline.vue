<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue';
import { outcomeOf, positionOf, type BattleView } from '#engine';
import { vFocus } from '../../composables/focus';
import { usePace } from '../../composables/usePace';
import { useBattleStore } from '../../stores/battle';
import { useReplayStore } from '../../stores/replay';
import { useShellStore } from '../../stores/shell';

const props = defineProps<{ view: BattleView }>();
const replay = useReplayStore();
const battle = useBattleStore();
const shell = useShellStore();
const pace = usePace();

/** Even at instant speed, a replay is there to be watched. */
const LEAST_PAUSE_MS = 200;

const isPlaying = ref(false);
const length = computed(() => props.view.turns.length);
const isOverAt = (moves: number): boolean => outcomeOf(positionOf(props.view, moves)) !== null;
const isFinalFight = computed(() => props.view.matchup.game === 'final-fight');

watchEffect((onOutdated) => {
  if (replay.cursor === length.value) isPlaying.value = false;
  if (!isPlaying.value) return;
  const timer = setTimeout(replay.seek, Math.max(pace.value, LEAST_PAUSE_MS), replay.cursor + 1);
  onOutdated(() => {
    clearTimeout(timer);
  });
});

function togglePlaying(): void {
  if (!isPlaying.value) replay.seek(replay.cursor === length.value ? 0 : replay.cursor + 1);
  isPlaying.value = !isPlaying.value;
}
</script>

<template>
  <div class="panel stack">
    <input v-model.number="replay.cursor" v-focus type="range" min="0" :max="length" aria-label="Timeline" />
    <div class="row">
      <button
        class="button"
        data-repeats
        :aria-disabled="replay.cursor === 0"
        @click="replay.seek(replay.cursor - 1)"
      >
        Previous
      </button>
      <button class="button primary" @click="togglePlaying">{{ isPlaying ? 'Pause' : 'Watch' }}</button>
      <button
        class="button"
        data-repeats
        :aria-disabled="replay.cursor === length"
        @click="replay.seek(replay.cursor + 1)"
      >
        Next
      </button>
      <span class="place small muted"
        >{{ isFinalFight ? 'Round' : 'Move' }} {{ replay.cursor }} of {{ length }}</span
      >
      <button
        class="button"
        :disabled="isOverAt(replay.cursor)"
        title="Starts a new battle, with fresh dice"
        @click="battle.branch(view.id, replay.cursor)"
      >
        Play from here
      </button>
      <button v-if="!isFinalFight && isOverAt(length)" class="button" @click="shell.go('review')">
        Review
      </button>
    </div>
  </div>
</template>

<style scoped>
.panel {
  margin-top: 0.5rem;
}

.place {
  flex: 1;
  white-space: nowrap;
}
</style>
