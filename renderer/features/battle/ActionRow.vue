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
import MoveCard from '../../ui/MoveCard.vue';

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
  <div class="inline" role="group" aria-label="Actions">
    <MoveCard
      v-for="(face, index) in buttons"
      :key="index"
      v-focus="index === 0"
      :face
      :shortcut="index + 1"
      :aria-disabled="battle.isComputersTurn || face.isBarred === true"
      @click="press(face.choice, index)"
    >
      <span v-if="hintOf(face.choice) !== undefined" class="inline small gold clipped">{{
        hintOf(face.choice)
      }}</span>
    </MoveCard>
  </div>
</template>

<style scoped>
[role='group'] {
  gap: var(--space-2);
  align-items: stretch;
}

@media (width > 1250px) {
  [role='group'] {
    --figure-size: var(--text-6);
  }
}

.gold {
  height: 1.2rem;
}
</style>
