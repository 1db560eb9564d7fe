<script setup lang="ts">
import { computed } from 'vue';
import { percent, plural } from '#engine/basics';
import type { Trials } from '#engine/design';

const { trials } = defineProps<{ trials: Trials; name: string }>();
const tallest = computed(() => Math.max(...trials.perfect.lengths.map(({ battles }) => battles)));
const description = computed(
  () =>
    `Battles by length: ${trials.perfect.lengths.map(({ from, to, battles }) => `${battles} of ${from} to ${to} moves`).join(', ')}.`,
);
</script>

<template>
  <div class="row small">
    <figure>
      <div class="bars inline" role="img" :aria-label="description">
        <i
          v-for="{ from, to, battles } in trials.perfect.lengths"
          :key="from"
          :style="{ height: `${(battles / tallest) * 100}%` }"
          :title="`${from}–${to} moves: ${plural(battles, 'battle')}`"
        />
      </div>
      <figcaption class="inline spread muted">
        <span>{{ trials.perfect.lengths[0]?.from }}</span>
        <span>moves</span>
        <span>{{ trials.perfect.lengths.at(-1)?.to }}</span>
      </figcaption>
    </figure>
    <dl class="facts">
      <dt>Lasts</dt>
      <dd>
        <strong>{{ plural(trials.perfect.moves.median, 'move') }}</strong> ({{ trials.perfect.moves.p10 }}–{{
          trials.perfect.moves.p90
        }})
      </dd>
      <dt>Winner keeps</dt>
      <dd>
        <strong>{{ trials.perfect.healthLeft.median }} health</strong> ({{ trials.perfect.healthLeft.p10 }}–{{
          trials.perfect.healthLeft.p90
        }})
      </dd>
      <dt>A Normal player</dt>
      <dd>
        <strong>wins {{ percent(trials.normal.win) }}</strong>
      </dd>
    </dl>
    <p class="muted">
      From {{ plural(trials.perfect.battles, 'seeded battle') }}; the ranges hold 8 in 10. The Normal player
      is {{ name }}, against a perfect foe.
    </p>
  </div>
</template>

<style scoped>
.bars {
  gap: 1px;
  align-items: end;
  height: 2.8rem;
  border-bottom: 1px solid var(--edge);
}

figure {
  flex: 1 1 5rem;
}

i {
  flex: 1;
  background: var(--gold);
}
</style>
