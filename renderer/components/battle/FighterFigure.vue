<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { foeOf, type Side, type Turn } from '#engine';
import FighterPortrait from '../common/FighterPortrait.vue';

const props = defineProps<{ name: string; side: Side; turn: Turn | undefined; moves: number }>();

/** What the last move did to this fighter: how the portrait moves, and what shows beside it. */
const effect = computed(() => {
  const { turn, side } = props;
  if (!turn) return null;
  const changeOf = (whose: Side): number => turn.after.hp[whose] - turn.before.hp[whose];
  const wasMover = turn.before.mover === side;
  if (changeOf(side) < 0) return { kind: 'hurt', text: `−${-changeOf(side)}` };
  if (changeOf(foeOf(side)) < 0) return { kind: 'strike', text: '' };
  if (turn.event === 'potion') return wasMover ? { kind: 'heal', text: `+${changeOf(side)}` } : null;
  if (turn.event === 'no-potion') return wasMover ? { kind: 'nothing', text: 'No potions' } : null;
  return wasMover || turn.event === 'fight' ? null : { kind: 'nothing', text: 'Miss' };
});

// The same effect twice running is the same class, which would not play again by itself.
const figure = useTemplateRef('figure');
watch(
  () => props.moves,
  () => {
    for (const animation of figure.value?.getAnimations({ subtree: true }) ?? []) animation.currentTime = 0;
  },
  { flush: 'post' },
);
</script>

<template>
  <div ref="figure" class="figure" :class="effect?.kind" :style="{ '--towards': side === 0 ? 1 : -1 }">
    <FighterPortrait :name="name" />
    <span v-if="effect?.text" :key="moves" class="change name" aria-hidden="true">{{ effect.text }}</span>
  </div>
</template>

<style scoped>
.figure {
  position: relative;
  width: fit-content;
  margin: 0 auto 0.75rem;
}

.portrait {
  will-change: transform;
}

.change {
  position: absolute;
  top: 0;
  left: 90%;
  color: var(--harm);
  font-size: clamp(1.25rem, 4.4cqw, 2.3rem);
  will-change: transform;
  line-height: 1;
  animation: pop calc(var(--beat) * 1.3) ease-out;
}

.heal .change {
  color: var(--heal);
}

.nothing .change {
  color: var(--muted);
  font-size: 1.1rem;
}

.strike .portrait {
  animation: lunge var(--beat) ease-out forwards;
}

.hurt .portrait {
  animation: recoil calc(var(--beat) * 1.3) ease-out forwards;
}

.heal .portrait {
  animation: swell calc(var(--beat) * 1.5) ease-out forwards;
}

@keyframes pop {
  from {
    transform: translateY(1rem) scale(1.7);
  }
}

@keyframes lunge {
  30% {
    transform: translateX(calc(var(--towards) * 2.5rem));
  }
}

@keyframes recoil {
  20% {
    opacity: 0.45;
    transform: translateX(calc(var(--towards) * -1.1rem));
  }

  55% {
    transform: translateX(calc(var(--towards) * 0.35rem));
  }
}

@keyframes swell {
  40% {
    transform: scale(1.09);
  }
}
</style>
