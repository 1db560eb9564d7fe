import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { markIn, verdictsOf, type BookEntry, type Mark, type Tested } from '#engine/grading';
import { useMarkingStore } from './store';

export interface Row {
  readonly entry: BookEntry;
  readonly tested: Tested | undefined;
  readonly mark: Mark;
  /** It has no score, or its work changed after it was marked. */
  readonly wantsLook: boolean;
}

const WORST_FIRST = ['fail', 'not-checked', 'pass'];
const byName = new Intl.Collator(undefined, { numeric: true });

/** A column is `name`, `score` or a check's id. */
function rankOf({ tested, mark }: Row, column: string): number {
  if (column === 'score') return mark.score ?? -1;
  const check = tested?.ok ? tested.value.find(({ id }) => id === column) : undefined;
  return WORST_FIRST.indexOf(check?.status ?? 'not-checked');
}

/** The class, as the teacher has sorted and sifted it. */
export const useClassRows = defineStore('class-rows', () => {
  const marking = useMarkingStore();
  const onlyLooks = ref(false);
  const order = ref({ column: 'name', sign: 1 });

  const all = computed(() => {
    const scheme = marking.book?.scheme;
    const { items, entries } = marking;
    const rows = entries.flatMap((entry): Row[] => {
      const mark = scheme && markIn(entry, scheme, items);
      return mark
        ? [
            {
              entry,
              mark,
              tested: verdictsOf(entry, scheme),
              wantsLook: mark.needsLook || entry.teacher.isStale,
            },
          ]
        : [];
    });
    return rows.sort((a, b) => byName.compare(a.entry.name, b.entry.name));
  });

  const rows = computed(() => {
    const { column, sign } = order.value;
    const sorted = all.value
      .filter(({ wantsLook }) => wantsLook || !onlyLooks.value)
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
