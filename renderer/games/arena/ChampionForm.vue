<script setup lang="ts">
import { computed, ref } from 'vue';
import { ARENA_LIMITS, type arenaKit, type Side } from '#engine';
import FighterPortrait from '../../components/common/FighterPortrait.vue';
import FieldGroup, { type FieldSpec } from '../../components/editor/FieldGroup.vue';
import { useDraftStore } from '../../stores/draft';
import { newMove } from './fighters';
import MoveForm from './MoveForm.vue';
import PortraitGallery from './PortraitGallery.vue';

const props = defineProps<{ champion: arenaKit.ChampionDraft; side: Side }>();
const work = useDraftStore();
const isChoosing = ref(false);
const legend = props.side === 0 ? 'First fighter' : 'Second fighter';
const moves = computed(() => props.champion.moves);

const fields = computed((): FieldSpec[] => [
  { label: 'Name', cell: props.champion.name, kind: 'name' },
  { label: 'Health', cell: props.champion.hp, kind: 'number' },
  { label: 'Most energy', cell: props.champion.energy, kind: 'number' },
  { label: 'Armor', cell: props.champion.armor, kind: 'number' },
]);

const shift = (from: number, by: number): void => {
  work.rearrange(moves.value, (list) => list.splice(from + by, 0, ...list.splice(from, 1)));
};

function choose(portrait: string): void {
  work.setText(props.champion.portrait, portrait);
  isChoosing.value = false;
}
</script>

<template>
  <section class="panel stack" :class="`side-${side}`" :aria-label="`${legend} and moves`">
    <div class="line">
      <button class="face" :aria-label="`Portrait of the ${legend.toLowerCase()}`" @click="isChoosing = true">
        <FighterPortrait :name="champion.portrait.text || champion.name.text" />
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
