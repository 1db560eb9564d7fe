<script setup lang="ts">
import { computed } from 'vue';
import { foeOf, SIDES, type Side } from '#engine/basics';
import type { BattleView } from '#engine/contract';
import { outcomeOf } from '#engine/battle';
import { gameOf, positionOf } from '#engine/games';
import { forceOf } from '../../ui/art/force';
import { screensOf } from '../../games';
import { cluesOf, describePlayer, placeOf } from '../../ui/words';
import StageBackdrop from '../../ui/StageBackdrop.vue';
import FighterFigure from './FighterFigure.vue';
import FoeIntents from './FoeIntents.vue';
import MoveEffect from './MoveEffect.vue';

/** Shows the battle as it stood after `moves` moves. */
const props = defineProps<{
  battle: BattleView;
  moves: number;
  /** The last move is not acted out. */
  isStill?: boolean;
  /** The stage is set into a page that may have several, so it has no landmarks. */
  isInset?: boolean;
  /** The side that is watched from, where that is not the mover's. */
  viewer?: Side;
}>();

const { matchup, lineup } = props.battle;
const screens = screensOf(matchup);
const place = placeOf(matchup);

const position = computed(() => positionOf(props.battle, props.moves));
const turn = computed(() => (props.isStill ? undefined : props.battle.turns[props.moves - 1]));
const scene = computed(() => turn.value && screens.scene(matchup, turn.value));
const force = computed(() => (turn.value ? forceOf(matchup, turn.value) : 0));
const foe = computed(() => foeOf(props.viewer ?? position.value.mover));
const hasIntents = computed(
  () => gameOf(matchup).rules.step === 'move' && outcomeOf(position.value) === null,
);
const roleOf = (side: Side): string =>
  screens.roles?.[side] ?? describePlayer(lineup.players[side], screens.isScripted?.(matchup, side));
</script>

<template>
  <div class="stage night" :class="{ inset: isInset }">
    <StageBackdrop :clues="cluesOf(matchup)" />
    <p class="location name clipped">{{ place }}</p>
    <div class="ground">
      <div class="sides">
        <FighterFigure
          v-for="side in SIDES"
          :key="side"
          :matchup
          :side
          :position
          :turn
          :scene
          :force
          :part="roleOf(side)"
          :is-driven="lineup.players[side] !== 'human'"
          :role="isInset ? 'group' : undefined"
        />
        <FoeIntents
          v-if="hasIntents"
          class="intents"
          :matchup
          :position
          :side="foe"
          :is-driven="lineup.players[foe] !== 'human'"
          :role="isInset ? 'group' : undefined"
        />
        <MoveEffect v-if="turn && scene" :key="moves" :turn :scene :force />
      </div>
    </div>
    <slot />
  </div>
</template>

<style scoped>
/* The stage's size does not depend on its content, or each move would run the container queries at a trial size too. */
.stage {
  display: grid;
  flex: 1;
  grid-template: var(--space-6) minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 19rem;
  padding: var(--space-2) var(--space-4);
  contain: strict;
}

.location {
  text-align: center;
  text-shadow: 0 1px 3px #000;
}

.ground {
  display: grid;
  align-items: center;
  container-type: size;
}

/*
 * Every animation of a move lasts one act, in which a blow lands at 36%. Each separate start or end would wake
 * the page for several frames, and a key pressed then waits for the next.
 */
.sides {
  --act: calc(var(--beat) * 2);
  --figure: round(min(max(56cqh, 11rem), 28cqw, 17rem), 2px);
  --between: round(min(36cqw, 15rem), 2px);
  --apart: calc((var(--figure) + var(--between)) / 2 + 3cqw);
  position: relative;
  display: grid;
  grid-template: 100cqh / var(--figure) var(--between) var(--figure);
  gap: 3cqw;
  align-items: center;
  justify-content: center;
}

.side-1 {
  grid-area: 1 / 3;
}

.inset .intents {
  container: moves / inline-size;
}

.inset :deep(.standing) {
  display: none;
}

.intents {
  grid-area: 1 / 2;
  max-height: 100%;
}
</style>
