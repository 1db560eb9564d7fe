<script setup lang="ts">
import { computed } from 'vue';
import type { Side } from '#engine/basics';
import { describeErrors, isFaultless, type Review } from '#engine/review';
import FighterPortrait from '../../ui/FighterPortrait.vue';
import { capitalised } from '../../ui/words';

const props = defineProps<{ review: Review; side: Side; name: string; looks: readonly string[] }>();

const own = computed(() => props.review.moves.filter(({ side }) => side === props.side));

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
  <div class="panel inline">
    <FighterPortrait :name="looks[side] ?? name" :after="looks.slice(0, side)" />
    <div class="grow">
      <h2 class="name">{{ name }}</h2>
      <p class="small muted">{{ errors }}</p>
    </div>
    <p v-if="chosen.length > 0" class="words">
      <span class="eyebrow">Best moves</span>
      <span class="figure-text"
        >{{ own.filter(({ grade }) => grade === 'best').length }} of {{ own.length }}</span
      >
    </p>
  </div>
</template>
