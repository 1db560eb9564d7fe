<script setup lang="ts">
import { computed } from 'vue';
import { itemAt, percent, reasonFor, type Matchup, type Position } from '#engine';
import { labelOf } from '../../words';
import SpokenLine from '../common/SpokenLine.vue';

/** A move beside a better one, and why it is better where the position's facts can say. */
const props = defineProps<{
  matchup: Matchup;
  position: Position;
  chosen: string;
  best: string;
  chances: Readonly<Record<string, number>>;
}>();
const reason = computed(() => reasonFor(props.matchup, props.position, props.chosen, props.best));
</script>

<template>
  <dl>
    <div v-for="(action, role) in { Played: chosen, Better: best }" :key="role" :class="role">
      <dt class="eyebrow">{{ role }}</dt>
      <dd>
        <strong>{{ labelOf(matchup, position, action) }}</strong> · {{ percent(itemAt(chances, action)) }} to
        win
      </dd>
    </div>
  </dl>
  <p v-if="reason"><SpokenLine :sentence="reason.sentence" /></p>
</template>

<style scoped>
dl,
p {
  overflow-wrap: anywhere;
}

dl {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 1.5rem;
}

dl div {
  padding-left: 0.6rem;
  border-left: 3px solid var(--harm);
}

dl .Better {
  border-color: var(--heal);
}
</style>
