import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, shallowRef } from 'vue';
import { actionOfEntry, menuOf, outcomeOf, positionOf } from '#engine';
import type { Attempt, BattleView, Lineup, LiveView, Request, SaveState, Turn } from '#engine';
import { useBridge } from '../bridge';
import { useOddsStore } from './odds';
import { useSettingsStore } from './settings';
import { useShellStore } from './shell';

type Choice = Request<'battle:move'>['choice'];

/** The battle being played. The main process plays it; this sends intents and holds what comes back. */
export const useBattleStore = defineStore('battle', () => {
  const bridge = useBridge();
  const shell = useShellStore();
  const settings = useSettingsStore();
  const odds = useOddsStore();

  const view = shallowRef<(BattleView & { turns: Turn[] }) | null>(null);
  const save = shallowRef<SaveState | null>(null);
  /** The game's answer to the last entry, if that was not 1, 2 or 3. */
  const invalidEntry = ref('');
  /** Why the list of rolls could not supply the last move. */
  const diceTrouble = ref('');

  const position = computed(() => view.value && positionOf(view.value));
  const outcome = computed(() => position.value && outcomeOf(position.value));
  const isUnderWay = computed(() => view.value !== null && outcome.value === null);
  const isComputersTurn = computed(
    () =>
      isUnderWay.value &&
      position.value !== null &&
      view.value?.lineup.players[position.value.mover] !== 'human',
  );

  function enter(entered: Attempt<LiveView>): void {
    if (!entered.ok) {
      shell.warn(entered.reason);
      return;
    }
    const { save: state, turns, ...battle } = entered.value;
    view.value = { ...battle, turns: shallowReactive([...turns]) };
    save.value = state;
    invalidEntry.value = diceTrouble.value = '';
    shell.go('battle');
  }

  async function start(
    lineup: Lineup,
    seed: number | null = null,
    rolls: number[] | null = null,
  ): Promise<void> {
    enter(await bridge.ask('battle:start', { lineup, seed, rolls }));
  }

  async function resume(id: string): Promise<void> {
    enter(await bridge.ask('battle:resume', { id }));
  }

  /** Starts a new battle from that many moves into another, with fresh dice. */
  async function branch(id: string, moves: number): Promise<void> {
    enter(await bridge.ask('battle:branch', { id, moves }));
  }

  async function send(choice: Choice): Promise<void> {
    const battle = view.value;
    if (!battle) return;
    const reply = await bridge.ask('battle:move', { id: battle.id, moves: battle.turns.length, choice });
    if (battle !== view.value) return;
    if (reply.ok) {
      battle.turns.push(...reply.turns);
      if (reply.odds) odds.learn(battle, reply.odds);
      save.value = reply.save;
      invalidEntry.value = diceTrouble.value = '';
    } else if (reply.cause === 'dice') diceTrouble.value = reply.reason;
  }

  let presses = Promise.resolve();

  /** Presses wait their turn, so a quick one is not dropped. One that meets the computer's turn is. */
  function queue(press: () => void | Promise<void>): Promise<void> {
    const battle = view.value;
    if (isComputersTurn.value) return presses;
    const next = presses.then(() =>
      battle === view.value && isUnderWay.value && !isComputersTurn.value ? press() : undefined,
    );
    presses = next.catch(() => undefined);
    return next;
  }

  const choose = (choice: Exclude<Choice, 'computer'>): Promise<void> => queue(() => send(choice));

  const playComputer = (): Promise<void> => send('computer');

  /** A key pressed in a Duel or a Skirmish. */
  function type(entry: string): Promise<void> {
    const action = actionOfEntry(entry);
    if (action) return choose(action);
    return queue(() => {
      const matchup = view.value?.matchup;
      if (!position.value || !matchup || matchup.game === 'final-fight') return;
      [invalidEntry.value] = menuOf(matchup).invalid(entry, position.value);
    });
  }

  async function saveElsewhere(): Promise<void> {
    if (!view.value) return;
    const { id } = view.value;
    const state = await settings.chooseFolder(id);
    if (state && view.value.id === id) save.value = state;
  }

  const showInFolder = (): Promise<undefined> => bridge.ask('results:show');

  return {
    view,
    save,
    invalidEntry,
    diceTrouble,
    position,
    outcome,
    isUnderWay,
    isComputersTurn,
    start,
    resume,
    branch,
    choose,
    playComputer,
    type,
    saveElsewhere,
    showInFolder,
  };
});
