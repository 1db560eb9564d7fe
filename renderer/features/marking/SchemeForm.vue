<script setup lang="ts">
import { GAME_INFO } from '#engine/games';
import { EXERCISES, FILE_NAME, MOST_POTIONS, type Scheme } from '#engine/grading';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';
import PointsInput from './PointsInput.vue';
import { useMarkingStore } from './store';

const { scheme } = defineProps<{ scheme: Scheme }>();
const marking = useMarkingStore();

const textOf = ({ target }: Event): string => (target instanceof HTMLInputElement ? target.value : '');

function setTerm(term: keyof Scheme['terms'], { target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return;
  const typed = target.value.trim();
  const isValid = typed === '' || (term === 'potions' ? target.validity.valid : FILE_NAME.test(typed));
  if (!isValid) target.value = String(scheme.terms[term] ?? '');
  else
    void marking.setScheme({
      terms: { ...scheme.terms, [term]: typed ? (term === 'potions' ? Number(typed) : typed) : undefined },
    });
}

const setRows = (rows: Scheme['rows']): Promise<void> => marking.setScheme({ rows });
const addRow = (): Promise<void> =>
  setRows([...scheme.rows, { id: `own-${Date.now().toString(36)}`, title: 'Layout and comments' }]);
</script>

<template>
  <div class="fields small">
    <label class="field">
      <span>Title</span>
      <input
        class="input"
        maxlength="200"
        :value="scheme.title"
        @input="marking.setScheme({ title: textOf($event) })"
      />
    </label>
    <div class="field">
      <span>Game</span>
      <ChoiceGroup
        label="Game"
        :choices="EXERCISES"
        :name-of="(game) => GAME_INFO[game].title"
        :model-value="scheme.game"
        @update:model-value="(game) => marking.setScheme({ game })"
      />
    </div>
    <label class="field">
      <span>Input file</span>
      <input
        class="input"
        :placeholder="GAME_INFO[scheme.game].input"
        :value="scheme.terms.input"
        @change="setTerm('input', $event)"
      />
    </label>
    <template v-if="scheme.game !== 'final-fight'">
      <label class="field">
        <span>Results file</span>
        <input
          class="input"
          :placeholder="GAME_INFO[scheme.game].results"
          :value="scheme.terms.results"
          @change="setTerm('results', $event)"
        />
      </label>
      <label class="field">
        <span>Potions</span>
        <input
          class="input"
          type="number"
          min="1"
          :max="MOST_POTIONS"
          placeholder="3"
          :value="scheme.terms.potions"
          @change="setTerm('potions', $event)"
        />
      </label>
    </template>
    <div class="field">
      <span>Being late costs, in %</span>
      <PointsInput
        label="Being late costs, in %"
        :value="scheme.latePercent"
        :most="100"
        @enter="(percent) => marking.setScheme({ latePercent: percent ?? 0 })"
      />
    </div>
  </div>
  <div class="fields small">
    <div v-for="row in scheme.rows" :key="row.id" class="row">
      <input
        class="input"
        maxlength="200"
        aria-label="The title of a row of your own"
        :value="row.title"
        @input="setRows(scheme.rows.map((each) => (each === row ? { ...row, title: textOf($event) } : each)))"
      />
      <button
        v-if="marking.entries.every(({ teacher }) => !(row.id in teacher.marks))"
        class="link"
        @click="setRows(scheme.rows.filter((each) => each !== row))"
      >
        Remove
      </button>
    </div>
    <button class="button" @click="addRow">Add a row of your own</button>
  </div>
</template>

<style scoped>
.fields {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem;
  align-items: end;
  margin-top: 0.6rem;
}

.row {
  flex-wrap: nowrap;
}

label .input {
  width: 10rem;
}

label .input[type='number'] {
  width: 4.5rem;
}
</style>
