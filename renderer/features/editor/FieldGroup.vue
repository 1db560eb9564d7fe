<script setup lang="ts">
import { computed, useId } from 'vue';
import type { Cell } from '#engine/text';
import { useDraftStore } from './draft';
import CellInput from './CellInput.vue';

export interface FieldSpec {
  readonly label: string;
  readonly cell: Cell;
  readonly kind: 'word' | 'name' | 'number';
}

/** Some fields side by side, with what is wrong with them underneath. */
const props = defineProps<{ legend: string; fields: readonly FieldSpec[] }>();
const work = useDraftStore();
const faultsId = useId();

const faulty = computed(() => props.fields.filter(({ cell }) => work.faultOf(cell)));
const hasSpace = ({ kind, cell }: FieldSpec): boolean => kind === 'word' && /\S\s+\S/.test(cell.text);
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
    <div :id="faultsId" class="small" aria-live="polite">
      <p v-for="field in faulty" :key="field.label" class="fault">
        {{ work.faultOf(field.cell) }}
        <button
          v-if="hasSpace(field)"
          class="link"
          @click="work.setText(field.cell, field.cell.text.trim().replace(/\s+/g, '_'))"
        >
          Fix it
        </button>
      </p>
    </div>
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
