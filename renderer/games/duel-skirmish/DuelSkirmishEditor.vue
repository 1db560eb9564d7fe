<script setup lang="ts">
import { computed } from 'vue';
import { itemAt, SIDES, type Side } from '#engine/basics';
import { matchupOf } from '#engine/games';
import { ACTIONS, RANGE_NAMES, type Action, type DuelSkirmishDraft } from '#engine/games/duel-skirmish';
import { useEditorStore } from '../../features/editor/store';
import TuningPanel from '../../features/editor/TuningPanel.vue';
import { useDraftStore } from '../../features/editor/draft';
import { capitalised } from '../../ui/words';
import FighterPortrait from '../../ui/FighterPortrait.vue';
import FieldGroup, { type FieldSpec } from '../../features/editor/FieldGroup.vue';

const props = defineProps<{ draft: DuelSkirmishDraft }>();
defineSlots<{ preview(): unknown }>();
const work = useDraftStore();
const editor = useEditorStore();
const matchup = computed(() => work.scenario && matchupOf(work.scenario, 0));
const names = computed((): Record<string, string> => RANGE_NAMES[props.draft.game]);

function fighterFields(side: Side): FieldSpec[] {
  const { name, hp, ability } = props.draft.fighters[side];
  return [
    { label: 'Name', cell: name, kind: 'word' },
    { label: 'Health', cell: hp, kind: 'number' },
    { label: capitalised(RANGE_NAMES[props.draft.game].ability), cell: ability, kind: 'word' },
  ];
}

const nameOf = (action: string): string => `The ${itemAt(names.value, action)}`;

const rangeFields = (action: Action): FieldSpec[] => [
  { label: 'Min', cell: props.draft[action].min, kind: 'number' },
  { label: 'Max', cell: props.draft[action].max, kind: 'number' },
];
</script>

<template>
  <div class="stack">
    <div class="panel stack">
      <FieldGroup
        v-if="draft.game === 'skirmish'"
        legend="Skirmish"
        :fields="[{ label: 'Location', cell: draft.location, kind: 'word' }]"
      />
      <div v-for="side in SIDES" :key="side" class="inline" :class="`side-${side}`">
        <FighterPortrait
          :name="draft.fighters[side].name.text"
          :after="side === 1 ? [draft.fighters[0].name.text] : []"
        />
        <FieldGroup :legend="side === 0 ? 'First fighter' : 'Second fighter'" :fields="fighterFields(side)" />
      </div>
      <div class="inline ranges">
        <FieldGroup
          v-for="action in ACTIONS"
          :key="action"
          :legend="`${capitalised(itemAt(names, action))} range`"
          :fields="rangeFields(action)"
        />
      </div>
    </div>
    <slot name="preview" />
  </div>
  <div class="stack">
    <TuningPanel
      :matchup="matchup"
      :saved="editor.saved && 'potion' in editor.saved ? editor.saved : null"
      :fighters="draft.fighters"
      :name-of="nameOf"
      @accept="(side, { fighters }) => work.setText(draft.fighters[side].hp, String(fighters[side].hp))"
    />
  </div>
</template>

<style scoped>
.panel {
  --portrait: 4rem;
  gap: var(--space-4);
}

.ranges {
  align-items: start;
}
</style>
