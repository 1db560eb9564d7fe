<script setup lang="ts">
import { computed } from 'vue';
import type { Side } from '#engine/basics';
import { describeErrors, isFaultless, LEAST_ERROR, luckOf, type Review } from '#engine/review';
import FighterPortrait from '../../ui/FighterPortrait.vue';
import { capitalised } from '../../ui/words';

const props = defineProps<{ review: Review; side: Side; name: string; look: string }>();

const own = computed(() => props.review.moves.filter(({ side }) => side === props.side));

const dice = computed(() => {
  const luck = luckOf(props.review, props.side);
  return Math.abs(luck) < LEAST_ERROR ? 'Even' : luck > 0 ? 'Kind' : 'Unkind';
});

const chosen = computed(() => own.value.filter(({ grade }) => grade !== 'script'));

const errors = computed(() => {
  if (chosen.value.length === 0 && own.value.length > 0) return 'Followed a script';
  return (
    capitalised(describeErrors(own.value)) ||
    (isFaultless(props.review, props.side) ? 'No errors' : 'Small slips only')
  );
});
</script>

<template>
  <div class="totals panel" :class="`side-${side}`">
    <FighterPortrait :name="look" />
    <div class="who">
      <h2 class="name">{{ name }}</h2>
      <p class="small muted">{{ errors }}</p>
    </div>
    <dl>
      <div v-if="chosen.length > 0">
        <dt class="eyebrow">Best moves</dt>
        <dd>{{ own.filter(({ grade }) => grade === 'best').length }} of {{ own.length }}</dd>
      </div>
      <div>
        <dt class="eyebrow">The dice</dt>
        <dd>{{ dice }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.totals {
  --portrait: 3.5rem;

  display: flex;
  flex: 1 1 20rem;
  gap: 0.9rem;
  align-items: center;
}

.who {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}

h2 {
  font-size: 1.15rem;
}

dl {
  display: flex;
  gap: 1.25rem;
  text-align: right;
}

dd {
  font-size: 1.4rem;
  font-weight: 700;
}
</style>
