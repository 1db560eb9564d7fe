import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bytesToSave, checkDraft, planSave, readScenario } from '#engine/files';
import type { Draft, DraftOf } from '#engine/games';
import { blow, draftOfMove } from '#engine/games/arena';
import type { Cell } from '#engine/text';
import { cellsIn } from '../../../shared/text/cells';
import { ARENA_CASES } from '../../support/arenas';
import { DUEL } from '../../support/cases';
import {
  COMMENT,
  randomFrom,
  untidyArena,
  untidyDuelSkirmish,
  untidyBytes,
  untidyRoster,
  type ArenaValues,
} from '../../support/untidy';

type Arena = DraftOf<'arena'>;

/** Opens some bytes, edits the draft and saves, as the editor does. */
function saved<D extends Draft>(content: Buffer | string, edit: (draft: D) => unknown) {
  const { text, draft: read, saving } = readScenario(Buffer.from(content), 'f.txt');
  const draft = structuredClone(read) as D;
  edit(draft);
  const checked = checkDraft(draft);
  if (!checked.ok) throw new Error(`${checked.reason}\n${text}`);
  const plan = planSave(
    { name: 'f.txt', text, draft: read!, hints: {}, encoding: saving?.encoding },
    draft,
    checked.scenario,
  );
  const bytes = bytesToSave({ ...plan, ...checked }, 'f.txt', {}, saving);
  if (!bytes.ok) throw new Error(bytes.reason);
  expect(readScenario(bytes.value, 'f.txt')).toMatchObject({ scenario: checked.scenario });
  return { ...plan, bytes: Buffer.from(bytes.value) };
}

const type = (cell: Cell, text: string) => Object.assign(cell, { text, doubt: undefined });
const cells = <Key extends string>(values: Record<Key, string>) =>
  Object.fromEntries(Object.entries<string>(values).map(([key, text]) => [key, { text }])) as Record<
    Key,
    Cell
  >;

/** Each value that may be edited stands once in its file, so that it can be found by its text. */
const arenaWith = (put: (text: string) => string): ArenaValues => ({
  top: { location: put('Mill') },
  fighters: [
    {
      own: { name: put('Zoë'), health: put('40'), energy: '3' },
      moves: [
        { name: 'Jab', damage: '3-6' },
        { name: put('Cleave'), damage: `${put('11')}-${put('25')}`, cost: '2' },
        { name: put('Potion'), heal: `8-${put('22')}`, uses: put('7') },
      ],
    },
    {
      own: { name: put('Witch'), hp: put('47') },
      moves: [
        { name: 'Jab', damage: '3-6' },
        { name: put('Mirror'), parry: 'true', cost: '1' },
        { name: put('Thorn'), damage: '5-9', cost: '2', pierce: 'true' },
      ],
    },
  ],
});

const FORMATS: Record<string, (seed: number, put: (text: string) => string) => string> = {
  bout: (seed, put) =>
    untidyDuelSkirmish(seed, [
      { name: put('Zoë'), hp: put('157'), ability: put('Fireball') },
      { name: put('Orn'), hp: put('250'), ability: 'Acid' },
      ...[
        ['11', '25'],
        ['15', '35'],
        ['20', '30'],
      ].map(([min, max]) => ({ min: put(min!), max: put(max!) })),
    ]),
  roster: (seed, put) =>
    untidyRoster(
      seed,
      ['Zoë', 'Cave Rat', 'Troll', 'Imp'].map((name, at) => ({
        name: put(name),
        hp: put(`10${at}`),
        attack: put(`2${at}`),
        defense: '5',
      })),
    ),
  arena: (seed, put) => untidyArena(seed, arenaWith(put)),
};

const forSeeds = (check: (seed: number) => void) =>
  fc.assert(fc.property(fc.noShrink(fc.nat()), check), { numRuns: 80 });

