<script setup lang="ts">
import { computed, ref } from 'vue';
import { groupedBy } from '#engine/basics';
import { effectOn, type HandIn, type Owner, type Placement } from '#engine/marking';
import ModalDialog from '../../ui/ModalDialog.vue';
import { valueIn } from '../../ui/events';
import { useIntakeStore } from './intake';
import { useClassRows } from './rows';
import { useMarkingStore } from './store';

const { placements } = defineProps<{ placements: readonly Placement[] }>();
const marking = useMarkingStore();
const intake = useIntakeStore();
const table = useClassRows();

const OUTCOMES = {
  ask: 'Whose is it?',
  changed: 'Changed: this work will count',
  new: 'New',
  older: 'Kept, but later work counts',
  nobody: 'Left out',
  same: 'The same as before',
};
type Placing = keyof typeof OUTCOMES;

function outcomeOf({ handIn, owner }: Placement): Placing {
  const student = typeof owner === 'number' ? marking.book.students.get(owner) : undefined;
  return student ? effectOn(student, handIn) : typeof owner === 'string' ? owner : 'ask';
}

const nameOf = (key: number): string => marking.book.students.get(key)?.name ?? '';

// The lines keep the order that they had at first, so that none moves as it is answered.
const rank = (each: Placement): number => Object.keys(OUTCOMES).indexOf(outcomeOf(each));
const order = placements.toSorted((a, b) => rank(a) - rank(b)).map((each) => placements.indexOf(each));
const lines = computed(() => order.flatMap((at) => placements[at] ?? []));
const asked = ref(new Set(placements.flatMap(({ owner }, at) => (owner === undefined ? at : []))));

const open = computed(() => placements.filter(({ owner }) => owner === undefined));
const summary = computed(() => {
  const groups = groupedBy(placements, outcomeOf);
  const count = (outcome: Placing): number => groups.get(outcome)?.length ?? 0;
  return `${count('new')} new, ${count('changed')} changed and ${count('same') + count('older')} as before.`;
});

function choose(handIn: HandIn, chosen: Owner): void {
  intake.assign((each) => (each.handIn === handIn ? chosen : each.owner));
}
function ownerIn(event: Event): Owner {
  const value = valueIn(event);
  return value === 'new' || value === 'nobody' ? value : Number(value);
}

const toNamesakes = ({ owner, likely }: Placement): Owner | undefined =>
  owner ?? (likely.length === 1 ? likely[0] : undefined);
</script>

<template>
  <ModalDialog title="Add this work" is-wide @close="intake.proposal = null">
    <p role="status">{{ summary }} Earlier work, and what you decided on it, is kept.</p>
    <div v-if="open.length > 1" class="row small">
      <span>For the {{ open.length }} in doubt:</span>
      <button
        v-if="open.some(({ likely }) => likely.length === 1)"
        class="button"
        @click="intake.assign(toNamesakes)"
      >
        Give each to the student of that name
      </button>
      <button class="button" @click="intake.assign(({ owner }) => owner ?? 'new')">
        Each is a new student
      </button>
    </div>
    <div class="scrolls" tabindex="0" role="group" aria-label="The work">
      <table class="table small">
        <thead>
          <tr>
            <th>Work</th>
            <th>Student</th>
            <th>What happens</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(line, at) in lines" :key="at">
            <td>
              {{ line.handIn.name }}
              <span class="muted">{{ line.handIn.holds === line.handIn.name ? '' : line.handIn.holds }}</span>
            </td>
            <td>
              <select
                v-if="asked.has(placements.indexOf(line))"
                class="input"
                :aria-label="`Whose is ${line.handIn.name}?`"
                :value="line.owner ?? ''"
                @change="choose(line.handIn, ownerIn($event))"
              >
                <option value="" disabled>Choose…</option>
                <option v-for="key in line.likely" :key :value="key">{{ nameOf(key) }}</option>
                <option value="new">A new student</option>
                <option value="nobody">Nobody: leave it out</option>
                <template v-for="{ student } in table.all" :key="student.key">
                  <option v-if="!line.likely.includes(student.key)" :value="student.key">
                    {{ student.name }}
                  </option>
                </template>
              </select>
              <button
                v-else
                class="link"
                title="Choose another student"
                @click="asked.add(placements.indexOf(line))"
              >
                {{ typeof line.owner === 'number' ? nameOf(line.owner) : 'A new student' }}
              </button>
            </td>
            <td :class="{ muted: outcomeOf(line) === 'same' }">{{ OUTCOMES[outcomeOf(line)] }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <template #buttons>
      <button class="button primary" :disabled="open.length > 0" @click="intake.accept()">Add</button>
      <button class="button" @click="intake.proposal = null">Cancel</button>
    </template>
  </ModalDialog>
</template>
