<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import { plural, thousands, type Side } from '#engine/basics';
import type { MatchupOf } from '#engine/games';
import {
  ARENA_LIMITS,
  blowsToFinish,
  TRAIT_KEYS,
  TRAITS,
  type FighterDraft,
  type TraitKey,
} from '#engine/games/arena';
import { isBlank } from '#engine/text';
import FighterPortrait from '../../ui/FighterPortrait.vue';
import FaultList from '../../features/editor/FaultList.vue';
import FieldGroup, { type FieldSpec } from '../../features/editor/FieldGroup.vue';
import { useDraftStore } from '../../features/editor/draft';
import { newMove, portraitIn } from './fighters';
import MoveForm from './MoveForm.vue';
import PortraitGallery from './PortraitGallery.vue';
import TermChips from './TermChips.vue';

const props = defineProps<{
  fighter: FighterDraft;
  place: number;
  /** The portraits of those who come earlier in the cast. */
  after: readonly string[];
  side: Side;
  /** This fighter against a foe, with this one first. Undefined while the draft is not legal. */
  bout: MatchupOf<'arena'> | undefined;
  notices: readonly string[];
}>();
const work = useDraftStore();
const isChoosing = ref(false);
const faultsId = useId();
const legend = computed(
  () => ['First fighter', 'Second fighter'][props.place] ?? `Fighter ${props.place + 1}`,
);
const moves = computed(() => props.fighter.moves);

/** The traits that most fighters have, which get fields of their own. Mana takes the place of energy. */
const usual = computed((): TraitKey[] =>
  isBlank(props.fighter.mana) || !isBlank(props.fighter.energy) ? ['energy', 'armor'] : ['armor'],
);
const others = TRAIT_KEYS.filter((key) => key !== 'energy' && key !== 'armor');

const fields = computed((): FieldSpec[] => [
  { label: 'Name', cell: props.fighter.name, kind: 'name' },
  { label: 'Health', cell: props.fighter.hp, kind: 'number' },
  ...usual.value.map((key) => ({
    label: TRAITS[key].label,
    cell: props.fighter[key],
    kind: 'number' as const,
  })),
]);

function addTrait(key: TraitKey): void {
  const { fighter } = props;
  work.setTexts([
    [fighter[key], String(TRAITS[key].start)],
    ...(key === 'mana' ? [[fighter.energy, ''] as const] : []),
  ]);
}

const shift = (from: number, by: number): void => {
  work.rearrange(moves.value, (list) => list.splice(from + by, 0, ...list.splice(from, 1)));
};

function finishOf(index: number): string {
  const { bout } = props;
  const move = bout?.fighters[0].moves[index];
  if (!bout || move?.kind !== 'damage') return '';
  const { min, max } = blowsToFinish(bout, index, move);
  const count =
    min === max
      ? plural(min, 'blow')
      : `${thousands(min)}${max < Infinity ? `–${thousands(max)}` : ' or more'} blows`;
  return min < Infinity ? `Fells ${bout.fighters[1].name} in ${count}` : '';
}

function choose(portrait: string): void {
  work.setText(props.fighter.portrait, portrait);
  isChoosing.value = false;
}
</script>

<template>
  <section class="panel stack" :class="`side-${side}`" :aria-label="`${legend} and moves`">
    <div class="line inline">
      <button class="face words" :aria-label="`Portrait of ${fighter.name.text}`" @click="isChoosing = true">
        <FighterPortrait :name="portraitIn(fighter)" :after />
        <span class="link small">Change</span>
      </button>
      <div class="stack grow">
        <FieldGroup :legend="legend" :fields="fields" />
        <TermChips
          :keys="others"
          :cells="fighter"
          :table="TRAITS"
          :owner="fighter.name.text"
          noun="trait"
          :faults-id="faultsId"
          @add="addTrait"
          @remove="(key) => work.setText(fighter[key], '')"
        />
        <FaultList :id="faultsId" :cells="others.map((key) => fighter[key])" />
        <p v-for="notice in notices" :key="notice" class="callout small" role="status">{{ notice }}</p>
      </div>
    </div>
    <MoveForm
      v-for="(move, index) in moves"
      :key="index"
      :move="move"
      :number="index + 1"
      :note="finishOf(index)"
    >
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
        ×
      </button></MoveForm
    >
    <div class="row spread">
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
  --portrait: 4.5rem;
  align-items: start;
}

.face {
  flex: none;
  justify-items: center;
}
</style>