describe.each(Object.entries(FORMATS))('an untidy %s', (format, write) => {
  const editable: string[] = [];
  write(0, (text) => (editable.push(text), text));

  function expectOnlyTheValueToChange(seed: number, isRepair: boolean) {
    const was = randomFrom(seed + 2).pick(...editable.filter((text) => !isRepair || /\d/.test(text)));
    const now = /\d/.test(was) ? String(Number(was) + 1) : 'Béa';
    const before = isRepair ? `${was}000000` : was;
    const textWith = (value: string) => write(seed, (text) => (text === was ? value : text));
    const bytesWith = (value: string) => untidyBytes(seed, textWith(value));
    const { bytes, lost } = saved(bytesWith(before), (draft) =>
      type(
        cellsIn(draft).find(({ text }) => text === before)!,
        now,
      ),
    );
    expect(bytes.toString('latin1')).toBe(bytesWith(now).toString('latin1'));
    // Only a row of totals has to follow a value.
    expect(lost).toEqual(
      /Total/.test(textWith(was)) && /\d/.test(was) ? [expect.stringContaining('Total')] : null,
    );
  }

  test('keeps every other byte when a value changes', () =>
    forSeeds((seed) => expectOnlyTheValueToChange(seed, false)));
  test('keeps every other byte when a value is repaired', () =>
    forSeeds((seed) => expectOnlyTheValueToChange(seed, true)));

  if (format === 'bout') return;
  test('keeps every other entry and comment, or lists it, as entries come, go and move', () =>
    forSeeds((seed) => {
      const { pick } = randomFrom(seed + 2);
      const text = write(seed, String);
      const gone: string[] = [];
      const { lost, ...after } = saved<Arena | DraftOf<'final-fight'>>(untidyBytes(seed, text), (draft) => {
        const list: { name: Cell }[] =
          draft.game === 'arena' ? pick(...draft.fighters).moves : draft.monsters;
        const fresh = () =>
          draft.game === 'arena'
            ? draftOfMove(blow('New', 1, 2))
            : cells({ name: 'New', hp: '1', attack: '2', defense: '3' });
        const place = () => pick(...list.keys());
        const actions = [
          () => list.splice(pick(place(), list.length), 0, fresh()),
          () => list.splice(place(), 0, ...list.splice(place(), 1)),
          () =>
            gone.push(
              list.splice(pick(...[...list.keys()].filter((at) => list[at]!.name.text !== 'Jab')), 1)[0]!.name
                .text,
            ),
        ];
        for (let count = pick(1, 2); count > 0; count--) pick(...actions)();
      });

      const listed = (lost ?? []).map((line) => text.split('\n')[Number(/\d+/.exec(line)) - 1]!);
      const kept = after.text.match(COMMENT) ?? [];
      const missing = (text.match(COMMENT) ?? []).filter((comment) => !kept.includes(comment as never));
      expect(listed.join(' ').match(COMMENT) ?? [], after.text).toEqual(expect.arrayContaining(missing));
      // With nothing removed, only a total or an alias that has lost its anchor can be in question.
      if (gone.length === 0)
        expect(
          listed.filter((line) => !/Total|first/.test(line)),
          after.text,
        ).toEqual([]);
      if (text.startsWith('{')) expect(() => JSON.parse(after.text)).not.toThrow();
      const entries = text.match(format === 'arena' ? /\{[^{}]*\}/g : /^.*(?:Zoë|Rat|Troll|Imp).*$/gm) ?? [];
      for (const entry of entries.filter((each) => !gone.some((name) => each.includes(name))))
        expect(after.text).toContain(entry);
    }));
});

