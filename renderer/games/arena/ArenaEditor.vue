<script setup lang="ts">
import { refDebounced } from '@vueuse/core';
import { computed, ref } from 'vue';
import { forBoth, itemAt, SIDES, type Pair, type Side } from '#engine/basics';
import type { DraftOf, ScenarioOf } from '#engine/games';
import { ARENA_LIMITS, pairFrom, type FighterDraft } from '#engine/games/arena';
import FieldGroup from '../../features/editor/FieldGroup.vue';
import TuningPanel from '../../features/editor/TuningPanel.vue';
import { useEditing } from '../../features/editor/editing';
import { TYPING_PAUSE_MS } from '../../features/editor/numbers';
import { useDraftStore } from '../../features/editor/draft';
import { useEditorStore } from '../../features/editor/store';
import CastTable from './CastTable.vue';
import FighterForm from './FighterForm.vue';
import { cellsOf, copyOf, newcomerTo } from './fighters';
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
const sides = computed(() => SIDES.filter((side) => side === 0 || places.value[0] !== places.value[1]));
const names = computed(() => draft.fighters.map(({ name }, at) => name.text.trim() || `Fighter ${at + 1}`));
const isFull = computed(() => draft.fighters.length >= ARENA_LIMITS.fighters);

/** The last that was legal, so that the table does not come and go while a number is retyped. */
const legal = computed<ScenarioOf<'arena'> | undefined>((last) =>
  work.scenario?.game === 'arena' ? work.scenario : last,
);
const cast = refDebounced(legal, TYPING_PAUSE_MS);
const matchup = computed(() =>
  work.scenario?.game === 'arena' && work.scenario.fighters.length === draft.fighters.length
    ? pairFrom(work.scenario, places.value)
    : null,
);

const isLegal = computed(() => work.scenario !== null);
const faultyElsewhere = computed(() =>
  [...draft.fighters.entries()].flatMap(([at, fighter]) =>
    !work.scenario && !places.value.includes(at) && cellsOf(fighter).some(work.faultOf) ? at : [],
  ),
);

function add(fighter: FighterDraft, against: number): void {
  work.rearrange(draft.fighters, (list) => list.push(fighter));
  places.value = [draft.fighters.length - 1, against];
}

function remove(side: Side): void {
  const gone = places.value[side];
  const other = places.value[side === 0 ? 1 : 0];
  const kept = other === gone ? 0 : other - Number(other > gone);
  places.value = forBoth((each) => (each === side ? Number(kept === 0) : kept));
  work.rearrange(draft.fighters, (list) => list.splice(gone, 1));
}
</script>

<template>
  <div class="stack">
    <div class="panel stack">
      <FieldGroup legend="Arena" :fields="[{ label: 'Location', cell: draft.location, kind: 'name' }]" />
      <MatchupPicker v-model="places" :names="names">
        <button class="button" :disabled="isFull" @click="add(newcomerTo(draft), places[0])">
          Add fighter
        </button>
      </MatchupPicker>
      <p v-for="at in faultyElsewhere" :key="at" class="fault small">
        {{ names[at] }} has something to correct.
        <button class="link" @click="places = [at, places[1]]">Open {{ names[at] }}</button>
      </p>
    </div>
    <CastTable v-if="cast && cast.fighters.length > 2" v-model="places" :cast="cast">
      <p v-if="!isLegal" class="small fault">This is how it stood before the marked fields went wrong.</p>
      <button v-else class="button" @click="editing.play">Play this matchup</button>
    </CastTable>
    <FighterForm v-for="side in sides" :key="side" :fighter="pair[side]" :side="side">
      <button
        class="link"
        :aria-label="`Copy ${names[places[side]]}`"
        :disabled="isFull"
        @click="add(copyOf(pair[side], draft), places[side])"
      >
        Copy fighter
      </button>
      <button
        class="link"
        :aria-label="`Remove ${names[places[side]]}`"
        :disabled="draft.fighters.length <= 2"
        @click="remove(side)"
      >
        Remove fighter
      </button>
    </FighterForm>
    <details @toggle="isPreviewOpen = $event.newState === 'open'">
      <summary class="small">The file, as it will be saved</summary>
      <slot v-if="isPreviewOpen" name="preview" />
    </details>
  </div>
  <div class="stack">
    <TuningPanel v-slot="{ study }" :matchup="matchup" :fighters="pair"
      ><MoveFindings :fighters="pair" :study="study"
    /></TuningPanel>
  </div>
</template>
