<script setup lang="ts">
import { ref } from 'vue';
import { FIGHTS, LIVES } from '#engine/campaign';
import { useGauntletStore } from './store';
import GameIcon from '../../../ui/GameIcon.vue';
import StageBackdrop from '../../../ui/StageBackdrop.vue';

defineProps<{ today: string }>();
const emit = defineEmits<{ begin: [seed: string | null] }>();
const gauntlet = useGauntletStore();
const seed = ref('');
</script>

<template>
  <section class="start night" aria-label="Start a run">
    <StageBackdrop :clues="['volcano']" />
    <div class="card stack">
      <GameIcon name="gauntlet" />
      <p>
        You have {{ LIVES }} lives for {{ FIGHTS.length }} fights. After each win you meet the next foe and
        take one of three rewards. Then Riposte shows what each would have been worth.
      </p>
      <button
        class="button primary large"
        :aria-disabled="gauntlet.isBusy"
        @click="gauntlet.isBusy || emit('begin', null)"
      >
        Today’s Gauntlet
      </button>
      <p class="small muted">Everyone meets the same one on {{ today }}.</p>
      <form class="row" @submit.prevent="emit('begin', seed)">
        <input
          v-model.trim="seed"
          class="input"
          maxlength="40"
          aria-label="Seed"
          placeholder="Or any word, as a seed"
        />
        <button class="button" :disabled="seed === '' || gauntlet.isBusy">Run this seed</button>
      </form>
    </div>
  </section>
</template>

<style scoped>
.start {
  display: grid;
  flex: 1;
  place-items: center;
  padding: 1.25rem;
  border-radius: 1rem;
}

.card {
  align-items: center;
  max-width: 30rem;
  padding: 1.1rem 1.5rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--well);
  text-align: center;
}

.card > .icon {
  color: var(--gold);
  font-size: 3.2rem;
}

.input {
  width: 13rem;
}
</style>