describe('an arena', () => {
  const { text } = ARENA_CASES.standard;
  const rowan = ({ fighters }: Arena) => fighters[0];
  const shared = text.replace(/moves:\n((?: {6}.*\n)+)([^]*)moves:[^]*/, 'moves: &both\n$1$2moves: *both\n');
  const merged = `usual: &usual { cost: 2, chance: 80% }\n${text.replaceAll('cost: 2', '<<: *usual')}`;

  test.each<[string, string, (draft: Arena) => unknown, (text: string) => string, string[]?]>([
    [
      'a cleared location',
      `# top\n${text.replace('Mill', 'Mill # here')}`,
      (draft) => type(draft.location, ''),
      (each) => each.replace('location: Old Mill', ''),
    ],
    ['a new location', text.replace(/^.*\n/, ''), (draft) => type(draft.location, 'Old Mill'), () => text],
    [
      'a new key',
      text,
      (draft) => type(rowan(draft).portrait, 'elf'),
      (each) => each.replace('3\n', '3\n    portrait: elf\n'),
    ],
    [
      'a new term',
      text,
      (draft) => type(rowan(draft).moves[1]!.chance, '80'),
      (each) => each.replace('cost: 2 }', 'cost: 2, chance: 80% }'),
    ],
    [
      'a cleared term',
      text,
      (draft) => type(rowan(draft).moves[1]!.cost, ''),
      (each) => each.replace(', cost: 2 }', ' }'),
    ],
    [
      'a name that needs quotes',
      text,
      (draft) => type(rowan(draft).name, 'Ada: #1'),
      (each) => each.replace('Sir Rowan', '"Ada: #1"'),
    ],
    [
      'a commented range',
      text.replace('11-15', '[11, # least\n        15]'),
      (draft) => type(rowan(draft).moves[1]!.max, '16'),
      (each) => each.replace('15]', '16]'),
    ],
    [
      'an edit beside an alias',
      shared,
      (draft) => type(rowan(draft).hp, '41'),
      (each) => each.replace('40', '41'),
    ],
    [
      'a lent term',
      merged,
      (draft) => type(rowan(draft).moves[1]!.cost, '3'),
      (each) => each.replace('*usual }', '*usual, cost: 3 }'),
    ],
    [
      'a misspelt key',
      text.replace('health: 40', 'helth: 40'),
      (draft) => type(rowan(draft).hp, '40'),
      () => text,
    ],
    [
      'a missing value',
      text.replace('health: 40', 'health: # soon'),
      (draft) => type(rowan(draft).hp, '40'),
      (each) => each.replace('# soon', '40 # soon'),
    ],
    [
      'an unknown key',
      text.replace('40', '0 # low\n    level: 3'),
      (draft) => type(rowan(draft).hp, '40'),
      () => text.replace('40', '40 # low'),
      ['Line 5: level: 3'],
    ],
  ])('with %s', (_, before, edit, after, lost) => {
    expect(saved(before, edit)).toMatchObject({ text: after(before), lost: lost ?? null });
  });

  test('asks before writing out moves that were shared', () => {
    const { text: after, lost } = saved<Arena>(shared, (draft) => type(rowan(draft).moves[0]!.max, '7'));
    expect(after.split('*both')[0]).toContain('&both\n      - { name: Jab, damage: 3-7 }');
    expect(lost).toEqual(['Line 14: moves: *both']);
  });

  test('marks its guess at a move of no kind, and no sound field', () => {
    const { draft } = readScenario(Buffer.from(text.replace('damage: 11-15', 'oomph: 11-15')), 'f.txt');
    const { kind, min, max } = rowan(draft as Arena).moves[1]!;
    const checked = checkDraft(draft!);
    expect(!checked.ok && checked.faults.map(({ cell }) => cell)).toEqual(expect.arrayContaining([kind]));
    expect(cellsIn(draft).filter(({ doubt }) => doubt)).toEqual([kind]);
    expect(min.text).toBe('');
    expect(max.text).toBe('');
  });
});

test.each<[string, string, (draft: DraftOf<'duel'>) => unknown, string[]?]>([
  [
    'a missing range',
    DUEL.replace('20 30\n', ''),
    ({ potion }) => [type(potion.min, '20'), type(potion.max, '30')],
  ],
  ['a missing health', DUEL.replace('157 ', ''), ({ fighters }) => type(fighters[0].hp, '157')],
  [
    'a range run together',
    DUEL.replace('5 25', '525'),
    ({ attack }) => [type(attack.min, '5'), type(attack.max, '25')],
  ],
  [
    'three numbers in a range',
    DUEL.replace('5 25', '5 25 9'),
    ({ attack }) => [type(attack.min, '5'), type(attack.max, '25')],
  ],
  ['a fourth range', `${DUEL}1 2\n`, () => undefined, ['Line 7: 1 2']],
])('a bout with %s is repaired in place', (_, text, edit, lost) => {
  expect(saved(`# mine\n${text}`, edit)).toMatchObject({ text: `# mine\n${DUEL}`, lost: lost ?? null });
});

test('a letter that the file’s encoding lacks is asked about', () => {
  const { lost, bytes } = saved<DraftOf<'duel'>>(
    Buffer.from(DUEL.replace('Some', 'Zoë'), 'latin1'),
    ({ fighters }) => type(fighters[1].name, '一'),
  );
  expect(lost).toEqual([expect.stringContaining('would be UTF-8')]);
  expect(bytes.toString()).toEqual(DUEL.replace('Some', 'Zoë').replace('Bad_Guy', '一'));
});
