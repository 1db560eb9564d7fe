<script setup lang="ts">
import { computed } from 'vue';
import type { DraftOf } from '#engine';
import FieldGroup, { type FieldSpec } from '../../components/editor/FieldGroup.vue';
import { useDraftStore } from '../../stores/draft';

const props = defineProps<{ move: DraftOf<'arena'>['fighters'][0]['moves'][0]; number: number }>();
const work = useDraftStore();

const KINDS = { damage: 'Blow', heal: 'Heal', parry: 'Parry' };
const isBlow = computed(() => props.move.kind.text === 'damage');

const fields = computed((): FieldSpec[] => {
  const { name, min, max, cost, uses, chance, drain } = props.move;
  const numbers = {
    ...(props.move.kind.text !== 'parry' && { Min: min, Max: max }),
    Cost: cost,
    Uses: uses,
    ...(isBlow.value && { 'Hit %': chance, Drain: drain }),
  };
  return [
    { label: 'Name', cell: name, kind: 'name' },
    ...Object.entries(numbers).map(([label, cell]): FieldSpec => ({ label, cell, kind: 'number' })),
  ];
});

const kind = computed({
  get: () => props.move.kind.text,
  set: (text) => work.setText(props.move.kind, text),
});
const pierces = computed({
  get: () => props.move.pierce.text === 'true',
  set: (isOn) => work.setText(props.move.pierce, isOn ? 'true' : ''),
});
</script>

<template>
  <div class="move">
    <FieldGroup :legend="`Move ${number}`" :fields="fields" />
    <div class="row small">
      <select v-model="kind" class="input" :aria-label="`Kind of move ${number}`">
        <option v-for="(label, each) in KINDS" :key="each" :value="each">{{ label }}</option>
      </select>
      <label v-if="isBlow">
        <input v-model="pierces" type="checkbox" />
        Pierces a parry
      </label>
      <span class="fault">{{ work.faultOf(move.kind) ?? work.faultOf(move.pierce) }}</span>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.move {
  padding-top: 0.5rem;
  border-top: 1px solid var(--line);
}

.row {
  gap: 0.9rem;
  margin-top: 0.35rem;
}

select.input {
  width: auto;
  padding-block: 0.15rem;
}

.fault {
  flex: 1;
}
</style>
