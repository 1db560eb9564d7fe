import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createPinia, setActivePinia } from 'pinia';
import { expect, onTestFinished, vi } from 'vitest';
import { createApp, effectScope } from 'vue';
import type { Bridge, Offer } from '#engine/contract';
import { SettingsFile } from '../../electron/disk/settings-file';
import { answererFor } from '../../electron/main/handlers';
import { Messenger } from '../../electron/main/shell/messenger';
import { openFile } from '../../electron/main/files/open-file';
import { createServices } from '../../electron/main/services';
import { BRIDGE } from '../../renderer/shell/bridge';
import { useStartup } from '../../renderer/app/useStartup';
import { useEditing } from '../../renderer/features/editor/editing';
import { useFighting } from '../../renderer/features/battle/fighting';
import { useOpening } from '../../renderer/features/files/opening';
import { useSaving } from '../../renderer/features/editor/saving';
import type { BattleSetup } from '../../renderer/games/game';
import { useNavigation, type Routes } from '../../renderer/shell/routes';
import { useBattleStore } from '../../renderer/features/battle/store';
import { useDraftStore } from '../../renderer/features/editor/draft';
import { useEditorStore } from '../../renderer/features/editor/store';
import { useHistoryStore } from '../../renderer/features/history/store';
import { useSettingsStore } from '../../renderer/shell/settings';
import { useShellStore } from '../../renderer/shell/store';
import { scratch, SOLVER_SCRIPT } from './cli';
import { SANDBOX } from './programs';

export const until = (isDone: () => unknown) => vi.waitUntil(isDone, { timeout: 100_000, interval: 5 });

export const filesUnder = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

/** A user's home folder, which lasts across launches. */
export function homeFolder() {
  const { folder, path, text } = scratch();
  return {
    folder,
    path,
    text,
    write(name: string, content: string | Uint8Array) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
      return path(name);
    },
    filesIn: (name = 'Documents/Riposte') =>
      Object.fromEntries(
        readdirSync(path(name)).map((each) => [each, readFileSync(join(path(name), each), 'utf8')]),
      ),
  };
}

/** The real stores against the real handlers, solver thread and disk. Only the window and its dialogs are missing. */
export async function launch(home = homeFolder(), launchedWith?: string) {
  const listeners: [string, (payload: unknown) => void][] = [];
  const messenger = new Messenger((name, payload) => {
    for (const [wanted, listener] of listeners)
      if (wanted === name) queueMicrotask(() => listener(structuredClone(payload)));
  });
  const native = { picked: undefined as string | undefined, isGuarded: false, copied: '' };
  const services = createServices({
    messenger,
    settings: new SettingsFile(home.path('data/settings.json'), messenger.warn),
    desktop: {
      version: 'test',
      folder: (name) => home.path({ home: '', documents: 'Documents', userData: 'data' }[name]),
      askToOpen: async () => native.picked,
      askToSave: async () => native.picked,
      guardClosing: (isGuarded) => (native.isGuarded = isGuarded),
      copy: (text) => (native.copied = text),
      showInFolder: vi.fn(),
      setTheme: vi.fn(),
      close: vi.fn(),
    },
    solverScript: SOLVER_SCRIPT,
    sandbox: SANDBOX,
  });
  const answer = answererFor(services);
  let isRunning = true;
  const ask = async (channel: string, request?: unknown, work?: number) =>
    isRunning
      ? structuredClone(
          await Promise.resolve(structuredClone(request)).then((sent) => answer(channel, sent, work)),
        )
      : new Promise(() => undefined);
  const bridge = {
    ask,
    on: (name: string, listener: never) => listeners.push([name, listener]),
  } as unknown as Bridge;
  if (launchedWith) messenger.notify('opened', openFile(services, launchedWith));

  const pinia = createPinia();
  const app = createApp({}).provide(BRIDGE, bridge).use(pinia);
  setActivePinia(pinia);
  /** Runs what a screen's set-up would, and gives the way to leave that screen. */
  function mount<T>(setUp: () => T) {
    const scope = effectScope();
    return { made: app.runWithContext(() => scope.run(setUp)!), unmount: () => scope.stop() };
  }
  const parts = mount(() => ({
    isReady: useStartup(),
    nav: useNavigation(),
    opening: useOpening(),
    fighting: useFighting(),
    editing: useEditing(),
    battle: useBattleStore(),
    work: useDraftStore(),
    editor: useEditorStore(),
    saving: useSaving(),
    history: useHistoryStore(),
    settings: useSettingsStore(),
    shell: useShellStore(),
  })).made;
  await until(() => parts.isReady.value);

  function crash() {
    isRunning = false;
    services.slowWork.abortAll();
  }
  onTestFinished(crash);

  const payload = <S extends keyof Routes>(screen: S) => {
    expect(parts.nav.screen.value).toBe(screen);
    return parts.nav.place.value[1] as Routes[S];
  };
  return {
    ...parts,
    home,
    native,
    services,
    ask,
    mount,
    crash,
    payload,
    messages: () => parts.shell.messages.map(({ text }) => text),

    async open(name: string, content?: string | Uint8Array) {
      native.picked = content === undefined ? home.path(name) : home.write(name, content);
      await parts.opening.choose();
    },

    /** Presses Start battle on Set-up. */
    start(plan: Partial<BattleSetup> = {}, offer: Offer = payload('setup').offer) {
      const usual = {
        scenario: offer.scenario,
        monster: null,
        players: ['human', 'human'] as const,
        seed: null,
        rolls: null,
      };
      return parts.fighting.start(offer, { ...usual, ...plan });
    },

    async press(...keys: string[]) {
      await Promise.all(keys.map((key) => parts.battle.type(key)));
    },

    /** Answers each question that some work asks, in turn, and gives what the work gives. */
    async answering<T>(work: Promise<T>, ...labels: (string | null)[]) {
      for (const label of labels) {
        await until(() => parts.shell.question);
        expect([...parts.shell.question!.answers, null]).toContain(label);
        parts.shell.question!.answer(label);
      }
      return work;
    },
  };
}

/** Launches with these as the files of its data folder. */
export function relaunch(data: Record<string, string>) {
  const home = homeFolder();
  for (const [name, text] of Object.entries(data)) home.write(join('data', name), text);
  return launch(home);
}

export type Windowless = Awaited<ReturnType<typeof launch>>;
