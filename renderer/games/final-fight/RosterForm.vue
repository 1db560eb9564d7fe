<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue';
import { LIMITS } from '#engine/basics';
import type { RosterDraft } from '#engine/games/final-fight';
import { useRem } from '../../ui/useRem';
import { useDraftStore } from '../../features/editor/draft';
import VirtualRows from '../../ui/VirtualRows.vue';
import MonsterRow from './MonsterRow.vue';

const props = defineProps<{ draft: RosterDraft }>();
const work = useDraftStore();
const rem = useRem();
const form = useTemplateRef('form');
const list = useTemplateRef('list');

/** The focus follows a row, which may first have to be scrolled into being. */
async function focusRow(index: number, control: string): Promise<void> {
  await nextTick();
  list.value?.reveal(index);
  await nextTick();
  const find = (selector: string): HTMLElement | null | undefined =>
    form.value?.querySelector<HTMLElement>(selector);
  (find(`[data-row="${index}"] ${control}`) ?? find('.add'))?.focus();
}

function add(): Promise<void> {
  const { monsters } = props.draft;
  work.rearrange(monsters, () =>
    monsters.push({
      name: { text: '' },
      hp: { text: '50' },
      attack: { text: '25' },
      defense: { text: '10' },
    }),
  );
  return focusRow(monsters.length - 1, 'input');
}

function remove(index: number): Promise<void> {
  const { monsters } = props.draft;
  work.rearrange(monsters, () => monsters.splice(index, 1));
  return focusRow(Math.min(index, monsters.length - 1), '.remove');
}

async function move(from: number, by: -1 | 1): Promise<void> {
  const { monsters } = props.draft;
  if (!monsters[from + by]) return;
  work.rearrange(monsters, () => monsters.splice(from + by, 0, ...monsters.splice(from, 1)));
  await focusRow(from + by, by < 0 ? '.up' : '.down');
}

function showFirstFault(): Promise<void> {
  const index = props.draft.monsters.findIndex((monster) =>
    Object.values(monster).some((cell) => work.faultOf(cell)),
  );
  return focusRow(index, '[aria-invalid="true"]');
}
</script>

<template>
  <div ref="form" class="form grow panel stack">
    <div class="titles eyebrow" aria-hidden="true">
      <span v-for="title in ['#', 'Name', 'Health', 'Attack', 'Defense']" :key="title">{{ title }}</span>
    </div>
    <VirtualRows
      ref="list"
      :key="rem"
      v-slot="{ row, index }"
      class="list"
      :rows="draft.monsters"
      :row-height="4.125 * rem"
      label="Monsters"
    >
      <MonsterRow
        :monster="row"
        :index="index"
        :count="draft.monsters.length"
        @move="(by) => move(index, by)"
        @remove="remove(index)"
      />
    </VirtualRows>
    <div class="row">
      <button class="button add" :disabled="draft.monsters.length >= LIMITS.monsters" @click="add">
        Add monster
      </button>
      <p v-if="work.faultOf(null)" class="small fault" role="alert">{{ work.faultOf(null) }}</p>
      <button v-else-if="!work.scenario" class="link small" @click="showFirstFault">
        Go to the first fault
      </button>
    </div>
  </div>
</template>

<style scoped>
.form {
  --roster-columns: 2.2rem minmax(5rem, 3fr) repeat(3, minmax(3.5rem, 1.2fr)) 6rem;
}

.titles {
  display: grid;
  grid-template-columns: var(--roster-columns);
  gap: var(--space-2);
  padding: 0 var(--space-1);
  overflow: hidden;
  scrollbar-gutter: stable;
}

.list {
  flex: 1 1 0;
  min-height: 13rem;
  scrollbar-gutter: stable;
}
</style>
