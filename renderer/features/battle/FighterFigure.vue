<script setup lang="ts">
import outlines from 'virtual:game-icons';
import { computed, useId, useTemplateRef, watch } from 'vue';
import { lookOf, type Side } from '#engine/basics';
import { outcomeOf } from '#engine/battle';
import { gameOf, type Matchup, type Position, type Turn } from '#engine/games';
import { portraitOf } from '../../ui/art/match';
import { screensOf } from '../../games';
import type { Scene } from '../../games/game';
import FigureMarks from './FigureMarks.vue';

const props = defineProps<{
  matchup: Matchup;
  side: Side;
  position: Position;
  turn: Turn | undefined;
  scene: Scene | undefined;
  force: number;
}>();

const lit = useId();
const portrait = portraitOf(lookOf(props.matchup.fighters[props.side]));
const BANNERS = { victor: 'Victorious', fallen: 'Fallen', mover: 'To move' };

const guard = computed(() => screensOf(props.matchup).guardOf?.(props.position, props.side));
const marks = computed(() => screensOf(props.matchup).marksOf?.(props.position, props.side) ?? []);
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
  <div
    ref="figure"
    class="figure"
    :class="[`side-${side}`, standing, effect?.kind]"
    :style="{ '--towards': side === 0 ? 1 : -1, '--force': force }"
  >
    <div class="ring" />
    <div class="pose">
      <div class="body">
        <svg viewBox="-16 -16 544 544" aria-hidden="true">
          <linearGradient :id="lit" x1="0.8" x2="0.3" y2="1">
            <stop stop-color="color-mix(in srgb, var(--side) 30%, #fff)" />
            <stop offset="0.45" stop-color="var(--side)" />
            <stop offset="1" stop-color="color-mix(in srgb, var(--side) 50%, #2a0f45)" />
          </linearGradient>
          <path :d="outlines[portrait]" :fill="`url(#${lit})`" />
        </svg>
      </div>
    </div>
    <div class="guard" />
    <FigureMarks :name="matchup.fighters[side].name" :marks="standing === 'fallen' ? [] : marks" :cues="cues">
      <p v-if="standing !== 'waiting'" class="banner eyebrow">
        {{ standing === 'guarding' ? guard : BANNERS[standing] }}
      </p>
    </FigureMarks>
    <span v-if="effect?.text" class="change" aria-hidden="true">{{ effect.text }}</span>
  </div>
</template>

<style scoped src="./figure.css" />
