<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Side } from '#engine/basics';
import { ARENA_LIMITS, type FighterDraft } from '#engine/games/arena';
import FighterPortrait from '../../ui/FighterPortrait.vue';
import FieldGroup, { type FieldSpec } from '../../features/editor/FieldGroup.vue';
import { useDraftStore } from '../../features/editor/draft';
import { newMove } from './fighters';
import MoveForm from './MoveForm.vue';
import PortraitGallery from './PortraitGallery.vue';

const props = defineProps<{ fighter: FighterDraft; side: Side }>();
const work = useDraftStore();
const isChoosing = ref(false);
const legend = props.side === 0 ? 'First fighter' : 'Second fighter';
const moves = computed(() => props.fighter.moves);

const fields = computed((): FieldSpec[] => [
  { label: 'Name', cell: props.fighter.name, kind: 'name' },
  { label: 'Health', cell: props.fighter.hp, kind: 'number' },
  { label: 'Most energy', cell: props.fighter.energy, kind: 'number' },
  { label: 'Armor', cell: props.fighter.armor, kind: 'number' },
]);

const shift = (from: number, by: number): void => {
  work.rearrange(moves.value, (list) => list.splice(from + by, 0, ...list.splice(from, 1)));
};

function choose(portrait: string): void {
  work.setText(props.fighter.portrait, portrait);
  isChoosing.value = false;
}
</script>

<template>
  <section class="panel stack" :class="`side-${side}`" :aria-label="`${legend} and moves`">
    <div class="line">
      <button class="face" :aria-label="`Portrait of the ${legend.toLowerCase()}`" @click="isChoosing = true">
        <FighterPortrait :name="fighter.portrait.text || fighter.name.text" />
        <span class="link small">Change</span>
      </button>
      <FieldGroup :legend="legend" :fields="fields" />
    </div>
    <MoveForm v-for="(move, index) in moves" :key="index" :move="move" :number="index + 1">
      <button
        class="link"
        :aria-label="`Move ${move.name.text} up`"
        :disabled="index === 0"
        @click="shift(index, -1)"
      >
        ↑
      </button>
      <button
        class="link"
        :aria-label="`Move ${move.name.text} down`"
        :disabled="index === moves.length - 1"
        @click="shift(index, 1)"
      >
        ↓
      </button>
      <button
        class="link"
        :aria-label="`Remove ${move.name.text}`"
        :disabled="moves.length === 1"
        @click="work.rearrange(moves, (list) => list.splice(index, 1))"
      >
        Remove
      </button>
    </MoveForm>
    <div class="foot row">
      <button
        class="button"
        :disabled="moves.length >= ARENA_LIMITS.moves"
        @click="work.rearrange(moves, (list) => list.push(newMove()))"
      >
        Add move
      </button>
      <span class="row small"><slot /></span>
    </div>
    <PortraitGallery v-if="isChoosing" @choose="choose" @close="isChoosing = false" />
  </section>
</template>

<style scoped>
.line {
  --portrait: 3.5rem;

  display: flex;
  gap: 1.1rem;
}

.face {
  display: grid;
  align-content: start;
  justify-items: center;
}

.foot {
  justify-content: space-between;
}

.foot .row {
  gap: 1rem;
}

:deep(.link:disabled) {
  opacity: 0.35;
}
</style>
