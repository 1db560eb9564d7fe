<script setup lang="ts">
import { failure, success, type Result } from '#engine/basics';
import { countAttempt, isBlank, join, rename, setRemoved, type Attempt, type Mark } from '#engine/marking';
import { valueIn } from '../../ui/events';
import CheckedInput from './CheckedInput.vue';
import { useIntakeStore } from './intake';
import { useClassRows } from './rows';
import { useMarkingStore } from './store';

/** A student's place in the roster, and the attempts that are kept for them. */
const { mark } = defineProps<{ mark: Mark }>();
const emit = defineEmits<{ joined: [key: number] }>();
const marking = useMarkingStore();
const intake = useIntakeStore();
const table = useClassRows();

const nameIn = (typed: string): Result<string> =>
  typed.trim() ? success(typed.trim()) : failure('Type a name.');

function joinTo(event: Event): void {
  const into = marking.book.students.get(Number(valueIn(event)));
  if (!into) return;
  void marking.record(join(mark.student, into));
  emit('joined', into.key);
}

const describe = ({ main, holds, late, decisions }: Attempt): string =>
  [
    main ?? holds,
    late && 'late',
    !isBlank(decisions) && 'marked by you',
    decisions.comment && `“${decisions.comment}”`,
  ]
    .filter(Boolean)
    .join(' · ');
</script>

<template>
  <section class="panel stack small" aria-label="This student">
    <div class="row">
      <CheckedInput
        label="Their name"
        maxlength="200"
        :value="mark.name"
        :read="nameIn"
        @enter="marking.record(rename(mark.student, $event))"
      />
      <select class="input join" aria-label="Join to another student" @change="joinTo">
        <option selected disabled>Join to another student…</option>
        <template v-for="{ student, id } in table.all" :key="student.key">
          <option v-if="student.key !== mark.student.key" :value="student.key">
            {{ student.name }} {{ id }}
          </option>
        </template>
      </select>
      <button class="button" @click="marking.record(setRemoved(mark.student, true))">
        Remove from the class
      </button>
    </div>
    <p v-for="(attempt, at) in mark.student.attempts.slice(0, -1)" :key="at">
      Another attempt: <span class="muted">{{ describe(attempt) }} </span>{{ ' ' }}
      <button class="link" @click="marking.record(countAttempt(mark.student, attempt))">
        Count this one
      </button>
    </p>
    <div class="row">
      <button
        v-if="mark.attempt.work"
        class="button"
        :disabled="marking.isTesting"
        @click="marking.test(mark.student.key)"
      >
        {{ mark.isUntested ? 'Test this student' : 'Test this student again' }}
      </button>
      <button class="button" @click="intake.replace(mark.student.key)">Replace their work…</button>
    </div>
  </section>
</template>

<style scoped>
.join {
  width: 13rem;
}
</style>
