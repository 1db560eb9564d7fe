import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, shallowRef } from 'vue';
import { success, type Result } from '#engine/basics';
import { outcomeOf } from '#engine/battle';
import type { BattleView, LiveView, SaveState } from '#engine/contract';
import { actionFor, positionOf, type Turn } from '#engine/games';
import { useBridge } from '../../shell/bridge';
import { unpack } from './unpack';
import { useOddsStore } from './odds';
import { useSettingsStore } from '../../shell/settings';

/** The battle being played. The main process plays it; this sends intents and holds what comes back. */
export const useBattleStore = defineStore('battle', () => {
  const bridge = useBridge();
  const settings = useSettingsStore();
  const odds = useOddsStore();

  const view = shallowRef<(BattleView & { turns: Turn[] }) | null>(null);
  const save = shallowRef<SaveState | null>(null);
  /** The game's answer to the last entry, if that was no move. */
  const invalidEntry = ref('');
  /** Why the list of rolls could not supply the last move. */
  const diceTrouble = ref('');

  /** Whether hints have been shown in a battle of the ladder or the Gauntlet. */
  const isHinted = ref(false);

  const position = computed(() => view.value && positionOf(view.value));
  const outcome = computed(() => position.value && outcomeOf(position.value));
  const isUnderWay = computed(() => view.value !== null && outcome.value === null);
  const isComputersTurn = computed(
    () =>
      isUnderWay.value &&
      position.value !== null &&
      view.value?.lineup.players[position.value.mover] !== 'human',
  );

  /** Takes up the battle that the main process has made live, and gives its id. */
  function enter(live: Result<LiveView>): Result<string> {
    if (!live.ok) return live;
    const battle = unpack(live.value);
    if (!battle.ok) return battle;
    view.value = { ...battle.value, turns: shallowReactive([...battle.value.turns]) };
    save.value = live.value.save;
    isHinted.value = battle.value.isHinted ?? false;
    invalidEntry.value = diceTrouble.value = '';
    return success(battle.value.id);
  }

  async function send(choice: string): Promise<void> {
    const battle = view.value;
    if (!battle) return;
    const reply = await bridge.ask('battle:move', { id: battle.id, moves: battle.turns.length, choice });
    if (battle !== view.value) return;
    if (!reply.ok) {
      if (reply.cause === 'dice') diceTrouble.value = reply.reason;
      return;
    }
    battle.turns.push(...reply.value.turns);
    if (reply.value.odds) odds.learn(battle, reply.value.odds);
    save.value = reply.value.save;
    invalidEntry.value = diceTrouble.value = '';
    if (choice === 'skip' && isUnderWay.value) await send(choice);
  }

  let presses = Promise.resolve();

  /**
   * Queues a press behind those before it, so that a quick one is not lost. A press in the computer's turn is dropped.
   */
  function queue(press: (battle: BattleView) => void | Promise<void>): Promise<void> {
    const battle = view.value;
    if (!battle || isComputersTurn.value) return presses;
    const next = presses.then(() =>
      battle === view.value && isUnderWay.value && !isComputersTurn.value ? press(battle) : undefined,
    );
    presses = next.catch(() => undefined);
    return next;
  }

  const choose = (choice: string): Promise<void> => queue(() => send(choice));

  const playComputer = (): Promise<void> =>
    send(odds.status.is === 'cancelled' ? 'computer-unaided' : 'computer');

  /** An entry for the game's menu. */
  const type = (entry: string): Promise<void> =>
    queue(async (battle) => {
      const action = actionFor(battle, entry);
      if (action.ok) await send(action.value);
      else [invalidEntry.value = ''] = action.reason.split('\n');
    });

  async function saveElsewhere(): Promise<void> {
    if (!view.value) return;
    const { id } = view.value;
    const state = await settings.chooseFolder(id);
    if (state && view.value.id === id) save.value = state;
  }

  function noteHints(): void {
    const { rung, gauntlet } = view.value?.lineup ?? {};
    if (!view.value || isHinted.value || !(rung ?? gauntlet)) return;
    isHinted.value = true;
    void bridge.ask('battle:hinted', { id: view.value.id });
  }

  return {
    view,
    save,
    invalidEntry,
    diceTrouble,
    isHinted,
    noteHints,
    position,
    outcome,
    isUnderWay,
    isComputersTurn,
    enter,
    choose,
    playComputer,
    type,
    saveElsewhere,
  };
});
