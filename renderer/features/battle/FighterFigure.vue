<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import type { Side } from '#engine/basics';
import { outcomeOf } from '#engine/battle';
import { gameOf, type Matchup, type Position, type Turn } from '#engine/games';
import { screensOf } from '../../games';
import type { Scene } from '../../games/game';
import FighterCard from '../../ui/FighterCard.vue';
import GameIcon from '../../ui/GameIcon.vue';
import TagPill from '../../ui/TagPill.vue';
import { namesOf } from '../../ui/words';

/** A fighter's card on the stage, acting out the last move. */
const props = defineProps<{
  matchup: Matchup;
  side: Side;
  position: Position;
  turn: Turn | undefined;
  scene: Scene | undefined;
  force: number;
  /** Who plays this fighter, in words, and whether that is the computer. */
  part: string;
  isDriven: boolean;
}>();

const screens = screensOf(props.matchup);
const BANNERS: Partial<Record<string, string>> = { victor: 'Victorious', fallen: 'Fallen', mover: 'To move' };
const isBoss =
  props.isDriven && Boolean(screens.vitalsOf(props.matchup, props.position, props.side).phases?.length);

const guard = computed(() => screens.guardOf?.(props.position, props.side));
const effects = computed(() =>
  props.position.hp[props.side] > 0 ? screens.effectsOn?.(props.position, props.side) : [],
);
const cues = computed(() => props.scene?.cues?.filter(({ side }) => side === props.side) ?? []);
const standing = computed(() => {
  const { matchup, position, side } = props;
  if (outcomeOf(position) !== null) return position.hp[side] > 0 ? 'victor' : 'fallen';
  if (guard.value) return 'guarding';
  return gameOf(matchup).rules.step === 'move' && position.mover === side ? 'mover' : 'waiting';
});

/** How the last move moves this fighter, and what shows above them. */
const effect = computed(() => {
  const { turn, scene, side } = props;
  if (!turn || !scene) return null;
  const change = scene.changes?.[side] ?? turn.after.hp[side] - turn.before.hp[side];
  if (change < 0) return { kind: 'hurt', text: `−${-change}` };
  if (scene.kind === 'clash' || scene.kind === 'exchange') return { kind: 'lunge', text: '' };
  if (turn.before.mover === side)
    return {
      kind: scene.kind,
      text: scene.kind === 'heal' ? `+${change}` : scene.kind === 'fumble' ? 'None left' : '',
    };
  return scene.fate === 'returned'
    ? { kind: 'parry', text: 'Parried!' }
    : scene.fate
      ? { kind: 'dodge', text: 'Miss' }
      : null;
});

// The same effect twice running is the same class, which would not play again by itself.
const figure = useTemplateRef('figure');
watch(
  () => props.turn,
  () => {
    for (const animation of figure.value?.getAnimations({ subtree: true }) ?? []) animation.currentTime = 0;
  },
  { flush: 'post' },
);
</script>

<template>
  <section
    ref="figure"
    class="figure"
    :class="[
      `side-${side}`,
      standing,
      effect?.kind,
      { entering: isBoss && !turn, changing: cues.some(({ isChange }) => isChange) },
    ]"
    :style="{ '--towards': side === 0 ? 1 : -1, '--force': force }"
    :aria-label="`${side === 0 ? 'First' : 'Second'} fighter: ${namesOf(matchup)[side]}`"
  >
    <FighterCard
      :fighter="matchup.fighters[side]"
      :rival="side === 1 ? matchup.fighters[0] : undefined"
      :vitals="screens.vitalsOf(matchup, position, side)"
      :hp="position.hp[side]"
      :previous="turn?.before.hp[side]"
      :effects
      :is-boss
    />
    <GameIcon class="guard" name="checked-shield" />
    <p class="standing inline">
      <TagPill
        v-if="standing !== 'waiting'"
        :tag="{ text: BANNERS[standing] ?? guard ?? '', tone: standing === 'fallen' ? undefined : 'gold' }"
      />
      <TagPill :tag="{ text: part }" />
    </p>
    <p class="cues stack" aria-hidden="true">
      <TagPill v-for="(cue, at) in cues" :key="at" :tag="{ ...cue, said: undefined }" />
    </p>
    <span v-if="effect?.text" class="change" aria-hidden="true">{{ effect.text }}</span>
  </section>
