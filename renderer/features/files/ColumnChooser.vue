<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import { itemAt } from '#engine/basics';
import type { FileId } from '#engine/contract';
import type { Columns } from '#engine/text';
import { useOpening } from './opening';
import { capitalised } from '../../ui/words';
import ModalDialog from '../../ui/ModalDialog.vue';

const { columns, file } = defineProps<{ columns: Columns; file: FileId; isPrimary?: boolean }>();
const opening = useOpening();
const isOpen = ref(false);

const chosen = reactive(columns.roles.map(({ column }) => column));
const isComplete = computed(() => !chosen.includes(null) && new Set(chosen).size === chosen.length);

const nameOf = (at: number): string =>
  `${columns.titles[at]?.slice(0, 40) || `Column ${at + 1}`} (${columns.preview[0]?.[at]?.slice(0, 20) || 'empty'})`;

const read = (): Promise<void> =>
  opening.read(file, {
    columns: Object.fromEntries(columns.roles.map(({ key }, at) => [key, String(itemAt(chosen, at) + 1)])),
  });
</script>

<template>
  <button class="button" :class="{ primary: isPrimary }" @click="isOpen = true">Choose columns</button>
  <ModalDialog v-if="isOpen" title="Choose columns" @close="isOpen = false">
    <p class="muted">Say which column holds what. Riposte will remember it for this file.</p>
    <table class="table small">
      <thead>
        <tr>
          <th v-for="({ key, label }, role) in columns.roles" :key="key">
            <label class="field">
              <span>{{ capitalised(label) }}</span>
              <select v-model="chosen[role]" class="input">
                <option :value="null" disabled>Choose…</option>
                <option v-for="(_, at) in columns.titles" :key="at" :value="at">{{ nameOf(at) }}</option>
              </select>
            </label>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in columns.preview" :key="index">
          <td v-for="(column, role) in chosen" :key="role" class="clipped">
            {{ column === null ? '?' : row[column] }}
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="!isComplete && !chosen.includes(null)" class="fault small" role="alert">
      Each needs a column of its own.
    </p>
    <template #buttons>
      <button class="button primary" :disabled="!isComplete" @click="read">Use these columns</button>
      <button class="button" @click="isOpen = false">Cancel</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
table {
  table-layout: fixed;
}
</style>
