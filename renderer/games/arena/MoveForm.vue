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
  const { name, kind, min, max, cost, uses, chance, drain } = props.move;
  const numbers = {
    ...(kind.text !== 'parry' && { Min: min, Max: max }),
    Cost: cost,
    Uses: uses,
    ...(isBlow.value && { 'Hit %': chance, Drain: drain }),
  };
  return [
    { label: 'Name', cell: name, kind: 'name' },
    ...Object.entries(numbers).map(([label, cell]): FieldSpec => ({ label, cell, kind: 'number' })),
  ];
});

const valueOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
</script>

<template>
  <div class="move">
    <FieldGroup :legend="`Move ${number}`" :fields="fields" />
    <div class="row small">
      <select
        class="input"
        :aria-label="`Kind of move ${number}`"
        :value="move.kind.text"
        @change="work.setText(move.kind, valueOf($event).value)"
      >
        <option v-for="(label, kind) in KINDS" :key="kind" :value="kind">{{ label }}</option>
      </select>
      <label v-if="isBlow">
        <input
          type="checkbox"
          :checked="/^(?:true|yes|on)$/i.test(move.pierce.text)"
          @change="work.setText(move.pierce, valueOf($event).checked ? 'true' : '')"
        />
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
