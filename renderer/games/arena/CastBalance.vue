<script setup lang="ts">
import { computed, ref, shallowReactive, shallowRef, toRaw, watch } from 'vue';
import { describeMargin, itemAt, listed, percent, type Result } from '#engine/basics';
import type { FighterDraft } from '#engine/games/arena';
import type { CastBalance } from '#engine/design';
import { useDraftStore } from '../../features/editor/draft';
import { numbersOf } from '../../features/editor/numbers';
import { useTask } from '../../shell/slow-work';
import GameIcon from '../../ui/GameIcon.vue';
import { nameOf } from './fighters';

/** Sets every health at once, but for those of the bosses. */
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
    if (found.ok)
      work.setTexts(
        found.value.fighters.map(({ hp }, at) => [itemAt(fighters, itemAt(places.value, at)).hp, String(hp)]),
      );
    work.settle();
    solved.value = null;
    result.value = found;
  });
}

const news = computed(() => {
  if (!result.value?.ok) return result.value?.reason;
  const { fair, margin, fighters: found } = result.value.value;
  const each = places.value.map((place, at) => {
    const { hp, win } = itemAt(found, at);
    return `${nameOf(itemAt(fighters, place), place)} ${hp} (${percent(win)})`;
  });
  const verdict = fair
    ? 'They are fair now.'
    : 'No healths were found that bring all within 5 points of even.';
  const error = margin ? `, estimated to ${describeMargin(margin)} points` : '';
  return `${verdict} Health, and mean chance among themselves${error}: ${listed(each)}.`;
});
</script>

<template>
  <div class="balance small">
    <div class="row">
      <button class="button" :aria-disabled="!canStart" @click="balance">
        <GameIcon name="scales" /> Balance the cast
      </button>
      <template v-if="solved !== null">
        <progress aria-label="Balancing the cast" />
        <span class="muted">{{ solved }} matchups solved</span>
        <button class="link" @click="stop">Cancel</button>
      </template>
      <div v-else class="row" role="group" aria-label="Bosses to leave out">
        <span class="muted">Leave out, as a boss:</span>
        <label v-for="(fighter, at) in fighters" :key="at">
          <input
            type="checkbox"
            :checked="bosses.has(fighter)"
            @change="bosses.delete(fighter) || bosses.add(fighter)"
          />
          {{ nameOf(fighter, at) }}
        </label>
      </div>
    </div>
    <p role="status" aria-label="Balance of the cast">{{ news }}</p>
  </div>
</template>

<style scoped>
.balance {
  display: grid;
  gap: 0.3rem;
  padding-top: 0.6rem;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}

[role='group'] {
  flex: 1;
  gap: 0 0.7rem;
}

label {
  display: flex;
  gap: 0.2rem;
  align-items: center;
  min-height: 1.5rem;
}

input {
  accent-color: var(--gold);
}

progress {
  flex: 1 1 3rem;
  width: auto;
}
</style>
