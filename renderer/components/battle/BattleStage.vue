<script setup lang="ts">
import { computed } from 'vue';
import { positionOf, SIDES, type BattleView, type Side } from '#engine';
import { screensOf } from '../../games';
import { describePlayer, placeOf } from '../../words';
import FighterCard from './FighterCard.vue';

/** Shows the battle as it stood after `moves` moves. */
const props = defineProps<{ battle: BattleView; moves: number }>();

const position = computed(() => positionOf(props.battle, props.moves));
const turn = computed(() => props.battle.turns[props.moves - 1]);

const { matchup, lineup } = props.battle;
const screens = screensOf(matchup);
const roleOf = (side: Side): string => screens.roles?.[side] ?? describePlayer(lineup.players[side]);
</script>

<template>
  <div class="stage">
    <p v-if="placeOf(matchup)" class="location name clipped">The Battle of {{ placeOf(matchup) }}</p>
    <div class="arena">
      <div class="fighters">
        <FighterCard
          v-for="side in SIDES"
          :key="side"
          :matchup="battle.matchup"
          :side="side"
          :position="position"
          :turn="turn"
          :moves="moves"
          :role="roleOf(side)"
        />
        <div :key="moves" class="between name" aria-hidden="true">
          <template v-if="turn && screens.scene(matchup, turn).kind === 'clash'">
            <span
              v-for="side in SIDES"
              :key="side"
              class="die"
              :class="[`side-${side}`, { higher: (turn.rolls[side] ?? 0) > (turn.rolls[1 - side] ?? 0) }]"
            >
              {{ turn.rolls[side] }}
            </span>
            <span v-if="turn.rolls[0] === turn.rolls[1]" class="draw">Draw</span>
          </template>
          <template v-else>vs</template>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
/* Its size does not depend on its content, or each move would run the container queries at a trial size too. */
.stage {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 15rem;
  contain: size;
}

.location {
  color: var(--gold);
  font-size: 1.15rem;
  text-align: center;
}

.arena {
  display: grid;
  flex: 1;
  align-content: center;

  container-type: size;
}

.fighters {
  display: grid;
  grid-template-columns: minmax(0, 1fr) clamp(3.5rem, 14cqw, 7rem) minmax(0, 1fr);
  align-items: center;
  max-width: 64rem;
  width: 100cqw;
  margin: 0 auto;
}

.between {
  display: flex;
  flex-wrap: wrap;
  grid-area: 1 / 2;
  gap: 0.35rem;
  justify-content: center;
  color: var(--muted);
  font-size: 1.6rem;
}

.die {
  min-width: 2.75rem;
  padding: 0.45rem 0.25rem;
  border: 2px solid var(--side);
  border-radius: 0.55rem;
  background: var(--ground);
  color: var(--side);
  font-size: 1.15rem;
  text-align: center;
  animation: tumble calc(var(--beat) * 1.2) ease-out;
}

.higher {
  background: var(--side);
  color: var(--ground);
}

.draw {
  width: 100%;
  font-size: 1rem;
  text-align: center;
}

@keyframes tumble {
  from {
    transform: translateY(-1.5rem) rotate(-140deg) scale(0.5);
  }
}
</style>
