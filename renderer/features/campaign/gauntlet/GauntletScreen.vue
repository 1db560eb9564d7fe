<script setup lang="ts">
import { computed, ref } from 'vue';
import { itemAt } from '#engine/basics';
import { isOver, LIVES } from '#engine/campaign';
import FoeChoice from './FoeChoice.vue';
import SupplyRow from '../../../ui/SupplyRow.vue';
import PastRuns from './PastRuns.vue';
import RunFight from './RunFight.vue';
import RunStart from './RunStart.vue';
import RunSummary from './RunSummary.vue';
import RunTrack from './RunTrack.vue';
import { vFocus } from '../../../ui/focus';
import { useGauntletStore } from './store';
import { useShellStore } from '../../../shell/store';

const gauntlet = useGauntletStore();
const shell = useShellStore();
void gauntlet.load();

const isUnderWay = computed(() => gauntlet.run !== null && !isOver(gauntlet.run));
const ended = computed(() => gauntlet.view?.ended ?? []);
const isStarting = ref(false);

async function begin(seed: string | null, hero: string): Promise<void> {
  const question = {
    title: 'Give up this run?',
    detail: gauntlet.run?.fights.some(({ isWon, losses }) => isWon || losses > 0)
      ? 'It is kept among your past runs, but it cannot be resumed.'
      : 'No battle of it has been fought to its end, so it is not kept.',
    answers: ['Give it up'],
  };
  if (isUnderWay.value && !(await shell.ask(question))) return;
  await gauntlet.begin(seed, hero);
  isStarting.value = false;
}
</script>

<template>
  <div class="page wide">
    <div class="page-head">
      <h1 v-focus>The Gauntlet</h1>
      <template v-if="gauntlet.run && gauntlet.standing && isUnderWay">
        <RunTrack :fights="gauntlet.run.fights" />
        <div class="row">
          <SupplyRow
            class="fault figure-text"
            :supply="{
              held: gauntlet.standing.lives,
              most: LIVES,
              icon: 'hearts',
              label: `${gauntlet.standing.lives} of ${LIVES} lives`,
            }"
          />
          <span class="seed small muted clipped">Seed {{ gauntlet.run.seed }}</span>
          <button class="link small" @click="isStarting = !isStarting">
            {{ isStarting ? 'Keep this run' : 'Another run' }}
          </button>
        </div>
      </template>
    </div>
    <p v-if="!gauntlet.view" class="muted" role="status">
      {{ gauntlet.isBusy ? 'Your next foe is on the way…' : '' }}
    </p>
    <template v-else-if="gauntlet.run && isUnderWay && !isStarting">
      <FoeChoice v-if="gauntlet.standing?.phase === 'foe'" :run="gauntlet.run" />
      <RunFight v-else :run="gauntlet.run" />
    </template>
    <template v-else>
      <RunSummary
        v-if="gauntlet.run && !isUnderWay"
        class="panel"
        :run="itemAt(ended, ended.length - 1)"
        :place="ended.length - 1"
      />
      <RunStart :today="gauntlet.view.today" :ended="ended" @begin="begin" />
      <PastRuns v-if="ended.length > 0" :runs="ended" />
    </template>
  </div>
</template>

<style scoped>
.seed {
  max-width: 10rem;
}
</style>
