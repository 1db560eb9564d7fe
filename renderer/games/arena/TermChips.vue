<script setup lang="ts" generic="Key extends string">
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import type { Term, Trait } from '#engine/games/arena';
import { isBlank, type Cell } from '#engine/text';
import CellInput from '../../features/editor/CellInput.vue';
import { useDraftStore } from '../../features/editor/draft';

/** The terms that a move or a fighter has, each with its field, and a list of those that could be added. */
const {
  keys,
  cells,
  table,
  isOffered = () => true,
} = defineProps<{
  keys: readonly Key[];
  cells: Readonly<Record<Key, Cell>>;
  table: Readonly<Record<Key, Term | Trait>>;
  isOffered?: (key: Key) => boolean;
  /** The name of the move or fighter that has the terms, and the word for one term. */
  owner: string;
  noun: string;
  faultsId: string;
}>();
const emit = defineEmits<{ add: [key: Key]; remove: [key: Key] }>();
const isAdding = defineModel<boolean>('isAdding', { default: false });

const work = useDraftStore();
const chips = useTemplateRef('chips');
/** The term being typed in stays, though it be empty for the moment. */
const typing = ref<string>();

const shown = computed(() =>
  keys.filter((key) => !isBlank(cells[key]) || key === typing.value || work.faultOf(cells[key])),
);
const offered = computed(() => keys.filter((key) => !shown.value.includes(key) && isOffered(key)));

async function add(key: Key): Promise<void> {
  emit('add', key);
  isAdding.value = false;
  await nextTick();
  const control = chips.value?.querySelector<HTMLElement>(`[data-term="${key}"] :is(input, button)`);
  control?.focus();
  if (control instanceof HTMLInputElement) control.select();
}

function remove(key: Key): void {
  emit('remove', key);
  chips.value?.querySelector<HTMLElement>('[aria-expanded]')?.focus();
}
</script>

<template>
  <div class="small">
    <div ref="chips" class="row">
      <span v-for="key in shown" :key="key" class="term" :data-term="key" :title="table[key].about">
        <template v-if="table[key].unit === 'flag'">{{ table[key].label }}</template>
        <label v-else>
          {{ table[key].label }}
          <CellInput
            :cell="cells[key]"
            :kind="typeof table[key].start === 'number' ? 'number' : 'name'"
            :aria-describedby="faultsId"
            @focus="typing = key"
            @blur="typing = undefined"
          />
          <span v-if="table[key].unit === 'percent' && /\d$/.test(cells[key].text)" aria-hidden="true"
            >%</span
          >
        </label>
        <button class="muted" :aria-label="`Take ${table[key].label} off ${owner}`" @click="remove(key)">
          ×
        </button>
      </span>
      <button class="link" :aria-expanded="isAdding" @click="isAdding = !isAdding">Add a {{ noun }}</button>
    </div>
    <div v-if="isAdding" class="grid" role="group" aria-label="Terms to add" @keydown.esc="isAdding = false">
      <button v-for="key in offered" :key="key" class="tile words" @click="add(key)">
        <strong>{{ table[key].label }}</strong> <span class="muted">{{ table[key].about }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.term,
.term label {
  display: inline-flex;
  gap: var(--space-1);
  align-items: center;
}

.term {
  padding-left: var(--space-2);
  border-radius: var(--round);
  background: color-mix(in srgb, var(--side) 13%, var(--panel));
}

.term .input {
  width: auto;
  min-width: 2rem;
  max-width: 16rem;
  min-height: 0;
  padding: 0 var(--space-1);
  text-align: center;
  field-sizing: content;
}

.term button {
  width: 1.5rem;
  height: 1.5rem;
  text-align: center;
}

.grid {
  --least: 10rem;
  gap: var(--space-1);
}
</style>
