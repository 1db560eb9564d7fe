import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draftOf, GAME_INFO, GAMES, readScenario, writeDraft, writeScenario } from '#engine';
import { awkwardScenarios, ordinaryScenarios } from '../support/arbitraries';
import { DUEL, ROSTER, SKIRMISH } from '../support/cases';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const UNICODE = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(`\ufeff${text}`),
  (text: string) => utf16(`\ufeff${text}`),
  (text: string) => utf16(`\ufeff${text}`).swap16(),
  utf16,
];
const lineEnds = fc.constantFrom('\n', '\r\n', '\r', '\n\n', ' \t\n', '\n# note\n');

test('any legal scenario survives writing and reading, whatever its names hold', () => {
  fc.assert(
    fc.property(awkwardScenarios, lineEnds, fc.constantFrom(...UNICODE), (scenario, lineEnd, encode) => {
      const name = GAME_INFO[scenario.game].input;
      const written = writeScenario(scenario, name);
      if (!written.ok) throw new Error(written.reason);
      expect(readScenario(encode(written.value.replaceAll('\n', lineEnd)), name)).toMatchObject({ scenario });
    }),
    { numRuns: 1500 },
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
        expect(readScenario(encode(text), GAME_INFO[scenario.game].input)).toMatchObject({ scenario });
      },
    ),
    { numRuns: 1500 },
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
    { numRuns: 3000 },
  );
});
