<script setup lang="ts">
import { computed } from 'vue';
import { lookOf, SIDES, type Side } from '#engine/basics';
import type { BattleView } from '#engine/contract';
import { positionOf } from '#engine/games';
import { forceOf } from '../../ui/art/force';
import { screensOf } from '../../games';
import { describePlayer, placeOf } from '../../ui/words';
import StageBackdrop from '../../ui/StageBackdrop.vue';
import FighterFigure from './FighterFigure.vue';
import FighterPlate from './FighterPlate.vue';
import MoveEffect from './MoveEffect.vue';

/** Shows the battle as it stood after `moves` moves. A still one does not act out the last of them. An inset one is no landmark, since a page may have several. The side `onBar` has its moves listed below, and so not here. */
const props = defineProps<{
  battle: BattleView;
  moves: number;
  isStill?: boolean;
  isInset?: boolean;
  onBar?: Side;
}>();

const { matchup, lineup } = props.battle;
const screens = screensOf(matchup);
const place = placeOf(matchup);
const clues = [place ?? '', ...matchup.fighters.map(lookOf).reverse()];

const position = computed(() => positionOf(props.battle, props.moves));
const turn = computed(() => (props.isStill ? undefined : props.battle.turns[props.moves - 1]));
const scene = computed(() => turn.value && screens.scene(matchup, turn.value));
const force = computed(() => (turn.value ? forceOf(matchup, turn.value) : 0));
const roleOf = (side: Side): string =>
  screens.roles?.[side] ?? describePlayer(lineup.players[side], screens.isScripted?.(matchup, side));
</script>

<template>
  <div class="stage night">
    <StageBackdrop :clues="clues" />
    <div class="plates">
      <FighterPlate
        v-for="side in SIDES"
        :key="side"
        :matchup="matchup"
        :side="side"
        :position="position"
        :turn="turn"
        :part="roleOf(side)"
        :is-driven="lineup.players[side] !== 'human'"
        :lists-moves="side !== onBar"
        :role="isInset ? 'group' : undefined"
      />
      <p class="location name">{{ place }}</p>
    </div>
    <div class="ground">
      <FighterFigure
        v-for="side in SIDES"
        :key="side"
        :matchup="matchup"
        :side="side"
        :position="position"
        :turn="turn"
        :scene="scene"
        :force="force"
      />
      <MoveEffect v-if="turn && scene" :key="moves" :turn="turn" :scene="scene" :force="force" />
    </div>
    <slot />
  </div>
</template>

<style scoped>
/* Its size does not depend on its content, or each move would run the container queries at a trial size too. */
.stage {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 19rem;
  contain: strict;
}

.plates {
  display: grid;
  grid-template-columns: minmax(0, 23rem) minmax(17%, 1fr) minmax(0, 23rem);
  gap: 0.5rem;
  align-items: start;
  padding: 0.8rem 1rem 0;
}

.location {
  grid-area: 1 / 2;
  max-height: 4.4em;
  overflow: hidden;
  overflow-wrap: anywhere;
  font-size: 0.95rem;
  text-align: center;
}

/*
 * Every animation of a move lasts one act, in which a blow lands at 36%. Each separate start or end would wake
 * the page for several frames, and a key pressed then waits for the next.
 */
.ground {
  --act: calc(var(--beat) * 2);

  position: relative;
  container-type: size;
}

/* How large a figure is, and how far from the middle it stands. Between pixels, each move would paint it again. */
.ground > * {
  --figure: round(min(100cqh - 3.2rem, 29cqw), 2px);
  --apart: round(min(24cqw, 19rem), 1px);
}
</style>
