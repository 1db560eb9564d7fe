<script setup lang="ts">
import { computed, nextTick, ref, useId, useTemplateRef } from 'vue';
import {
  EFFECT_KINDS,
  fittingTerms,
  TERMS,
  typedAmount,
  type MoveDraft,
  type TermKey,
} from '#engine/games/arena';
import type { Cell } from '#engine/text';
import CellInput from '../../features/editor/CellInput.vue';
import { useDraftStore } from '../../features/editor/draft';

const KINDS = { damage: 'Blow', heal: 'Heal', parry: 'Parry', effect: 'Effect' };

const { move } = defineProps<{ move: MoveDraft; number: number }>();
const work = useDraftStore();
const faultsId = useId();
const form = useTemplateRef('form');
const isAdding = ref(false);
/** The term being typed in stays, though it be empty for the moment. */
const typing = ref<TermKey>();

const has = (key: TermKey): boolean => move[key].text.trim() !== '';
const isRolled = computed(() => move.kind.text === 'damage' || move.kind.text === 'heal');
const effect = computed(() => EFFECT_KINDS.find(has));

const shown = computed(() =>
  fittingTerms(move).filter((key) => has(key) || key === typing.value || work.faultOf(move[key])),
);
const offered = computed(() =>
  fittingTerms(move).filter((key) => {
    if (shown.value.includes(key)) return false;
    return key === 'turns'
      ? effect.value && effect.value !== 'stun'
      : TERMS[key].role !== 'effect' || !effect.value;
  }),
);
const faults = computed(() =>
  [move.name, move.kind, move.min, move.max, ...shown.value.map((key) => move[key])].flatMap(
    (cell) => work.faultOf(cell) ?? [],
  ),
);

const started = (key: TermKey): [Cell, string][] =>
  has(key) ? [] : [[move[key], TERMS[key].unit === 'flag' ? 'true' : String(TERMS[key].start)]];

async function add(key: TermKey): Promise<void> {
  const isLasting = TERMS[key].role === 'effect' && key !== 'stun';
  work.setTexts([
    ...started(key),
    ...(isLasting ? started('turns') : []),
    ...(key === 'lifesteal' ? started('uses') : []),
  ]);
  isAdding.value = false;
  await nextTick();
  const control = form.value?.querySelector<HTMLElement>(`[data-term="${key}"] :is(input, button)`);
  control?.focus();
  if (control instanceof HTMLInputElement) control.select();
}

function remove(key: TermKey): void {
  const gone: TermKey[] = TERMS[key].role === 'effect' ? [key, 'turns'] : [key];
  work.setTexts(gone.map((each) => [move[each], '']));
  form.value?.querySelector<HTMLElement>('[aria-expanded]')?.focus();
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
  <fieldset ref="form">
    <legend class="visually-hidden">Move {{ number }}</legend>
    <div class="main">
      <kbd aria-hidden="true">{{ number }}</kbd>
      <CellInput class="title" :cell="move.name" kind="name" aria-label="Name" :aria-describedby="faultsId" />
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
      <span class="order small"><slot /></span>
    </div>
    <div class="terms row small">
      <span v-for="key in shown" :key="key" class="term" :data-term="key" :title="TERMS[key].about">
        <template v-if="TERMS[key].unit === 'flag'">{{ TERMS[key].label }}</template>
        <label v-else>
          {{ TERMS[key].label }}
          <CellInput
            :cell="move[key]"
            kind="number"
            :aria-describedby="faultsId"
            @focus="typing = key"
            @blur="typing = undefined"
          />
          <span v-if="TERMS[key].unit === 'percent' && /\d$/.test(move[key].text)" aria-hidden="true">%</span>
        </label>
        <button
          class="muted"
          :aria-label="`Take ${TERMS[key].label} off ${move.name.text}`"
          @click="remove(key)"
        >
          ×
        </button>
      </span>
      <button class="link" :aria-expanded="isAdding" @click="isAdding = !isAdding">Add a term</button>
    </div>
    <div
      v-if="isAdding"
      class="offers small"
      role="group"
      aria-label="Terms to add"
      @keydown.esc="isAdding = false"
    >
      <button v-for="key in offered" :key="key" class="tile" @click="add(key)">
        <strong>{{ TERMS[key].label }}</strong> <span class="muted">{{ TERMS[key].about }}</span>
      </button>
    </div>
    <div :id="faultsId" class="small" aria-live="polite">
      <p v-for="fault in faults" :key="fault" class="fault">{{ fault }}</p>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  position: relative;
  min-width: 0;
  margin: 0;
  padding: 0.6rem 0 0;
  border: 0;
  border-top: 1px solid var(--line);
}

.main {
  display: grid;
  grid-template-columns: auto minmax(0, 3fr) 5.6rem minmax(0, 2fr) auto;
  gap: 0.5rem;
  align-items: center;
}

.title {
  font-weight: 600;
}

.order {
  display: flex;
  grid-column: 5;
  gap: 0.3rem;
}

.order :deep(button) {
  min-width: 1.5rem;
  text-align: center;
}

.terms,
.offers,
.fault {
  margin: 0.35rem 0 0 1.9rem;
}

.term,
.term label {
  display: inline-flex;
  gap: 0.3rem;
  align-items: center;
}

.term {
  padding: 0.1rem 0.1rem 0.1rem 0.6rem;
  border-radius: 1rem;
  background: color-mix(in srgb, var(--side) 13%, var(--panel));
}

.term .input {
  width: auto;
  min-width: 2rem;
  max-width: 5rem;
  padding: 0.05rem 0.3rem;
  text-align: center;
  field-sizing: content;
}

.term button {
  width: 1.5rem;
  height: 1.5rem;
  text-align: center;
}

.offers {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
  gap: 0.3rem;
}

.offers .tile {
  display: grid;
  align-content: start;
  padding: 0.3rem 0.6rem;
  line-height: 1.25;
}
</style>
