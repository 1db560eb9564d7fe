import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import { monsterOfEntry, parseRolls, parseSeed, withSide } from '#engine';
import type { FileId, Pair, Player, Remark, Scenario, Side } from '#engine';
import { useBattleStore } from './battle';
import { useSettingsStore } from './settings';
import { useShellStore } from './shell';

export interface Source {
  readonly title: string;
  readonly scenario: Scenario;
  readonly file: FileId | null;
  readonly notices?: readonly Remark[];
  /** A sample suggests who plays; anything else gets the user's last choice. */
  readonly players?: Pair<Player>;
}

/** The choices between opening a scenario and fighting it. */
export const useSetupStore = defineStore('setup', () => {
  const shell = useShellStore();
  const settings = useSettingsStore();
  const battle = useBattleStore();

  const source = shallowRef<Source | null>(null);
  const players = shallowRef<Pair<Player>>(['human', 'human']);
  const monsterEntry = ref('0');
  const seedEntry = ref('');
  const rollsEntry = ref('');

  // For each of the three entries, undefined means wrong and null means not given.
  const monster = computed(() => {
    const scenario = source.value?.scenario;
    return scenario?.game === 'final-fight' ? monsterOfEntry(scenario, monsterEntry.value) : null;
  });
  const seed = computed(() => (seedEntry.value.trim() ? parseSeed(seedEntry.value) : null));
  const rolls = computed(() => (rollsEntry.value.trim() ? parseRolls(rollsEntry.value) : null));
  const isReady = computed(() => [monster, seed, rolls].every(({ value }) => value !== undefined));

  function prepare(next: Source): void {
    source.value = next;
    players.value = next.players ?? settings.preferences.players;
    monsterEntry.value = '0';
    seedEntry.value = '';
    rollsEntry.value = '';
    shell.go('setup');
  }

  function setPlayer(side: Side, player: Player): void {
    players.value = withSide(players.value, side, player);
    settings.prefer({ players: players.value });
  }

  async function start(): Promise<void> {
    if (!source.value || !isReady.value) return;
    const { title, scenario, file } = source.value;
    const sides: Pair<Player> = scenario.game === 'final-fight' ? ['human', 'human'] : players.value;
    const lineup = { title, scenario, file, monster: monster.value ?? null, players: sides };
    await battle.start(lineup, seed.value ?? null, rolls.value ?? null);
  }

  return {
    source,
    players,
    monsterEntry,
    seedEntry,
    rollsEntry,
    monster,
    seed,
    rolls,
    isReady,
    prepare,
    setPlayer,
    start,
  };
});
