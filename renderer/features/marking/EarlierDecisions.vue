<script setup lang="ts">
import { computed } from 'vue';
import { dropEarlier, isBlank, keepEarlier, pointsText, type Attempt, type Mark } from '#engine/marking';
import { useMarkingStore } from './store';

const { mark, earlier } = defineProps<{ mark: Mark; earlier: Attempt['decisions'] }>();
const marking = useMarkingStore();

const lines = computed(() => {
  const marked = mark.rows.filter(({ id }) => id in earlier.shares);
  const pointsOf = ({ id, worth }: Mark['rows'][number]): string =>
    `${pointsText((earlier.shares[id] ?? 0) * worth)} of ${worth}`;
  const given = [...Map.groupBy(marked, pointsOf)].map(
    ([points, rows]) => `${points}: ${rows.map(({ title }) => title).join(', ')}`,
  );
  const lateness = earlier.isLate === undefined ? '' : earlier.isLate ? 'Counts as late' : 'Lateness excused';
  return [earlier.comment && `“${earlier.comment}”`, ...given, lateness].filter(Boolean);
});
</script>

<template>
  <section class="callout stack small" aria-label="Your earlier decisions">
    <strong
      >Their work, or the exercise, has changed since you marked it. There is no score until you have
      looked.</strong
    >
    <p v-for="line in lines" :key="line">{{ line }}</p>
    <div class="row">
      <button class="button" @click="marking.record(keepEarlier(mark.student))">
        {{ isBlank(earlier) ? 'I have looked again' : 'Keep these' }} <kbd>Y</kbd>
      </button>
      <button v-if="!isBlank(earlier)" class="button" @click="marking.record(dropEarlier(mark.student))">
        Go on without them <kbd>N</kbd>
      </button>
    </div>
  </section>
</template>
