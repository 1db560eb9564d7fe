<script setup lang="ts">
import { computed, ref } from 'vue';
import { percent, points, type Judgement, type Matchup, type Odds, type Turn } from '#engine';
import { screensOf } from '../../games';
import { capitalised, labelOf, namesOf } from '../../words';

const props = defineProps<{
  matchup: Matchup;
  turns: readonly Turn[];
  moves: readonly Judgement[];
  line: readonly Odds[];
  exact: boolean;
}>();
defineEmits<{ seek: [moves: number] }>();

const BATCH = 200;
const shown = ref(BATCH);
const names = computed(() => namesOf(props.matchup));

const rows = computed(() =>
  props.moves.slice(0, shown.value).flatMap((move, index) => {
    const turn = props.turns[index];
    const after = props.line[index + 1];
    if (!turn || !after) return [];
    const isClash = screensOf(props.matchup).scene(props.matchup, turn).kind === 'clash';
    return {
      ...move,
      chosen: labelOf(props.matchup, turn.before, turn.action),
      better: move.grade === 'best' ? '' : labelOf(props.matchup, turn.before, move.best),
      rolls:
        turn.rolls.map((roll, side) => (isClash ? `${names.value[side] ?? ''} ${roll}` : roll)).join(', ') ||
        'none',
      health: turn.after.hp.join(' : '),
      chance: percent(after.win, !after.actions),
    };
  }),
);
</script>

<template>
  <div class="panel">
    <table class="small">
      <caption class="visually-hidden">
        Every move, graded before its roll
      </caption>
      <thead class="eyebrow">
        <tr>
          <th>Move</th>
          <th>Fighter</th>
          <th>Action</th>
          <th>Grade</th>
          <th class="figure">Play</th>
          <th class="figure">Roll</th>
          <th class="figure">Luck</th>
          <th class="figure">Health</th>
          <th class="figure">{{ names[0] }}{{ exact ? '' : ' (estimate)' }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in rows" :key="index" :class="`side-${row.side}`">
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
            <span :class="row.grade">{{ capitalised(row.grade) }}</span>
            <span v-if="row.better" class="muted"> · better: {{ row.better }}</span>
          </td>
          <td class="figure">{{ points(-row.loss) }}</td>
          <td class="figure rolls">{{ row.rolls }}</td>
          <td class="figure">{{ points(row.luck) }}</td>
          <td class="figure">{{ row.health }}</td>
          <td class="figure">{{ row.chance }}</td>
        </tr>
      </tbody>
    </table>
    <button v-if="shown < moves.length" class="link" @click="shown += BATCH">Show later moves</button>
  </div>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

th,
td {
  max-width: 14rem;
  padding: 0.2rem 0.5rem;
  overflow-wrap: anywhere;
  text-align: left;
}

td {
  border-top: 1px solid var(--line);
}

td .link {
  min-width: 1.75rem;
  text-decoration: underline;
}

.figure {
  text-align: right;
}

.best {
  color: var(--heal);
}

.inaccuracy,
.mistake,
.blunder {
  color: var(--harm);
  font-weight: 700;
}

.inaccuracy {
  color: var(--gold);
}

td.rolls {
  white-space: normal;
}
</style>
