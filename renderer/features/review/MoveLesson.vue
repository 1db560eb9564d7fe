<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { itemAt, percent, SIDES, type Result, type Side } from '#engine/basics';
import type { BattleView } from '#engine/contract';
import { positionOf, tell, type Explanation } from '#engine/games';
import { screensOf } from '../../games';
import { useTask } from '../../shell/slow-work';
import { labelOf } from '../../ui/words';
import BattleStage from '../battle/BattleStage.vue';
import GameIcon from '../../ui/GameIcon.vue';
import SpokenLine from '../../ui/SpokenLine.vue';

/** Why a move, made after `moves` others, is worse than another, with the likeliest line of each to step through. */
const { view, moves, chosen, best } = defineProps<{
  view: BattleView;
  moves: number;
  chosen: string;
  best: string;
  chances: Readonly<Record<string, number>>;
}>();
defineSlots<{ default?(): unknown; after?(): unknown }>();

const { matchup } = view;
const start = positionOf(view, moves);
const actions = [chosen, best] as const;

const explained = shallowRef<Result<Explanation>>();
void useTask().start(async (ask) => {
  explained.value = await ask('odds:explain', { matchup, position: start, chosen, best });
});

const lines = computed(() => (explained.value?.ok ? explained.value.value.lines : undefined));
const shown = ref<{ line: Side; step: number }>({ line: 0, step: 0 });
const battle = computed(() => ({ ...view, start, turns: lines.value?.[shown.value.line] ?? [] }));
</script>

<template>
  <div class="lesson grid">
    <div class="stack">
      <slot />
      <p class="reason" role="status">
        <SpokenLine v-if="explained?.ok" :sentence="explained.value.sentence" />
        <span v-else class="muted">{{
          explained === undefined ? 'Following both moves…' : (explained?.reason ?? 'Solving was cancelled.')
        }}</span>
      </p>
      <div v-for="line in SIDES" :key="line" class="callout" :class="line === 1 ? 'better' : 'bad'">
        <p>
          <span class="eyebrow">{{ line === 0 ? 'Played' : 'Better' }}</span>
          {{ ' ' }}<strong>{{ labelOf(matchup, start, actions[line]) }}</strong> ·
          {{ percent(itemAt(chances, actions[line])) }} to win
        </p>
        <ol class="row" :aria-label="`The likeliest line after ${labelOf(matchup, start, actions[line])}`">
          <li v-for="(turn, at) in lines?.[line]" :key="at" :class="`side-${turn.before.mover}`">
            <button
              class="button"
              data-repeats
              :aria-pressed="shown.line === line && shown.step === at + 1"
              @click="shown = { line, step: at + 1 }"
            >
              <GameIcon class="tinted" :name="screensOf(matchup).scene(matchup, turn).icon" />
              {{ labelOf(matchup, turn.before, turn.action) }}
              <span v-for="side in SIDES" :key="side" class="tinted" :class="`side-${side}`">{{
                Math.max(0, turn.after.hp[side])
              }}</span>
            </button>
          </li>
        </ol>
      </div>
      <slot name="after" />
    </div>
    <div class="stack">
      <BattleStage :battle="battle" :moves="shown.step" is-inset />
      <p class="caption small" aria-live="polite">
        <span v-if="shown.step === 0" class="muted"
          >Each line is the likeliest under perfect play, with both healths after each move. Press one to see
          it.</span
        >
        <template v-for="(sentence, at) in shown.step > 0 ? tell(battle, shown.step) : []" :key="at">
          <SpokenLine :sentence="sentence" />{{ ' ' }}
        </template>
      </p>
    </div>
  </div>
</template>

<style scoped>
.lesson {
  --least: 27rem;
}

.reason,
.caption {
  min-height: 2.9em;
}

.better {
  --tone: var(--heal);
}

ol {
  gap: var(--space-1);
  min-height: 2.1rem;
}

.stage {
  flex: none;
  height: 22rem;
  border-radius: var(--corner-2);
}
</style>
