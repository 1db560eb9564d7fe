<script setup lang="ts">
import { useId } from 'vue';
import type { Cell } from '#engine/text';
import { useDraftStore } from './draft';
import CellInput from './CellInput.vue';
import FaultList from './FaultList.vue';

export interface FieldSpec {
  readonly label: string;
  readonly cell: Cell;
  readonly kind: 'word' | 'name' | 'number';
}

/** Some fields side by side, with what is wrong with them underneath. */
const { fields } = defineProps<{ legend: string; fields: readonly FieldSpec[] }>();
const work = useDraftStore();
const faultsId = useId();

const hasSpace = (cell: Cell): boolean =>
  fields.some((field) => field.cell === cell && field.kind === 'word') && /\S\s+\S/.test(cell.text);
</script>

<template>
  <fieldset class="grow">
    <legend class="eyebrow tinted">{{ legend }}</legend>
    <div class="inline">
      <label
        v-for="{ label, cell, kind } in fields"
        :key="label"
        class="field"
        :class="{ number: kind === 'number' }"
      >
        <span>{{ label }}</span>
        <CellInput :cell="cell" :kind="kind" :aria-describedby="faultsId" />
      </label>
    </div>
    <FaultList :id="faultsId" v-slot="{ cell }" :cells="fields.map((field) => field.cell)">
      <button
        v-if="hasSpace(cell)"
        class="link"
        @click="work.setText(cell, cell.text.trim().replace(/\s+/g, '_'))"
      >
        Fix it
      </button>
    </FaultList>
  </fieldset>
</template>

<style scoped>
legend {
  padding: 0;
  color: var(--side, var(--gold));
}

.inline {
  align-items: end;
}

.field {
  flex: 2;
}

.number {
  flex: 1;
}

.link {
  text-decoration: underline;
}
</style>
