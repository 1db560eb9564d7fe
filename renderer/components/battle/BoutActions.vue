<script setup lang="ts">
import { computed } from 'vue';
import { ACTIONS, bestAction, menuOf, percent, type Action, type Bout, type Position } from '#engine';
import type { IconName } from '../../art/catalogue';
import { abilityIconOf } from '../../art/match';
import { vFocus } from '../../composables/focus';
import { useBattleStore } from '../../stores/battle';
import { useOddsStore } from '../../stores/odds';
import { useSettingsStore } from '../../stores/settings';
import { displayName } from '../../words';
import ActionButton from './ActionButton.vue';

const props = defineProps<{ bout: Bout; position: Position; moves: number }>();
const battle = useBattleStore();
const odds = useOddsStore();
const settings = useSettingsStore();

const labels = computed(() => menuOf(props.bout).labels(props.position).map(displayName));
const chances = computed(() =>
  settings.preferences.hints && !battle.isComputersTurn ? odds.line[props.moves]?.actions : null,
);
const best = computed(() => chances.value && bestAction(props.bout, props.position, chances.value));

function iconOf(action: Action): IconName {
  const { game, fighters } = props.bout;
  if (action === 'ability') return abilityIconOf(fighters[props.position.mover].ability, game);
  if (action === 'potion') return 'health-potion';
  return game === 'duel' ? 'broadsword' : 'sword-clash';
}

function detailOf(action: Action): string {
  const { min, max } = props.bout[action];
  const range = min === max ? String(min) : `${min}–${max}`;
  const potions = props.position.potions[props.position.mover];
  if (action === 'potion')
    return potions > 0 ? `Heals ${range} · ${potions} left` : 'None left · loses the turn';
  return action === 'attack' && props.bout.game === 'skirmish' ? `Both roll ${range}` : `${range} damage`;
}

/** An empty hint keeps its line, so that the buttons do not jump while the odds are on their way. */
function hintOf(action: Action): string | undefined {
  if (!settings.preferences.hints || odds.status.is !== 'ready') return undefined;
  if (!chances.value) return '';
  return `${percent(chances.value[action])} ${odds.status.exact ? 'to win' : 'estimate'}${action === best.value ? ' · best' : ''}`;
}
</script>

<template>
  <ActionButton
    v-for="(action, index) in ACTIONS"
    :key="action"
    v-focus="index === 0"
    :icon="iconOf(action)"
    :label="labels[index] ?? ''"
    :detail="detailOf(action)"
    :shortcut="index + 1"
    :hint="hintOf(action)"
    :best="action === best"
    :waiting="battle.isComputersTurn"
    @click="battle.choose(action)"
  />
</template>
