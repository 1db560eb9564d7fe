<script setup lang="ts">
import { computed, ref, shallowReactive, shallowRef, toRaw, watch } from 'vue';
import { itemAt, percent, type Result } from '#engine/basics';
import type { FighterDraft } from '#engine/games/arena';
import { describeBalance, type CastBalance } from '#engine/design';
import { useDraftStore } from '../../features/editor/draft';
import { numbersOf } from '../../features/editor/numbers';
import { useTask } from '../../shell/slow-work';
import GameIcon from '../../ui/GameIcon.vue';
import { nameOf } from './fighters';

/** Proposes every health at once, but for those of the bosses. */
const { fighters } = defineProps<{ fighters: readonly FighterDraft[] }>();
const work = useDraftStore();
const task = useTask();

const bosses = shallowReactive(new Set<FighterDraft>());
const places = computed(() => fighters.flatMap((fighter, at) => (bosses.has(fighter) ? [] : at)));
/** How many matchups have been solved, while it runs. */
const solved = ref<number | null>(null);
const result = shallowRef<Result<CastBalance> | null>(null);
const canStart = computed(() => work.scenario !== null && places.value.length >= 2 && solved.value === null);

function stop(): void {
  task.stop();
  solved.value = result.value = null;
}
watch([() => numbersOf(work.scenario), () => places.value.join()], stop, { flush: 'sync' });

async function balance(): Promise<void> {
  work.settle();
  const scenario = toRaw(work.scenario);
  if (!scenario || !canStart.value) return;
  solved.value = 0;
  await task.start(async (ask) => {
    const found = await ask(
      'odds:balance-cast',
      { scenario, places: places.value },
      (count) => (solved.value = count),
    );
    solved.value = null;
    result.value = found;
  });
}

const taking = computed(() => places.value.map((place) => itemAt(fighters, place)));
const names = computed(() => places.value.map((place) => nameOf(itemAt(fighters, place), place)));

function accept({ fighters: found }: CastBalance): void {
  work.setTexts(found.map(({ hp }, at) => [itemAt(taking.value, at).hp, String(hp)]));
  stop();
}
</script>

<template>
  <div class="balance stack small">
    <div class="row">
      <button class="button" :aria-disabled="!canStart" @click="balance">
        <GameIcon name="scales" /> Balance the cast
      </button>
      <template v-if="solved !== null">
        <progress aria-label="Balancing the cast" />
        <span class="muted">{{ solved }} matchups solved</span>
        <button class="link" @click="stop">Cancel</button>
      </template>
      <div v-else class="row lead" role="group" aria-label="Bosses to leave out">
        <span class="muted">Leave out, as a boss:</span>
        <label v-for="(fighter, at) in fighters" :key="at" class="link">
          <input
            type="checkbox"
            :checked="bosses.has(fighter)"
            @change="bosses.delete(fighter) || bosses.add(fighter)"
          />
          {{ nameOf(fighter, at) }}
        </label>
      </div>
    </div>
    <div role="status" aria-label="Balance of the cast">
      <div v-if="result?.ok" class="callout stack">
        <table class="table">
          <thead>
            <tr class="muted">
              <th scope="col">Fighter</th>
              <th scope="col">Health</th>
              <th scope="col">Mean chance</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="({ hp, win, winBefore }, at) in result.value.fighters" :key="at">
              <th scope="row">{{ names[at] }}</th>
              <td>
                {{ taking[at]?.hp.text }} → <strong>{{ hp }}</strong>
              </td>
              <td>
                about {{ Math.round(winBefore * 100) }}% → <strong>{{ percent(win) }}</strong>
              </td>
            </tr>
          </tbody>
        </table>
        <p>{{ describeBalance(result.value, names).join(' ') }}</p>
        <div class="row">
          <button class="button primary" @click="accept(result.value)">Accept</button>
          <button class="button" @click="stop">Leave as it is</button>
        </div>
      </div>
      <p v-else-if="result">{{ result.reason }}</p>
    </div>
  </div>
</template>

<style scoped>
.balance {
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
}
</style>