</template>

<style scoped>
/* Only transforms and opacity are animated. Each animation fills forwards, so that it is still there to be played again. */
.figure {
  --name: clamp(var(--text-3), var(--figure) * 0.085, var(--text-5));
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: var(--space-1);
  height: min(100cqh, var(--figure) * 1.62);
}

.card {
  will-change: transform, opacity;
  transition:
    rotate var(--act) ease-in var(--beat),
    filter 0s var(--act);
  animation: var(--act) ease-out forwards;
}

.mover {
  --frame: var(--side);
}

.mover .card {
  box-shadow: 0 0 1.2rem color-mix(in srgb, var(--side) 55%, transparent);
}

.victor,
.guarding {
  --frame: var(--gold);
}

.fallen .card {
  filter: grayscale(1);
  rotate: calc(var(--towards) * -5deg);
}

/* The shield stands on the side that faces the foe. */
.guard {
  position: absolute;
  top: 25%;
  left: calc(50% + var(--towards) * 42% - 0.5em);
  color: var(--gold);
  font-size: calc(var(--figure) * 0.36);
  opacity: 0;
  paint-order: stroke;
  stroke: var(--ground);
  stroke-width: 40;
}

.guarding .guard {
  opacity: 1;
}

.parry .guard {
  animation: flare var(--act) ease-out forwards;
}

.standing {
  gap: var(--space-1);
  justify-content: center;
}

.standing > * {
  min-width: 0;
}

.cues,
.change {
  position: absolute;
  will-change: transform, opacity;
  animation: pop var(--act) ease-out forwards;
}

.cues {
  inset: var(--space-3) var(--space-3) auto;
  gap: var(--space-1);
  align-items: end;
}

.change {
  top: -0.8em;
  left: -0.4em;
  font-size: calc(var(--text-6) * (1 + var(--force) * 0.6));
  font-weight: 800;
  paint-order: stroke;
  -webkit-text-stroke: 0.25em #0b0b14;
  rotate: -8deg;
}

.hurt .change {
  color: var(--harm);
}

.heal .change {
  color: var(--heal);
}

.lunge .card {
  animation-name: lunge;
}

:is(.shot, .heal, .cast) .card {
  animation-name: swell;
}

:is(.hurt, .dodge, .fumble) .card {
  animation-name: recoil;
}

.entering .card,
.changing .card {
  animation: loom calc(var(--act) * 2) ease-out;
}

@keyframes pop {
  from,
  32% {
    opacity: 0;
    transform: translateY(1.5rem) scale(1.6);
  }

  60% {
    opacity: 1;
    transform: none;
  }
}

@keyframes lunge {
  30% {
    transform: translateX(calc(var(--towards) * var(--apart) * (0.6 + var(--force) * 0.4)))
      rotate(calc(var(--towards) * 7deg));
  }

  70% {
    transform: none;
  }
}

@keyframes recoil {
  34% {
    transform: none;
  }

  48% {
    transform: translateX(calc(var(--towards) * (-5% - var(--force) * 18%)))
      rotate(calc(var(--towards) * var(--force) * -10deg));
  }
}

@keyframes flare {
  24% {
    opacity: 1;
    transform: scale(1.5);
  }
}

@keyframes swell {
  24% {
    transform: scale(1.06);
  }

  60% {
    transform: none;
  }
}

@keyframes loom {
  from {
    opacity: 0.3;
    transform: scale(1.35);
  }

  40% {
    opacity: 1;
    transform: scale(0.96) rotate(2deg);
  }

  60% {
    transform: rotate(-2deg);
  }
}
</style>
