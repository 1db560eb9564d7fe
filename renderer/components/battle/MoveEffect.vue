<script setup lang="ts">
import { computed } from 'vue';
import { SIDES, type Turn } from '#engine';
import type { Scene } from '../../games/game';
import GameIcon from '../common/GameIcon.vue';

/** What passes between the fighters in one move. All but a Fight's rolls has faded by its end. */
const props = defineProps<{ turn: Turn; scene: Scene; force: number }>();
const towards = computed(() => (props.turn.before.mover === 0 ? 1 : -1));
const hurt = computed(() => SIDES.filter((side) => props.turn.after.hp[side] < props.turn.before.hp[side]));
</script>

<template>
  <div class="effect" :style="{ '--towards': towards, '--force': force }" aria-hidden="true">
    <div v-if="scene.kind === 'clash'" class="dice">
      <span
        v-for="side in SIDES"
        :key="side"
        class="die"
        :class="[`side-${side}`, { higher: (turn.rolls[side] ?? 0) > (turn.rolls[1 - side] ?? 0) }]"
      >
        {{ turn.rolls[side] }}
      </span>
    </div>
    <span
      v-else-if="scene.kind === 'shot' || scene.kind === 'lunge'"
      class="piece"
      :class="[scene.kind, scene.fate]"
      ><GameIcon :name="scene.icon"
    /></span>
    <span v-else-if="scene.kind === 'heal'" class="piece heal"><GameIcon name="sparkles" /></span>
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
  animation: calc(var(--beat) * 0.8) ease-in;
}

.shot {
  animation-name: fly;
}

.lunge {
  animation-name: swing;
}

.missed {
  animation: stray calc(var(--beat) * 1.4) linear;
}

.returned {
  animation: rebound var(--beat) linear;
}

.heal {
  color: var(--heal);
  font-size: calc(var(--figure) * 0.7);
  animation: rise calc(var(--beat) * 2.2) ease-out;
}

.burst {
  left: calc(var(--at) * var(--apart));
  width: 1.8em;
  height: 1.8em;
  border-radius: 50%;
  background: radial-gradient(closest-side, #fff, #ffb347aa 45%, transparent);
  animation: burst calc(var(--beat) * 1.1) ease-out calc(var(--beat) * 0.7);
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
  animation: tumble calc(var(--beat) * 1.2) ease-out;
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
  to {
    opacity: 1;
    transform: translateX(var(--reach));
  }
}

@keyframes swing {
  from {
    opacity: 1;
    transform: translateX(calc(var(--reach) * -0.3)) rotate(calc(var(--towards) * -80deg));
  }
  to {
    opacity: 1;
    transform: translateX(calc(var(--reach) * 0.85)) rotate(calc(var(--towards) * 70deg));
  }
}

@keyframes stray {
  from {
    opacity: 1;
    transform: translateX(calc(var(--reach) * -0.6));
  }
  80% {
    opacity: 1;
  }
  to {
    transform: translate(calc(var(--reach) * 1.6), calc(var(--figure) * -0.7));
  }
}

@keyframes rebound {
  from,
  to {
    opacity: 1;
    transform: translateX(calc(var(--reach) * -0.8));
  }
  45% {
    opacity: 1;
    transform: translateX(calc(var(--reach) * 0.35));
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
  from {
    opacity: 1;
    transform: scale(0.3);
  }
}

@keyframes tumble {
  from {
    transform: translateY(-1.5rem) rotate(-140deg) scale(0.5);
  }
}
</style>
