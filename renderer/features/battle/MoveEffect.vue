<script setup lang="ts">
import { computed } from 'vue';
import { foeOf, itemAt, SIDES } from '#engine/basics';
import type { Turn } from '#engine/games';
import { SLANTED } from '../../ui/art/catalogue';
import { missileOf } from '../../ui/art/match';
import type { Scene } from '../../games/game';
import GameIcon from '../../ui/GameIcon.vue';

/** What passes between the fighters in one move. All but a Fight's rolls has faded by its end. */
const props = defineProps<{ turn: Turn; scene: Scene; force: number }>();
const towards = computed(() => (props.turn.before.mover === 0 ? 1 : -1));
const icon = computed(() => missileOf(props.scene.icon));
const hurt = computed(() =>
  SIDES.filter(
    (side) => (props.scene.changes?.[side] ?? props.turn.after.hp[side] - props.turn.before.hp[side]) < 0,
  ),
);
</script>

<template>
  <div class="effect" :style="{ '--towards': towards, '--force': force }" aria-hidden="true">
    <div v-if="scene.kind === 'clash'" class="dice">
      <span
        v-for="side in SIDES"
        :key="side"
        class="die"
        :class="[`side-${side}`, { higher: itemAt(turn.rolls, side) > itemAt(turn.rolls, foeOf(side)) }]"
      >
        {{ turn.rolls[side] }}
      </span>
    </div>
    <span v-else-if="scene.kind === 'shot' || scene.kind === 'lunge'" class="piece" :class="scene.fate"
      ><GameIcon :name="icon" :class="{ slanted: SLANTED.includes(icon) }"
    /></span>
    <span v-else-if="scene.kind === 'heal'" class="piece heal"
      ><GameIcon class="good" name="sparkles"
    /></span>
    <span v-else-if="scene.kind === 'cast'" class="piece cast"><GameIcon :name="icon" /></span>
    <span v-for="side in hurt" :key="side" class="piece burst" :style="{ '--at': side === 0 ? -1 : 1 }" />
  </div>
</template>

<style scoped>
.effect {
  --reach: calc(var(--towards) * var(--apart));
  position: absolute;
  z-index: 3;
  top: 40%;
  left: 50%;
  pointer-events: none;
}

.piece,
.dice {
  position: absolute;
  display: flex;
  translate: -50% -50%;
}

.piece {
  color: #ffe9a8;
  font-size: calc(var(--figure) * (0.3 + var(--force) * 0.3));
  opacity: 0;
  animation: fly var(--act) ease-in;
}

.icon {
  transform: scaleX(var(--towards)) rotate(var(--aim, 0deg));
}

.slanted {
  --aim: -45deg;
}

.missed {
  --lands: calc(var(--reach) * 1.7), calc(var(--figure) * -0.8);
}

.returned {
  animation-name: rebound;
}

.heal,
.cast {
  animation-name: rise;
}

.burst {
  left: calc(var(--at) * var(--apart));
  width: 2.4em;
  height: 2.4em;
  background: radial-gradient(closest-side, #fff, #ffb347aa 45%, transparent);
  animation: burst var(--act) ease-out;
}

.dice {
  top: calc(-40cqh + var(--space-4));
  gap: var(--space-2);
}

.die {
  padding: 0 var(--space-3);
  border: 2px solid var(--side);
  border-radius: var(--corner-1);
  background: var(--ground);
  color: var(--side);
  font-size: var(--text-4);
  font-weight: 700;
}

.higher {
  background: var(--side);
  color: var(--ground);
}

@keyframes fly {
  from {
    opacity: 1;
    transform: translateX(calc(var(--reach) * -0.6)) scale(0.5);
  }

  36% {
    opacity: 1;
  }

  36%,
  to {
    transform: translate(var(--lands, var(--reach)));
  }

  40% {
    opacity: 0;
  }
}

@keyframes rebound {
  from,
  42% {
    opacity: 1;
    transform: translateX(calc(var(--reach) * -0.8));
  }

  20% {
    transform: translateX(calc(var(--reach) * 0.45));
  }

  46%,
  to {
    opacity: 0;
    transform: translateX(calc(var(--reach) * -0.8));
  }
}

@keyframes rise {
  from {
    opacity: 1;
    transform: translate(calc(var(--reach) * -1), 30%);
  }

  to {
    transform: translate(calc(var(--reach) * -1), -50%);
  }
}

@keyframes burst {
  from,
  34% {
    opacity: 0;
    transform: scale(0.3);
  }

  36% {
    opacity: 1;
  }
}
</style>
