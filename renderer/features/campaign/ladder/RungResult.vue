<script setup lang="ts">
import { computed, toRaw } from 'vue';
import { starsFor } from '#engine/campaign';
import type { BattleView } from '#engine/contract';
import { review } from '#engine/games';
import { useBattleStore } from '../../battle/store';
import { useOddsStore } from '../../battle/odds';
import StarRow from './StarRow.vue';

/** The stars of a battle that won its rung, and what kept back any others. */
const { view } = defineProps<{ view: BattleView }>();
const battle = useBattleStore();
const odds = useOddsStore();

const ACCOUNTS = [
  'Mistakes cost you two stars. The review shows them.',
  'Slips cost you the third star. The review shows them.',
  'You gave away next to nothing.',
];

const earned = computed(
  () => odds.line.length > view.turns.length && starsFor(review(view.matchup, view.turns, toRaw(odds.line))),
);
</script>

<template>
  <p v-if="battle.isHinted" class="small"><StarRow :stars="1" /> With hints, a win earns one star.</p>
  <p v-else-if="earned" class="small"><StarRow :stars="earned" /> {{ ACCOUNTS[earned - 1] }}</p>
</template>
