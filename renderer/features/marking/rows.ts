import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { Mark } from '#engine/marking';
import { useMarkingStore } from './store';

const WORST_FIRST = ['fail', 'not-checked', 'pass'];
const byName = new Intl.Collator(undefined, { numeric: true });

/** A column is `name`, `score` or a row's id. */
const rankOf = ({ rows, score }: Mark, column: string): number =>
  column === 'score'
    ? (score ?? -1)
    : WORST_FIRST.indexOf(rows.find(({ id }) => id === column)?.status ?? 'not-checked');

/** The class, as the teacher has sorted and sifted it. */
export const useClassRows = defineStore('class-rows', () => {
  const marking = useMarkingStore();
  const onlyLooks = ref(false);
  const order = ref({ column: 'name', sign: 1 });

  const all = computed(() => marking.marks.toSorted((a, b) => byName.compare(a.name, b.name)));

  const rows = computed(() => {
    const { column, sign } = order.value;
    const sorted = all.value
      .filter(({ score }) => score === null || !onlyLooks.value)
      .sort((a, b) => rankOf(a, column) - rankOf(b, column));
    return sign > 0 ? sorted : sorted.reverse();
  });

  function sortBy(column: string): void {
    order.value = { column, sign: order.value.column === column ? -order.value.sign : 1 };
  }

  const orderOf = (column: string): 'ascending' | 'descending' | undefined =>
    order.value.column !== column ? undefined : order.value.sign > 0 ? 'ascending' : 'descending';

  return { all, rows, onlyLooks, sortBy, orderOf };
});
