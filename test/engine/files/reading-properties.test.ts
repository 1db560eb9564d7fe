import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draftOf, readScenario, writeDraft } from '#engine/files';
import { GAME_INFO, GAMES } from '#engine/games';
import { awkwardScenarios, ordinaryScenarios } from '../../support/arbitraries';
import { DUEL, read, ROSTER, SKIRMISH } from '../../support/cases';
import { writeScenario } from '../../support/write-scenario';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const UNICODE = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(`\ufeff${text}`),
  (text: string) => utf16(`\ufeff${text}`),
  (text: string) => utf16(`\ufeff${text}`).swap16(),
];

test('UTF-16 with no mark is read rightly or, where it has hardly a letter, refused', () => {
  fc.assert(
    fc.property(ordinaryScenarios, fc.boolean(), (scenario, isBigEndian) => {
      const bytes = utf16(writeDraft(draftOf(scenario)));
      const reading = readScenario(isBigEndian ? bytes.swap16() : bytes, GAME_INFO[scenario.game].input);
      expect(reading).toMatchObject(reading.ok ? { scenario } : { draft: null });
    }),
  );
  expect(readScenario(utf16(DUEL), 'f.txt').ok).toBe(true);
});

const lineEnds = fc.constantFrom('\n', '\r\n', '\r', '\n\n', ' \t\n', '\n# note\n');

test('any legal scenario survives writing and reading, whatever its names hold', () => {
  fc.assert(
    fc.property(awkwardScenarios, lineEnds, fc.constantFrom(...UNICODE), (scenario, lineEnd, encode) => {
      const name = GAME_INFO[scenario.game].input;
      const written = writeScenario(scenario, name);
      if (!written.ok) throw new Error(written.reason);
      expect(readScenario(encode(written.value.replaceAll('\n', lineEnd)), name)).toMatchObject({ scenario });
    }),
    { numRuns: 500 },
  );
});

test('any legal scenario survives a random layout and encoding', () => {
  const gaps = fc.constantFrom(' ', '\t', '   ', '\u00a0', ', ', ';', '\n');
  const breaks = fc.oneof(lineEnds, fc.constant(' '));
  fc.assert(
    fc.property(
      ordinaryScenarios,
      gaps,
      breaks,
      fc.constantFrom(...UNICODE, windows1252fromString),
      (scenario, gap, lineEnd, encode) => {
        const text = writeDraft(draftOf(scenario)).replace(/[ \n]/g, (space) =>
          space === ' ' ? gap : lineEnd,
        );
        const reading = readScenario(encode(text), GAME_INFO[scenario.game].input);
        // A few bytes can fit several code pages, and a notice then names the one taken.
        const isOtherPage = encode === windows1252fromString && !/1252|utf/.test(reading.saving!.encoding);
        if (isOtherPage) expect(reading.notices[0]!.message).toContain('so it was read as');
        else expect(reading).toMatchObject({ scenario });
      },
    ),
    { numRuns: 500 },
  );
});

test('a table is read as the same roster or asked about, whatever is done to its columns', () => {
  const stat = fc.integer({ min: 1, max: 999 });
  const monster = fc.record(
    {
      name: fc.constantFrom('Orc', 'Cave Rat', 'Zoë', 'Old Marsh Troll'),
      hp: stat,
      attack: stat,
      defense: stat,
    },
    { noNullPrototype: true },
  );
  const titles = fc.record({
    name: fc.constantFrom('name', 'Monster', 'ENEMY', 'Kind'),
    hp: fc.constantFrom('hp', 'Health', 'Hit Points', 'max_hp', 'Life'),
    attack: fc.constantFrom('attack', 'ATK', 'Damage'),
    defense: fc.constantFrom('defense', 'Defence', 'def', 'Armor'),
  });
  const OTHERS = { id: '7', Speed: '31', Type: 'beast', 'Sp.Atk': '65' };
  const keys = fc
    .subarray(Object.keys(OTHERS))
    .chain((others) =>
      fc.shuffledSubarray(['name', 'hp', 'attack', 'defense', ...others], { minLength: 4 + others.length }),
    );
  const asides = fc.subarray([
    '# A monster with high defense and low attack needs more hp',
    '// Attack of the monster!',
    '# health, attack, and defense are all whole numbers',
    '# version 2',
    '',
  ]);
  const top = fc.constantFrom([], ['My monsters'], ['Bestiary 2026', 'The defense of the realm']);
  const layout = fc.tuple(
    fc.constantFrom(',', ', ', ';', '\t', ' '),
    fc.constantFrom('', '', '# ', '// Columns: '),
  );

  fc.assert(
    fc.property(
      fc.array(monster, { minLength: 1, maxLength: 4 }),
      titles,
      keys,
      layout,
      top,
      asides,
      asides,
      (monsters, titles, keys, [gap, mark], top, above, below) => {
        const row = (values: object) => keys.map((key) => String({ ...OTHERS, ...values }[key])).join(gap);
        const header = mark + keys.map((key) => ({ ...titles })[key] ?? key).join(gap);
        const reading = read([...top, ...above, header, ...below, ...monsters.map(row)].join('\n'));
        // Plain words that name no column are, by the rules, a title, and the user is told so.
        const isTitle =
          gap === ' ' &&
          !/hp|health|hit|damage|armor|attack|(?<!\.)atk|def/i.test(header) &&
          !/^\W*(?:Columns: )?(?:name|monster|enemy)/i.test(header);
        fc.pre(!isTitle);
        if (reading.ok) expect(reading.scenario).toEqual({ game: 'final-fight', monsters });
        else
          expect(
            reading.columns?.roles.some(({ column }) => column === null),
            reading.reason,
          ).toBe(true);
      },
    ),
    { numRuns: 1000 },
  );
});

function expectAnAnswer(bytes: Uint8Array, game?: (typeof GAMES)[number]) {
  const reading = readScenario(bytes, 'file.txt', game);
  if (reading.ok) expect(writeScenario(reading.scenario, 'file.txt')).toMatchObject({ ok: true });
  else expect(reading.problems.length).toSatisfy((count: number) => count >= 1 && count <= 20);
}

const statedGames = fc.constantFrom(undefined, undefined, ...GAMES);

test('arbitrary bytes get an answer', () => {
  fc.assert(fc.property(fc.uint8Array({ maxLength: 300 }), statedGames, expectAnAnswer), { numRuns: 1000 });
});

test('mutated samples get an answer', () => {
  const samples = fc.constantFrom(
    DUEL,
    SKIRMISH,
    ROSTER,
    `name,hp,attack,defense\n${ROSTER.replaceAll(' ', ',')}`,
  );
  const insertions = fc.oneof(
    fc.constantFrom('', ' ', '\n', '"', ',', '#', '-', '\t', '9', '\0'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(90), fc.nat(12), insertions), { maxLength: 5 });
  fc.assert(
    fc.property(samples, edits, statedGames, (sample, changes, game) => {
      const text = changes.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        sample,
      );
      expectAnAnswer(Buffer.from(text), game);
    }),
    { numRuns: 1000 },
  );
});
