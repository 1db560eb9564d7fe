<script setup lang="ts">
import { computed, ref } from 'vue';
import { ARENA_LIMITS, type DraftOf, type Side } from '#engine';
import FighterPortrait from '../../components/common/FighterPortrait.vue';
import FieldGroup, { type FieldSpec } from '../../components/editor/FieldGroup.vue';
import { useDraftStore } from '../../stores/draft';
import MoveForm from './MoveForm.vue';
import PortraitGallery from './PortraitGallery.vue';

const props = defineProps<{ champion: DraftOf<'arena'>['fighters'][0]; side: Side }>();
const work = useDraftStore();
const isChoosing = ref(false);
const legend = props.side === 0 ? 'First fighter' : 'Second fighter';
const moves = computed(() => props.champion.moves);

const fields = computed((): FieldSpec[] => [
  { label: 'Name', cell: props.champion.name, kind: 'name' },
  { label: 'Health', cell: props.champion.hp, kind: 'number' },
  { label: 'Most energy', cell: props.champion.energy, kind: 'number' },
]);

function add(): void {
  const cell = (text = ''): { text: string } => ({ text });
  const blow = { name: cell('New move'), kind: cell('damage'), min: cell('3'), max: cell('6') };
  work.rearrange(moves.value, (list) =>
    list.push({ ...blow, cost: cell(), uses: cell(), chance: cell(), pierce: cell(), drain: cell() }),
  );
}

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
    <p>
      <button class="button" :disabled="moves.length >= ARENA_LIMITS.moves" @click="add">Add move</button>
    </p>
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

.link:disabled {
  opacity: 0.35;
}
</style>
