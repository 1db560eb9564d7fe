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
    <span
      v-else-if="scene.kind === 'shot' || scene.kind === 'lunge'"
      class="piece"
      :class="[scene.kind, scene.fate]"
      ><GameIcon :name="icon" :class="{ slanted: SLANTED.includes(icon) }"
    /></span>
    <span v-else-if="scene.kind === 'heal'" class="piece heal"><GameIcon name="sparkles" /></span>
    <span v-else-if="scene.kind === 'cast'" class="piece cast"><GameIcon :name="icon" /></span>
    <span v-for="side in hurt" :key="side" class="piece burst" :style="{ '--at': side === 0 ? -1 : 1 }" />
  </div>
</template>

<style scoped>
.effect {
  --reach: calc(var(--towards) * var(--apart));

  position: absolute;
  bottom: calc(2.6rem + var(--figure) / 2);
  left: 50%;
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
  animation: var(--act) ease-in;
}

.icon {
  transform: scaleX(var(--towards));
}

.slanted {
  transform: scaleX(var(--towards)) rotate(var(--aim));
}

.shot {
  --aim: -45deg;

  animation-name: fly;
}

.lunge {
  --aim: -90deg;

  animation-name: swing;
}

.missed {
  animation: stray var(--act) linear;
}

.returned {
  animation: rebound var(--act) linear;
}

.heal {
  color: var(--heal);
  font-size: calc(var(--figure) * 0.7);
  animation: rise var(--act) ease-out;
}

.cast {
  font-size: calc(var(--figure) * 0.6);
  animation: rise var(--act) ease-out;
}

.burst {
  left: calc(var(--at) * var(--apart));
  width: 1.8em;
  height: 1.8em;
  border-radius: 50%;
  background: radial-gradient(closest-side, #fff, #ffb347aa 45%, transparent);
  animation: burst var(--act) ease-out;
}

.dice {
  gap: 0.4rem;
}

.die {
  min-width: 2.75rem;
  padding: 0.45rem 0.25rem;
  border: 2px solid var(--side);
  border-radius: 0.55rem;
  background: var(--ground);
  color: var(--side);
  font-size: 1.15rem;
  font-weight: 700;
  text-align: center;
  animation: tumble var(--act) ease-out;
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
    transform: translateX(var(--reach));
  }
  40% {
    opacity: 0;
  }
}

@keyframes swing {
  from {
    opacity: 1;
    transform: translateX(calc(var(--reach) * -0.3)) rotate(calc(var(--towards) * -80deg));
  }
  36% {
    opacity: 1;
  }
  36%,
  to {
    transform: translateX(calc(var(--reach) * 0.85)) rotate(calc(var(--towards) * 70deg));
  }
  40% {
    opacity: 0;
  }
}

@keyframes stray {
  from {
    opacity: 1;
    transform: translateX(calc(var(--reach) * -0.6));
  }
  56% {
    opacity: 1;
  }
  70%,
  to {
    opacity: 0;
    transform: translate(calc(var(--reach) * 1.6), calc(var(--figure) * -0.7));
  }
}

@keyframes rebound {
  from,
  42% {
    opacity: 1;
    transform: translateX(calc(var(--reach) * -0.8));
  }
  20% {
    transform: translateX(calc(var(--reach) * 0.35));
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

@keyframes tumble {
  from {
    transform: translateY(-1.5rem) rotate(-140deg) scale(0.5);
  }
  60% {
    transform: none;
  }
}
</style>
