<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import {
  EFFECT_KINDS,
  EFFECTS,
  fittingTerms,
  TERMS,
  typedAmount,
  type MoveDraft,
  type TermKey,
} from '#engine/games/arena';
import type { Cell } from '#engine/text';
import CellInput from '../../features/editor/CellInput.vue';
import { useDraftStore } from '../../features/editor/draft';
import FaultList from '../../features/editor/FaultList.vue';
import TermChips from './TermChips.vue';

const KINDS = { damage: 'Blow', heal: 'Heal', parry: 'Parry', effect: 'Effect' };

const { move } = defineProps<{ move: MoveDraft; number: number; note: string }>();
const work = useDraftStore();
const faultsId = useId();
const isAdding = ref(false);

const has = (key: TermKey): boolean => move[key].text.trim() !== '';
const isRolled = computed(() => move.kind.text === 'damage' || move.kind.text === 'heal');
const effect = computed(() => EFFECT_KINDS.find(has));

const isOffered = (key: TermKey): boolean =>
  key === 'turns'
    ? effect.value !== undefined && !EFFECTS[effect.value].costsTurn
    : TERMS[key].role !== 'effect' || !effect.value;
const cells = computed(() =>
  (['name', 'kind', 'min', 'max', ...fittingTerms(move)] as const).map((key) => move[key]),
);

const started = (key: TermKey): [Cell, string][] =>
  has(key) ? [] : [[move[key], TERMS[key].unit === 'flag' ? 'true' : String(TERMS[key].start)]];

function add(key: TermKey): void {
  const isLasting = EFFECT_KINDS.some((kind) => kind === key && !EFFECTS[kind].costsTurn);
  work.setTexts([
    ...started(key),
    ...(isLasting ? started('turns') : []),
    ...(key === 'lifesteal' ? started('uses') : []),
  ]);
}

function remove(key: TermKey): void {
  const gone: TermKey[] = TERMS[key].role === 'effect' ? [key, 'turns'] : [key];
  work.setTexts(gone.map((each) => [move[each], '']));
}

/** A new kind comes with what it cannot do without. */
const kind = computed({
  get: () => move.kind.text,
  set(text) {
    const isPriced = (['cost', 'uses', 'cooldown'] as const).some(has);
    const price =
      text === 'heal' ? started('uses') : text === 'damage' || isPriced ? [] : started('cooldown');
    const amount: [Cell, string][] =
      move.min.text === '' && (text === 'damage' || text === 'heal') ? [[move.min, '3-6']] : [];
    work.setTexts([[move.kind, text], ...price, ...amount]);
    isAdding.value = text === 'effect' && !effect.value;
  },
});

const amount = computed({
  get: () => typedAmount(move),
  set: (text) =>
    work.setTexts(
      [
        [move.min, text],
        [move.max, ''],
      ],
      true,
    ),
});
</script>

<template>
  <fieldset class="stack">
    <legend class="visually-hidden">Move {{ number }}</legend>
    <div class="main">
      <kbd aria-hidden="true">{{ number }}</kbd>
      <CellInput :cell="move.name" kind="name" aria-label="Name" :aria-describedby="faultsId" />
      <select v-model="kind" class="input" :aria-label="`Kind of move ${number}`">
        <option v-for="(label, each) in KINDS" :key="each" :value="each">{{ label }}</option>
      </select>
      <input
        v-if="isRolled"
        v-model="amount"
        class="input"
        placeholder="3-6 or 2d6+1"
        title="A range such as 3-6, or dice such as 2d6+1"
        :aria-label="kind === 'heal' ? 'Healing' : 'Damage'"
        :aria-invalid="Boolean(work.faultOf(move.min) ?? work.faultOf(move.max))"
        :aria-describedby="faultsId"
        @blur="work.endTyping"
      />
      <span class="order inline small"><slot /></span>
    </div>
    <TermChips
      v-model:is-adding="isAdding"
      :keys="fittingTerms(move)"
      :cells="move"
      :table="TERMS"
      :is-offered="isOffered"
      :owner="move.name.text"
      noun="term"
      :faults-id="faultsId"
      @add="add"
      @remove="remove"
    />
    <p v-if="note" class="small muted">{{ note }}</p>
    <FaultList :id="faultsId" :cells />
  </fieldset>
</template>

<style scoped>
fieldset {
  position: relative;
  gap: var(--space-1);
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
}

.main {
  display: grid;
  grid-template-columns: auto minmax(0, 3fr) 5.6rem minmax(0, 2fr) auto;
  gap: var(--space-2);
  align-items: center;
}

.order {
  grid-column: 5;
  gap: 0;
}

.order :deep(button) {
  min-width: 1.5rem;
  text-align: center;
}
</style>
