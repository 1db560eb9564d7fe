<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { plural } from '#engine/basics';
import type { Reply } from '#engine/contract';
import { linkRows, type FilledRow } from '#engine/marking';
import { useTask } from '../../shell/slow-work';
import { useShellStore } from '../../shell/store';
import { valueIn } from '../../ui/events';
import ModalDialog from '../../ui/ModalDialog.vue';
import { useMarkingStore } from './store';

/** `columns` are the titles of the chosen sheet's columns that take points. */
const { columns } = defineProps<{ columns: readonly string[] }>();
defineEmits<{ close: [] }>();
const marking = useMarkingStore();
const shell = useShellStore();
const filling = useTask();

const column = ref(columns.length === 1 ? 0 : -1);
const replace = ref(false);
const reply = shallowRef<Reply<'marking:fill'> | null>(null);
const filled = computed(() => (reply.value?.ok ? reply.value.value : undefined));
const count = computed(() => filled.value?.rows.filter(({ after }) => after.ok).length ?? 0);

const fill = (save: boolean): Promise<void> =>
  filling.start(async (ask) => {
    if (marking.id === null || column.value < 0) return;
    reply.value = await ask('marking:fill', {
      book: marking.id,
      column: column.value,
      replace: replace.value,
      save,
    });
  });
watch([column, replace, () => marking.marks], () => fill(false), { immediate: true });

const link = ({ identity }: FilledRow, event: Event): Promise<void> =>
  marking.record(linkRows(marking.book, [{ row: identity, student: Number(valueIn(event)) }]));
</script>

<template>
  <ModalDialog title="Fill in the site’s sheet" is-wide @close="$emit('close')">
    <div class="row">
      <label class="row">
        Column
        <select v-model="column" class="input column">
          <option :value="-1" disabled>Choose…</option>
          <option v-for="(title, at) in columns" :key="at" :value="at">{{ title }}</option>
        </select>
      </label>
      <label class="row"><input v-model="replace" type="checkbox" /> Replace the marks that are there</label>
    </div>
    <p v-if="reply?.ok === false" class="callout bad" role="alert">{{ reply.reason }}</p>
    <template v-if="filled">
      <p role="status">
        {{ plural(count, 'mark') }} for “{{ filled.column }}”, scaled to a maximum of {{ filled.maximum }}.
        <template v-if="filled.path !== undefined">
          <strong>Saved to {{ filled.path }}</strong
          >{{ ' ' }}
          <button class="link" @click="shell.showInFolder(filled.path)">Show in folder</button>
        </template>
      </p>
      <div class="scrolls" tabindex="0" role="group" aria-label="The sheet’s rows">
        <table class="table small">
          <thead>
            <tr>
              <th>Row</th>
              <th>Mark</th>
              <th>Before</th>
              <th>After</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(row, at) in filled.rows" :key="at">
              <td>{{ row.identity.name }}</td>
              <td>
                <select
                  v-if="row.isUnlinked && filled.rowless.length > 0"
                  class="input"
                  :aria-label="`The submission of ${row.identity.name}`"
                  value=""
                  @change="link(row, $event)"
                >
                  <option value="" disabled>Link to…</option>
                  <option v-for="{ key, name } in filled.rowless" :key :value="key">{{ name }}</option>
                </select>
                {{ row.mark }}
              </td>
              <td>{{ row.before }}</td>
              <td>
                <strong v-if="row.after.ok">{{ row.after.value }}</strong>
                <span v-else class="muted">Left alone. {{ row.after.reason }}</span>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <p v-if="filled.rowless.length > 0" class="callout small">
        No row fits {{ filled.rowless.map(({ name }) => name).join('; ') }}.
      </p>
    </template>
    <template #buttons>
      <button class="button primary" :disabled="count === 0" @click="fill(true)">
        Save the filled sheet
      </button>
      <button class="button" @click="$emit('close')">Close</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.column {
  width: auto;
  max-width: 24rem;
}
</style>
