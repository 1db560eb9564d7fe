<script setup lang="ts">
import { computed, ref } from 'vue';
import { chanceFor, percent } from '#engine/basics';
import type { BattleView } from '#engine/contract';
import type { Odds } from '#engine/odds';
import { isError, type Judgement } from '#engine/review';

import { capitalised, labelOf, namesOf } from '../../ui/words';
import MoveLesson from './MoveLesson.vue';

const props = defineProps<{
  view: BattleView;
  moves: readonly Judgement[];
  line: readonly Odds[];
  exact: boolean;
}>();
defineEmits<{ seek: [moves: number] }>();

const BATCH = 200;
const shown = ref(BATCH);
/** The move whose reason is open. */
const opened = ref<number>();
const names = computed(() => namesOf(props.view.matchup));

const rows = computed(() =>
  props.moves.slice(0, shown.value).flatMap((move, index) => {
    const turn = props.view.turns[index];
    const after = props.line[index + 1];
    if (!turn || !after) return [];
    return {
      ...move,
      chosen: labelOf(props.view.matchup, turn.before, turn.action),
      better:
        move.grade === 'best' || move.grade === 'script'
          ? ''
          : labelOf(props.view.matchup, turn.before, move.best),
      health: turn.after.hp.join(' : '),
      action: turn.action,
      chances: props.line[index]?.actions ?? {},
      chosenChance: percent(props.line[index]?.actions?.[turn.action] ?? 0),
      chance: percent(chanceFor(move.side, after.win), !after.actions),
    };
  }),
);
</script>

<template>
  <div class="panel">
    <table class="table small">
      <caption class="visually-hidden">
        Every move, graded before its roll
      </caption>
      <thead class="eyebrow">
        <tr>
          <th>Move</th>
          <th>Fighter</th>
          <th>Action</th>
          <th>Grade</th>
          <th>Own chance{{ exact ? '' : ' (estimate)' }}</th>

          <th>After the roll</th>
          <th>Health</th>
        </tr>
      </thead>
      <tbody>
        <template v-for="(row, index) in rows" :key="index"
          ><tr :class="`side-${row.side}`">
            <td>
              <button
                class="link"
                :aria-label="`Replay from before move ${index + 1}`"
                @click="$emit('seek', index)"
              >
                {{ index + 1 }}
              </button>
            </td>
            <td class="tinted">{{ names[row.side] }}</td>
            <td>{{ row.chosen }}</td>
            <td>
              <span :data-grade="row.grade">{{ capitalised(row.grade) }}</span>
              <span v-if="row.better" class="muted"> · better: {{ row.better }}</span>
              <button
                v-if="isError(row)"
                class="link why"
                :aria-label="`Why move ${index + 1} was an error`"
                :aria-expanded="opened === index"
                @click="opened = opened === index ? undefined : index"
              >
                Why
              </button>
            </td>
            <td>{{ row.chosenChance }}</td>

            <td>{{ row.chance }}</td>
            <td>{{ row.health }}</td>
          </tr>
          <tr v-if="opened === index">
            <td colspan="7">
              <MoveLesson
                :view="view"
                :moves="index"
                :chosen="row.action"
                :best="row.best"
                :chances="row.chances"
              />
            </td></tr
        ></template>
      </tbody>
    </table>
    <button v-if="shown < moves.length" class="link" @click="shown += BATCH">Show later moves</button>
  </div>
</template>

<style scoped>
td {
  max-width: 14rem;
  overflow-wrap: anywhere;
}

td .link {
  min-width: 1.75rem;
  text-align: center;
  text-decoration: underline;
}

.why {
  margin-left: var(--space-2);
}

[data-grade='best'] {
  color: var(--heal);
}

[data-grade='mistake'],
[data-grade='blunder'] {
  color: var(--harm);
  font-weight: 700;
}

[data-grade='inaccuracy'],
[data-grade='missed finish'] {
  color: var(--gold);
  font-weight: 700;
}
</style>
