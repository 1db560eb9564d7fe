<script setup lang="ts">
import { computed, toRaw } from 'vue';
import { review, STAR_LOSSES, starsFor, type BattleView } from '#engine';
import { useOddsStore } from '../../stores/odds';
import StarRow from './StarRow.vue';

/** The stars of a battle that won its rung, and what the next one takes. */
const { view } = defineProps<{ view: BattleView }>();
const odds = useOddsStore();

const reviewed = computed(
  () => odds.line.length > view.turns.length && review(view.matchup, view.turns, toRaw(odds.line)),
);
const stars = computed(() => (reviewed.value ? starsFor(reviewed.value) : 0));
const account = computed(() => {
  const lost = reviewed.value ? (reviewed.value.totals[0].loss * 100).toFixed(1) : '';
  return lost === '0.0' ? 'Every choice was the best.' : `Your choices gave away ${lost} points of chance.`;
});
const next = computed(() => STAR_LOSSES[stars.value - 1]);
</script>

<template>
  <p v-if="reviewed" class="small">
    <StarRow :stars="stars" /> {{ account }}
    <span v-if="next" class="muted">The next star allows {{ next * 100 }}.</span>
  </p>
</template>

<style scoped>
[role='img'] {
  font-size: 1.3rem;
  vertical-align: middle;
}
</style>
