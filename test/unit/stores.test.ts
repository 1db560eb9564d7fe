import { createPinia, setActivePinia } from 'pinia';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createApp } from 'vue';
import { listedDice } from '../../shared/rules/dice';
import { nextTurn, type BoutDraft, type Bridge, type Lineup, type Turn } from '#engine';
import { abilityIconOf, portraitOf } from '../../renderer/art/match';
import { BRIDGE } from '../../renderer/bridge';
import { useStartup } from '../../renderer/composables/useStartup';
import { useBattleStore } from '../../renderer/stores/battle';
import { useEditorStore } from '../../renderer/stores/editor';
import { useSetupStore } from '../../renderer/stores/setup';
import { useTuningStore } from '../../renderer/stores/tuning';
import { boutOf, DUEL, read } from '../support/cases';

/** A main process that answers only when told to, so that a test can choose the order of events. */
function slowMain() {
  const pending: { channel: string; request: never; answer: (reply: unknown) => void }[] = [];
  const listeners = new Map<string, (payload: unknown) => void>();
  const bridge = {
    ask: (channel: string, request: never) =>
      new Promise((answer) => pending.push({ channel, request: structuredClone(request), answer })),
    on: (name: string, listener: (payload: unknown) => void) => listeners.set(name, listener),
  };
  const pinia = createPinia();
  const app = createApp({})
    .provide(BRIDGE, bridge as unknown as Bridge)
    .use(pinia);
  setActivePinia(pinia);

  const waiting = (channel: string) => pending.filter((each) => each.channel === channel);
  async function answer<Request>(channel: string, reply: (request: Request) => unknown) {
    await vi.advanceTimersByTimeAsync(200);
    const [call] = pending.splice(pending.indexOf(waiting(channel)[0]!), 1);
    call!.answer(reply(call!.request));
    await vi.advanceTimersByTimeAsync(0);
  }
  return { app, waiting, answer, notify: (name: string, payload: unknown) => listeners.get(name)!(payload) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('presses', () => {
  async function begin(players: Lineup['players']) {
    const main = slowMain();
    const store = useBattleStore();
    const battle = { matchup: boutOf(DUEL), turns: [] as Turn[] };
    const lineup = { title: '', scenario: battle.matchup, monster: null, players, file: null };
    void store.start(lineup);
    await main.answer('battle:start', () => ({
      ok: true,
      value: { id: 'one', ...battle, lineup, save: {} },
    }));
    const playNext = () =>
      main.answer('battle:move', ({ choice, moves }: { choice: Turn['action']; moves: number }) => {
        expect(moves).toBe(battle.turns.length);
        battle.turns.push(nextTurn(battle, choice, listedDice([20])));
        return { ok: true, turns: battle.turns.slice(-1), save: {} };
      });
    return { main, store, playNext };
  }

  test('that come faster than their replies are all played, in order', async () => {
    const { store, playNext } = await begin(['human', 'human']);
    for (const key of '213') void store.type(key);
    for (let move = 0; move < 3; move++) await playNext();
    expect(store.view!.turns.map(({ action }) => action)).toEqual(['ability', 'attack', 'potion']);
  });

  test('that meet the computer’s turn are dropped', async () => {
    const { main, store, playNext } = await begin(['human', 'easy']);
    for (const key of '21') void store.type(key);
    await playNext();
    await store.type('1');
    expect([store.view!.turns.length, main.waiting('battle:move')]).toEqual([1, []]);
  });
});

describe('tuning', () => {
  function begin() {
    const main = slowMain();
    const [editor, tuning] = [useEditorStore(), useTuningStore()];
    const { name, hp } = (editor.draft as BoutDraft).fighters[0];
    return { main, editor, tuning, name, hp };
  }

  test('never shows an answer for older numbers', async () => {
    const { main, editor, tuning, name, hp } = begin();
    let ticket = 0;
    await main.answer('editor:study', (request: { ticket: number }) => void (ticket = request.ticket));
    const news = { ticket, news: { kind: 'study', study: { ok: true, value: { win: 0.6 } } } };
    main.notify('editor:news', news);
    editor.setText(name, 'Renamed');
    expect(tuning.study).toMatchObject({ value: { win: 0.6 } });

    editor.setText(hp, '10');
    expect(tuning.study).toBeNull();
    main.notify('editor:news', news);
    expect(tuning.study).toBeNull();
  });

  test('does not apply a balance found for older numbers', async () => {
    const { main, editor, tuning, hp } = begin();
    void tuning.makeFair();
    editor.setText(hp, '10');
    await main.answer('editor:balance', () => ({ ok: true, value: { hp: 91 } }));
    expect([hp.text, tuning.balanced]).toEqual(['10', null]);
  });
});

test('a file that arrives ahead of the settings still gets the last choice of players', async () => {
  vi.stubGlobal('document', { documentElement: { dataset: {} } });
  const main = slowMain();
  main.app.runWithContext(useStartup);
  main.notify('opened', { kind: 'file', file: 0, name: 'duel.txt', reading: read(DUEL) });
  await main.answer('app:start', () => ({ preferences: { players: ['human', 'perfect'] } }));
  expect(useSetupStore().players).toEqual(['human', 'perfect']);
  vi.unstubAllGlobals();
});

test('pictures follow the words of a name', () => {
  expect(['Orc_Warlord', 'GoblinKing', 'Pirate', 'Cave rats'].map(portraitOf)).toEqual([
    'orc-head',
    'goblin-head',
    'pirate-captain',
    'rat',
  ]);
  expect(['Fireball', 'Longbow', '测试'].map((name) => abilityIconOf(name, 'duel'))).toEqual([
    'fireball',
    'bow-arrow',
    'magic-swirl',
  ]);
});
