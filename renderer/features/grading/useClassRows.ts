import { computed, ref, type ComputedRef, type Ref } from 'vue';
import type { Listed } from '#engine/contract';
import { markOf, type Submission } from '#engine/grading';
import { useGradingStore } from './store';

export interface Row extends Listed {
  readonly at: number;
  readonly submission: Submission | undefined;
  readonly mark: ReturnType<typeof markOf> | undefined;
}

interface ClassRows {
  readonly rows: ComputedRef<Row[]>;
  readonly onlyLooks: Ref<boolean>;
  readonly sortBy: (column: string) => void;
  readonly orderOf: (column: string) => 'ascending' | 'descending' | undefined;
}

const WORST_FIRST = ['fail', 'not-checked', 'pass'];
const byName = new Intl.Collator(undefined, { numeric: true });

/** A column is `name`, `score` or a check's id. */
function rankOf({ submission, mark }: Row, column: string): number {
  if (column === 'score') return mark?.score ?? -1;
  const check = submission?.checks.ok ? submission.checks.value.find(({ id }) => id === column) : undefined;
  return WORST_FIRST.indexOf(check?.status ?? 'not-checked');
}

/** The class's table, as the teacher has sorted and sifted it. */
export function useClassRows(): ClassRows {
  const grading = useGradingStore();
  const onlyLooks = ref(false);
  const order = ref({ column: 'name', sign: 1 });

  const rows = computed(() => {
    const { column, sign } = order.value;
    return (grading.students?.ok ? grading.students.value.students : [])
      .map((student, at) => {
        const submission = grading.submissions[at];
        return {
          ...student,
          at,
          submission,
          mark: submission && markOf(submission, grading.exercise.checks, grading.points),
        };
      })
      .filter(({ mark, files }) => !onlyLooks.value || (mark?.needsLook ?? !files.ok))
      .sort((a, b) => sign * (rankOf(a, column) - rankOf(b, column) || byName.compare(a.name, b.name)));
  });

  return {
    rows,
    onlyLooks,
    sortBy(column) {
      order.value = { column, sign: order.value.column === column ? -order.value.sign : 1 };
    },
    orderOf: (column) =>
      order.value.column !== column ? undefined : order.value.sign > 0 ? 'ascending' : 'descending',
  };
}
