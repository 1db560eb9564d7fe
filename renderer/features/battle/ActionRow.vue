<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { lonePersonIn, percent } from '#engine/basics';
import type { BattleView } from '#engine/contract';
import { bestAction, gameOf, type Position } from '#engine/games';
import { vFocus } from '../../ui/focus';
import { screensOf } from '../../games';
import { useBattleStore } from './store';
import { useOddsStore } from './odds';
import { useSettingsStore } from '../../shell/settings';
import ActionButton from './ActionButton.vue';

const { view, position } = defineProps<{ view: BattleView; position: Position }>();
const battle = useBattleStore();
const odds = useOddsStore();
const settings = useSettingsStore();

/** A lone player's moves stay on the bar while the computer takes its turn. */
const side = computed(() => lonePersonIn(view.lineup.players) ?? position.mover);
const buttons = computed(() => screensOf(view.matchup).buttons(view.matchup, position, side.value));
const chances = computed(() =>
  settings.preferences.hints && !battle.isComputersTurn ? odds.line[view.turns.length]?.actions : null,
);
const best = computed(() => chances.value && bestAction(view.matchup, position, chances.value));

watchEffect(() => chances.value && battle.noteHints());

/** An empty hint keeps its line, so that the buttons do not jump while the odds are on their way. */
function hintOf(action: string): string | undefined {
  if (!settings.preferences.hints || odds.status.is !== 'ready') return undefined;
  const chance = chances.value?.[action];
  if (chance === undefined) return '';
  return `${percent(chance)} ${odds.status.exact ? 'to win' : 'estimate'}${action === best.value ? ' · best' : ''}`;
}

/** Through the game's menu if it has one, which says why a move cannot be made. */
const press = (choice: string, index: number): Promise<void> =>
  gameOf(view.matchup).rules.menu ? battle.type(String(index + 1)) : battle.choose(choice);
</script>

<template>
  <div class="actions" role="group" aria-label="Actions">
    <ActionButton
      v-for="({ choice, ...button }, index) in buttons"
      :key="index"
      v-focus="index === 0"
      v-bind="button"
      :shortcut="index + 1"
      :hint="hintOf(choice)"
      :best="choice === best"
      :waiting="battle.isComputersTurn"
      @click="press(choice, index)"
    />
  </div>
</template>

<style scoped>
.actions {
  display: flex;
  gap: 0.7rem;
}
</style>
