<script setup lang="ts">
import { refDebounced } from '@vueuse/core';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { forBoth, itemAt, type Pair, type Side } from '#engine/basics';
import type { DraftOf, Matchup, MatchupOf, ScenarioOf } from '#engine/games';
import { ARENA_LIMITS, idleAffinities, pairFrom, type FighterDraft } from '#engine/games/arena';
import FieldGroup from '../../features/editor/FieldGroup.vue';
import TuningPanel from '../../features/editor/TuningPanel.vue';
import { useEditing } from '../../features/editor/editing';
import { TYPING_PAUSE_MS } from '../../features/editor/numbers';
import { useDraftStore } from '../../features/editor/draft';
import { useEditorStore } from '../../features/editor/store';
import CastBalance from './CastBalance.vue';
import CastList from './CastList.vue';
import CastTable from './CastTable.vue';
import FighterForm from './FighterForm.vue';
import { changedTexts, copyOf, nameOf, newcomerTo, portraitIn } from './fighters';
import MatchupPicker from './MatchupPicker.vue';
import MoveFindings from './MoveFindings.vue';

const { draft } = defineProps<{ draft: DraftOf<'arena'> }>();
defineSlots<{ preview(): unknown }>();
const work = useDraftStore();
const editor = useEditorStore();
const editing = useEditing();
const isPreviewOpen = ref(false);

/** Undoing may take away a fighter who was open. */
const places = computed({
  get: (): Pair<number> => (editor.places.every((at) => at < draft.fighters.length) ? editor.places : [0, 1]),
  set: (chosen) => (editor.places = chosen),
});
const pair = computed(() => forBoth((side) => itemAt(draft.fighters, places.value[side])));
const names = computed(() => draft.fighters.map(nameOf));
const chosen = ref(editor.places[0]);
/** A cast of two has both forms open, and a larger one the form of whoever was chosen. */
const opened = computed(() =>
  draft.fighters.length === 2 ? [0, 1] : [Math.min(chosen.value, draft.fighters.length - 1)],
);
const isFull = computed(() => draft.fighters.length >= ARENA_LIMITS.fighters);

/** The last legal scenario, so that the table does not come and go while a number is retyped. */
const legal = computed<ScenarioOf<'arena'> | undefined>((last) =>
  work.scenario?.game === 'arena' ? work.scenario : last,
);
const cast = refDebounced(legal, TYPING_PAUSE_MS);
const matchup = computed(() =>
  work.scenario?.game === 'arena' && work.scenario.fighters.length === draft.fighters.length
    ? pairFrom(work.scenario, places.value)
    : null,
);

/** Gives two of the cast as they were last saved. */
const savedPair = computed(() => {
  const old = editor.saved?.game === 'arena' ? editor.saved : undefined;
  // Fighters are known by their names, or by their places where none has come or gone.
  const placeOf = (at: number): number => {
    const named = old?.fighters.findIndex(({ name }) => name === legal.value?.fighters[at]?.name) ?? -1;
    return old?.fighters.length === draft.fighters.length &&
      (named < 0 || old.fighters[at]?.name === old.fighters[named]?.name)
      ? at
      : named;
  };
  const oldPlaces = draft.fighters.map((_, at) => placeOf(at));
  return (first: number, second: number): MatchupOf<'arena'> | null => {
    const both = forBoth((side) => oldPlaces[side === 0 ? first : second] ?? -1);
    return old && !both.includes(-1) ? pairFrom(old, both) : null;
  };
});

/** A fighter against whoever they meet in the chosen matchup, or else against its second fighter. */
const boutOf = (at: number): MatchupOf<'arena'> | undefined =>
  matchup.value && legal.value
    ? pairFrom(legal.value, [at, places.value[at === places.value[1] ? 0 : 1]])
    : undefined;

function accept(side: Side, balanced: Matchup): void {
  if (matchup.value && balanced.game === 'arena')
    work.setTexts(changedTexts(pair.value[side], matchup.value.fighters[side], balanced.fighters[side]));
}

const forms = useTemplateRef('forms');

async function open(place: number): Promise<void> {
  chosen.value = place;
  await nextTick();
  forms.value?.querySelector(`[data-place="${place}"]`)?.scrollIntoView({ block: 'nearest' });
}

// Undo and redo open the fighter whom they changed.
work.$onAction(({ name, after }) => {
  if (name !== 'travel') return;
  const before = new Map(draft.fighters.map((fighter) => [fighter, JSON.stringify(fighter)]));
  after(() => {
    const changed = draft.fighters.flatMap((fighter, at) =>
      before.get(fighter) === JSON.stringify(fighter) ? [] : at,
    );
    if (changed[0] !== undefined && !changed.includes(chosen.value)) void open(changed[0]);
  });
});

function add(fighter: FighterDraft): void {
  work.rearrange(draft.fighters, (list) => list.push(fighter));
  void open(draft.fighters.length - 1);
}

function remove(gone: number): void {
  const kept = forBoth((side) => places.value[side] - Number(places.value[side] > gone));
  places.value = places.value.includes(gone) ? [0, 1] : kept;
  work.rearrange(draft.fighters, (list) => list.splice(gone, 1));
}
</script>

<template>
  <div class="cast stack">
    <h2 class="eyebrow">The cast</h2>
    <CastList :fighters="draft.fighters" :opened="opened" @open="open">
      <button class="button" :disabled="isFull" @click="add(newcomerTo(draft))">Add fighter</button>
    </CastList>
    <div>
      <FieldGroup legend="Arena" :fields="[{ label: 'Location', cell: draft.location, kind: 'name' }]" />
    </div>
  </div>
  <div ref="forms" class="stack">
    <FighterForm
      v-for="at in opened"
      :key="at"
      :data-place="at"
      :fighter="itemAt(draft.fighters, at)"
      :place="at"
      :after="draft.fighters.slice(0, at).map(portraitIn)"
      :bout="boutOf(at)"
      :notices="idleAffinities(itemAt(draft.fighters, at), draft.fighters)"
      :side="at === places[1] && at !== places[0] ? 1 : 0"
    >
      <button
        class="link"
        :aria-label="`Copy ${names[at]}`"
        :disabled="isFull"
        @click="add(copyOf(itemAt(draft.fighters, at), draft))"
      >
        Copy fighter
      </button>
      <button
        class="link"
        :aria-label="`Remove ${names[at]}`"
        :disabled="draft.fighters.length <= 2"
        @click="remove(at)"
      >
        Remove fighter
      </button>
    </FighterForm>
    <CastTable v-if="cast && cast.fighters.length > 2" v-model="places" :cast="cast" :saved-pair="savedPair">
      <p v-if="!work.scenario" class="small fault">
        This is how it stood before the marked fields went wrong.
      </p>
      <button v-else class="button" @click="editing.play">Play this matchup</button>
      <template #foot><CastBalance :fighters="draft.fighters" /></template>
    </CastTable>
    <details @toggle="isPreviewOpen = $event.newState === 'open'">
      <summary class="small">The file, as it will be saved</summary>
      <slot v-if="isPreviewOpen" name="preview" />
    </details>
  </div>
  <div class="stack">
    <MatchupPicker v-model="places" class="panel" :names="names" :matchup="matchup" />
    <TuningPanel
      v-slot="{ study, worths }"
      :matchup="matchup"
      :saved="savedPair(...places)"
      :fighters="pair"
      @accept="accept"
      ><MoveFindings :fighters="pair" :study="study" :worths="worths"
    /></TuningPanel>
  </div>
</template>

<style scoped>
div.cast.stack {
  flex: 0 1 clamp(8.5rem, 14%, 13rem);
}
</style>
