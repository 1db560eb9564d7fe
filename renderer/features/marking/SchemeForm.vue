<script setup lang="ts">
import { failure, success, type Result } from '#engine/basics';
import { GAME_INFO } from '#engine/games';
import { EXERCISES, FILE_NAME, MOST_POTIONS } from '#engine/grading';
import { OWN_ROW, typedNumber, type Scheme } from '#engine/marking';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import CheckedInput from './CheckedInput.vue';
import { useMarkingStore } from './store';

const { scheme } = defineProps<{ scheme: Scheme }>();
const { changeScheme } = useMarkingStore();

const titleIn = (typed: string): Result<string> => success(typed.trim());

const fileNameIn = (typed: string): Result<string | undefined> =>
  typed.trim() === '' || FILE_NAME.test(typed.trim())
    ? success(typed.trim() || undefined)
    : failure('Type a file’s name, with no folder.');

const potionsIn = (typed: string): Result<number | undefined> =>
  /^\s*[1-9]?\s*$/.test(typed)
    ? success(Number(typed) || undefined)
    : failure(`Type a whole number from 1 to ${MOST_POTIONS}.`);

const setTerms = (terms: Scheme['terms']): Promise<void> =>
  changeScheme({ terms: { ...scheme.terms, ...terms } });
const setRows = (rows: Scheme['rows']): Promise<void> => changeScheme({ rows });
const addRow = (): Promise<void> =>
  setRows([...scheme.rows, { id: OWN_ROW + Date.now().toString(36), title: 'Layout and comments' }]);
</script>

<template>
  <div class="grid small">
    <div class="field">
      <span>Title</span>
      <CheckedInput
        label="Title"
        maxlength="200"
        :value="scheme.title"
        :read="titleIn"
        @enter="changeScheme({ title: $event })"
      />
    </div>
    <div class="field game">
      <span>Game</span>
      <ChoiceGroup
        label="Game"
        :choices="EXERCISES"
        :name-of="(game) => GAME_INFO[game].title"
        :model-value="scheme.game"
        @update:model-value="(game) => changeScheme({ game })"
      />
    </div>
    <div class="field">
      <span>Input file</span>
      <CheckedInput
        label="Input file"
        :placeholder="GAME_INFO[scheme.game].input"
        :value="scheme.terms.input"
        :read="fileNameIn"
        @enter="setTerms({ input: $event })"
      />
    </div>
    <template v-if="scheme.game !== 'final-fight'">
      <div class="field">
        <span>Results file</span>
        <CheckedInput
          label="Results file"
          :placeholder="GAME_INFO[scheme.game].results"
          :value="scheme.terms.results"
          :read="fileNameIn"
          @enter="setTerms({ results: $event })"
        />
      </div>
      <div class="field">
        <span>Potions</span>
        <CheckedInput
          label="Potions"
          placeholder="3"
          :value="scheme.terms.potions"
          :read="potionsIn"
          @enter="setTerms({ potions: $event })"
        />
      </div>
    </template>
    <div class="field">
      <span>Being late costs, in %</span>
      <CheckedInput
        label="Being late costs, in %"
        :value="scheme.latePercent"
        :read="(typed) => typedNumber(typed, 100)"
        @enter="changeScheme({ latePercent: $event ?? 0 })"
      />
    </div>
  </div>
  <div class="row small">
    <div v-for="row in scheme.rows" :key="row.id" class="inline">
      <CheckedInput
        label="The title of a row of your own"
        maxlength="200"
        :value="row.title"
        :read="titleIn"
        @enter="(title) => setRows(scheme.rows.map((each) => (each === row ? { ...row, title } : each)))"
      />
      <button class="link" @click="setRows(scheme.rows.filter((each) => each !== row))">Remove</button>
    </div>
    <button class="button" @click="addRow">Add a row of your own</button>
  </div>
</template>

<style scoped>
.grid {
  --least: 12rem;
  margin-block: var(--space-2);
}

.game {
  grid-column: span 2;
}
</style>
