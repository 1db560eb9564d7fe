<script setup lang="ts">
import { computed } from 'vue';
import { lonePersonIn } from '#engine/basics';
import type { BattleView } from '#engine/contract';
import { gameOf } from '#engine/games';
import { useBattleStore } from './store';
import { useOddsOf } from './odds';
import { useSettingsStore } from '../../shell/settings';
import { namesOf } from '../../ui/words';
import ChanceChart from '../../ui/ChanceChart.vue';
import ChanceSplit from '../../ui/ChanceSplit.vue';
import OddsStatus from './OddsStatus.vue';
import PreferenceSwitch from '../../ui/PreferenceSwitch.vue';
import GauntletStrip from '../campaign/gauntlet/GauntletStrip.vue';
import LadderStrip from '../campaign/ladder/LadderStrip.vue';
import BattleLog from './BattleLog.vue';
import BattleStage from './BattleStage.vue';
import MoveAnnouncer from './MoveAnnouncer.vue';

/** The stage, the odds and the log, for a live battle and a replay alike. The slot holds their controls. */
const props = defineProps<{ battle: BattleView; moves: number; isLive?: boolean }>();
const odds = useOddsOf(props.battle);
const settings = useSettingsStore();
const live = useBattleStore();

const names = computed(() => namesOf(props.battle.matchup));
const shownMove = computed(() => Math.min(props.moves, odds.line.length - 1));
const current = computed(() => odds.line[shownMove.value]);
</script>

<template>
  <div class="layout">
    <div class="field-of-play stack">
      <BattleStage
        :battle="battle"
        :moves="moves"
        :viewer="isLive ? lonePersonIn(battle.lineup.players) : undefined"
        ><slot name="over"
      /></BattleStage>
      <div class="controls"><slot /></div>
    </div>
    <div class="side stack">
      <LadderStrip v-if="battle.lineup.rung" :rung="battle.lineup.rung" />
      <GauntletStrip v-if="battle.lineup.gauntlet" v-bind="battle.lineup.gauntlet" />
      <template v-if="gameOf(battle.matchup).solver">
        <div class="row">
          <h2 class="eyebrow grow clipped">Odds</h2>
          <PreferenceSwitch of="chart" label="Chart" />
          <PreferenceSwitch v-if="isLive" of="hints" label="Hints" />
        </div>
        <p v-if="isLive && live.isUnderWay && battle.lineup.rung && !battle.isRetry" class="small muted">
          {{
            live.isHinted
              ? 'Hints were shown, so a win earns one star.'
              : 'With hints, a win earns only one star.'
          }}
        </p>
        <OddsStatus v-if="odds.status.is !== 'ready'" />
        <template v-else-if="settings.preferences.chart && current">
          <ChanceSplit
            :names="names"
            :win="current.win"
            :exact="odds.status.exact"
            :margin="shownMove === 0 ? odds.status.margin : undefined"
            :over="!current.actions"
          />
          <ChanceChart
            :line="odds.line"
            :name="names[0]"
            :exact="odds.status.exact"
            :marked="isLive ? [] : [shownMove]"
          />
        </template>
      </template>
      <BattleLog :battle="battle" :moves="moves" />
    </div>
    <MoveAnnouncer :battle="battle" :moves="moves" />
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  flex: 1 1 0;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(16rem, 24%, 24rem);
  min-height: 28rem;
}

.field-of-play {
  gap: 0;
}

.controls {
  position: relative;
  padding: var(--space-3);
  background: var(--ground);
  will-change: opacity;
}

.side {
  padding: var(--space-3) var(--space-4);
  border-left: 1px solid var(--line);
  background: var(--well);
  contain: strict;
  will-change: opacity;
}

@media (max-width: 780px) {
  .layout {
    flex: none;
    grid-template: minmax(calc(100vh - 5.75rem), auto) 24rem / minmax(0, 1fr);
  }
}
</style>
