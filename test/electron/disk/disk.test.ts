import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { narrate } from '#engine/games';
import { DEFAULT_SETTINGS } from '#engine/storage';
import { History } from '../../../electron/disk/history';
import { readScenarioFile, readUpTo } from '../../../electron/disk/read-file';
import { ResultsFile } from '../../../electron/disk/results-file';
import { SettingsFile } from '../../../electron/disk/settings-file';
import { LiveBattle } from '../../../electron/main/battle/live-battle';
import { FIXTURES } from '../../support/cases';
import { scratch } from '../../support/cli';

const contents = (folder: string) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .sort();

describe('the results file', () => {
  test('completes the beginning of its own battle', () => {
    const here = scratch({ 'r.txt': 'one\ntw' });
    new ResultsFile(here.path('r.txt'), 'one\ntwo\n').add('three\n');
    expect(contents(here.folder)).toEqual(['one\ntwo\nthree\n']);
  });

  test('sets anything else aside under its date and time, never over another', () => {
    const here = scratch();
    for (const old of ['first', 'second']) {
      writeFileSync(here.path('r.txt'), old);
      const date = new Date(2026, 11, 25, 14, 3, 7);
      utimesSync(here.path('r.txt'), date, date);
      new ResultsFile(here.path('r.txt'), 'new');
    }
    expect(['r 2026-12-25 14.03.07.txt', 'r 2026-12-25 14.03.07 (2).txt', 'r.txt'].map(here.text)).toEqual([
      'first',
      'second',
      'new',
    ]);
  });

  test('keeps what the user wrote into it mid-battle', () => {
    const here = scratch();
    const results = new ResultsFile(here.path('r.txt'), 'one\n');
    appendFileSync(results.path, 'my note');
    results.add('two\n');
    expect(contents(here.folder)).toEqual(['one\nmy note', 'one\ntwo\n']);
  });

  test('catches up when its folder comes back', () => {
    const here = scratch();
    const results = new ResultsFile(here.path('gone/r.txt'), 'one\n');
    expect(results.state).toMatchObject({ reason: expect.stringContaining('does not exist') });
    mkdirSync(here.path('gone'));
    results.add('two\n');
    expect(results.state.ok).toBe(true);
    expect(here.text('gone/r.txt')).toBe('one\ntwo\n');
  });
});

describe('reading from disk', () => {
  test('a huge file is refused from its first mebibyte', () => {
    const here = scratch({ huge: '' });
    truncateSync(here.path('huge'), 2 ** 28);
    const { reading, bytes } = readScenarioFile(here.path('huge'));
    expect(reading).toMatchObject({ problems: [{ message: expect.stringContaining('larger than 1 MiB') }] });
    expect(bytes).toHaveLength(2 ** 20 + 1);
  });

  test('a folder and a missing file each say what they are', () => {
    const here = scratch();
    expect(readUpTo(here.folder, 9)).toMatchObject({ reason: expect.stringContaining('is a folder') });
    expect(readUpTo(here.path('none'), 9)).toMatchObject({
      reason: expect.stringContaining('does not exist'),
    });
  });
});

describe('History', () => {
  function imported(name: string) {
    const here = scratch();
    const history = new History(here.path('battles'));
    const id = history.import(join(FIXTURES, 'stored/v1', name));
    const record = id.ok ? history.read(id.value) : id;
    if (!id.ok || !record.ok) throw new Error('The fixture did not import.');
    return { here, history, id: id.value, record: record.value };
  }

  test('takes no path from an imported battle, and imports it once', () => {
    const { history, id, record } = imported('duel.riposte');
    expect(record.header.local).toBeUndefined();
    expect(history.import(join(FIXTURES, 'stored/v1/duel.riposte'))).toEqual({ ok: true, value: id });
    expect(history.ids()).toEqual([id]);
  });

  test('refuses a battle past the size limit', () => {
    const here = scratch({ 'big.riposte': Buffer.alloc(16 * 2 ** 20 + 1) });
    expect(new History(here.folder).import(here.path('big.riposte'))).toMatchObject({
      reason: expect.stringContaining('16 MiB'),
    });
  });

  test('a resumed battle mends a torn record, and rebuilds one that has gone', () => {
    const { here, history, id, record } = imported('skirmish.riposte');
    const path = here.path(`battles/${id}.riposte`);
    appendFileSync(path, '{"action":"att');
    const live = new LiveBattle(
      id,
      record,
      history,
      new ResultsFile(here.path('rpg-results.txt'), narrate(record.battle)),
    );
    const expectRecorded = () => expect(history.read(id)).toEqual({ ok: true, value: live.record });

    live.play('ability');
    expectRecorded();
    rmSync(path);
    live.play('ability');
    expectRecorded();
    expect(here.text('rpg-results.txt')).toBe(narrate(live.record.battle));
  });
});

describe('settings', () => {
  function openAndChange(text: string) {
    const here = scratch({ 'settings.json': text });
    const warnings: string[] = [];
    const settings = new SettingsFile(here.path('settings.json'), (warning) => warnings.push(warning));
    expect(settings.current).toEqual(DEFAULT_SETTINGS);
    settings.update({ resultsFolder: '/new' });
    return { here, warnings };
  }

  test('a damaged file is reported and set aside', () => {
    const { here, warnings } = openAndChange('{"format":');
    expect(warnings).toEqual([expect.stringMatching(/damaged.*kept as/)]);
    expect(contents(here.folder)).toEqual([expect.stringContaining('/new'), '{"format":']);
  });

  test('a newer file is reported and left where it is', () => {
    const newer = '{"format":"riposte-settings","version":2}';
    const { here, warnings } = openAndChange(newer);
    expect(warnings).toEqual([expect.stringContaining('newer Riposte')]);
    expect(contents(here.folder)).toEqual([newer]);
  });
});
