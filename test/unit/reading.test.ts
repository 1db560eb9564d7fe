import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readScenario, writeScenario, type Reading } from '#engine';
import { CASES, DUEL, FILES, read, ROSTER, scenarioOf, SKIRMISH } from '../support/cases';

const problemsOf = (reading: Reading) =>
  reading.ok ? [] : reading.problems.map(({ line, message }) => `${line}: ${message}`);

/** Each listed refusal's cause, in the product's words, one pattern for each problem. */
const CAUSES: Record<string, RegExp[]> = {
  'space-in-name': [/has a space in it.*Some_Hero/],
  'space-in-name-one-line': [/has a space in it.*Some_Hero/],
  ambiguous: [/Duel with a space in a name.*Skirmish at “Some”/],
  'no-health': [/health of Ada is missing/, /^3: The health of Bo is missing/],
  'run-together': [/needs two numbers/, /^5: .*needs two numbers/, /^6: .*needs two numbers/],
  reversed: [/minimum, 35, is above its maximum, 15/],
  'letter-in-number': [/health .*“25O”.* not a whole number.*250/],
  'cut-short': [/potion range is missing/],
  harmless: [/weapon can never hurt/],
  'no-hp-column': [/no column for health/],
  'extra-numbers': [/5 numbers, and no header/, /^2: .*5 numbers/],
  'rich-text': [/rich text.*plain text/],
  results: [/results file/],
  empty: [/is empty/],
};

test.each(FILES)('$path', ({ path, scenario, notice, refused }) => {
  const reading = readScenario(readFileSync(join(CASES, path)), basename(path));
  if (refused) {
    expect(problemsOf(reading)).toEqual(
      CAUSES[path.split('/')[1]!]!.map((cause) => expect.stringMatching(cause)),
    );
    expect(!reading.ok && reading.problems[0]!.line).toBe(refused.line);
  } else {
    expect(reading.ok && reading.scenario).toEqual(scenario);
    expect(reading.notices.length > 0).toBe(notice);
  }
});

describe('bouts as people write them', () => {
  test.each([
    ['old Mac line ends', DUEL.replaceAll('\n', '\r')],
    ['one field a line', DUEL.replaceAll(' ', '\n')],
    ['the ranges on one line', 'Some_Hero 157 Fireball\nBad_Guy 250 Acid_Bomb\n5 25 15 35 20 30'],
    ['ranges in words and dashes', 'Some_Hero 157 Fireball\nBad_Guy 250 Acid_Bomb\n5 to 25\n15 – 35\n20–30'],
    ['comments', `// my duel\n${DUEL.replace('5 25', '# ranges\n5 25 # attack')}`],
    [
      'a padded, quoted export',
      'sep=;\n"Name";"HP";"Spell"\n"Some_Hero";"157.0";"Fireball"\n"Bad_Guy";250;Acid_Bomb\n;;\nmin;max;\n5;25;\n15;35;\n20;30;',
    ],
    ['zero-width spaces and wide digits', DUEL.replace('157', '\u200b１５７')],
  ])('%s', (_, text) => {
    expect(read(text)).toMatchObject({ scenario: scenarioOf(DUEL), notices: [] });
  });

  test('thousands are read as thousands, with a notice', () => {
    const reading = read(DUEL.replace('157', '1,570'));
    expect(reading).toMatchObject({ scenario: { fighters: [{ hp: 1570 }, {}] }, notices: [{ line: 1 }] });
    expect(read(DUEL.replace('5 25', '5,250'))).toMatchObject({ scenario: { attack: { min: 5, max: 250 } } });
  });

  test.each([
    ['several words before the first name', SKIRMISH.replace('Widget', 'Big Widget').replaceAll('\n', ' ')],
    ['a location that passes for a missing name', SKIRMISH.replace('Widget ', '')],
    ['a comment that names another order of columns', '# enemy def atk hp\nGoblin 1 2 5'],
  ])('does not read %s without a notice', (_, text) => {
    expect(read(text, 'rpg-data.txt')).toMatchObject({ ok: true, notices: [{ line: 1 }] });
  });

  test('names are normalised', () => {
    expect(read(DUEL.replace('Some_Hero', 'Zoe\u0308'))).toMatchObject({
      scenario: { fighters: [{ name: 'Zoë' }, {}] },
    });
  });

  test('the file’s name, or the user, settles the one ambiguous shape', () => {
    const column = SKIRMISH.replaceAll(' ', '\n');
    expect(read(column, 'RPG-DATA (1).txt')).toMatchObject({ scenario: { game: 'skirmish' }, notices: [] });
    expect(problemsOf(read(column, 'CHARACTERINFO.txt'))).toEqual([
      expect.stringContaining('Moon_of_Endor_Widget'),
    ]);
    expect(read(column)).toMatchObject({ problems: [{ offers: ['duel', 'skirmish'] }] });
    expect(read(column, 'characterInfo.txt', 'skirmish')).toMatchObject({ scenario: scenarioOf(SKIRMISH) });
    expect(read(SKIRMISH, 'x.txt', 'duel')).toMatchObject({
      scenario: { game: 'duel' },
      notices: [{ line: 1 }],
    });
    expect(read(DUEL, 'rpg-data.txt')).toMatchObject({ scenario: { game: 'duel' } });
  });

  test.each([
    [
      'a space in a name, whatever the file is called',
      DUEL.replace('_', ' '),
      'rpg-data.txt',
      /^1: .*Some_Hero/,
    ],
    ['a space in the second name', DUEL.replace('Bad_', 'Bad '), 'x', /^2: .*Bad_Guy/],
    ['a space in a spell', DUEL.replace('Acid_', 'Acid '), 'x', /^2: .*Acid_Bomb/],
    ['a space in the first spell', DUEL.replace('Fireball', 'Fire Ball'), 'x', /^1: .*Fire_Ball/],
    [
      'a space in a skirmish name',
      SKIRMISH.replace('Widget', 'Big Widget'),
      'rpg-data.txt',
      /^2: .*Big_Widget/,
    ],
    ['a name split over two cells', DUEL.replace('_', ' ').replaceAll(' ', ','), 'x', /^1: .*Some_Hero/],
    ['a third fighter', `Ada 12 Axe\n${DUEL}`, 'x', /^1: .*one fighter too many/],
    ['a missing spell', DUEL.replace(' Fireball', ''), 'x', /^1: .*spell is missing/],
    ['a missing fighter', DUEL.replace(/Bad.*\n/, ''), 'x', /^2: The second fighter is missing/],
    ['a fourth range', `${DUEL}1 2\n`, 'x', /^6: .*where the file should end/],
    ['three numbers in a range', DUEL.replace('5 25', '5 25 30'), 'x', /^3: .*two numbers and nothing else/],
    ['no health', DUEL.replace('157', '0'), 'x', /^1: .*from 1 to 1,000,000/],
    ['a number past the limit', DUEL.replace('30', '1000001'), 'x', /^5: .*from 0 to 1,000,000/],
    ['a negative number', DUEL.replace('5 25', '-5 25'), 'x', /^3: .*“-5”/],
    [
      'a number that could be thousands or a decimal',
      DUEL.replace('157', '1.000'),
      'x',
      /^1: .*not a whole number/,
    ],
    ['a long name', DUEL.replace('Some_Hero', 'x'.repeat(101)), 'x', /^1: .*at most 100/],
    ['a control character', DUEL.replace('_', '\x1b'), 'x', /^1: .*control character/],
    ['a number for a name', DUEL.replace('Some_Hero', '007'), 'x', /^1: .*just a number/],
  ])('refuses %s', (_, text, name, problem) => {
    expect(problemsOf(read(text, name))).toEqual([expect.stringMatching(problem)]);
  });
});

describe('rosters as people write them', () => {
  const monsters = [
    { name: 'Cave Rat', hp: 9, attack: 4, defense: 0 },
    { name: 'Troll', hp: 120, attack: 33, defense: 12 },
  ];

  test.each([
    ['a count on one line', '2 Cave Rat 9 4 0 Troll 120 33 12'],
    ['names above their numbers', 'Cave Rat\n9 4 0\nTroll\n120 33 12'],
    ['old numbers in a trailing comment', 'Cave Rat 9 4 0 # was 8 4 0\nTroll 120 33 12 // boss'],
    ['tabs', 'Cave Rat\t9\t4\t0\nTroll\t\t120\t33\t12'],
    ['tabs that line up a header', 'Name\t\tHP\tDef\tAtk\nCave Rat\t9\t0\t4\nTroll\t\t120\t12\t33'],
    ['a spaced header', 'Monster Hit Points Def Atk Notes\nCave Rat 9 0 4 bites a lot\nTroll 120 12 33'],
    ['max hp as the health', 'name,Max_HP,attack,defense\nCave Rat,9,4,0\nTroll,120,33,12'],
    ['hp over max hp', 'name,max hp,hit-points,attack,defense\nCave Rat,1,9,4,0\nTroll,1,120,33,12'],
    ['a header in a comment’s prose', '# Format: name, defense, attack, hp\nCave Rat 0 4 9\nTroll 12 33 120'],
    [
      'ragged rows and a cell of two lines',
      'name,hp,attack,defense,notes\n"Cave Rat",9,4,0,"small,\n\n# and ""quick"""\nTroll, "120",33,12',
    ],
    ['an index column', ',name,hp,attack,defense\n0,Cave Rat,9.0,4,0\n1,Troll,120.0,33,12'],
    ['a repeated header', 'name,hp,atk,def\nCave Rat,9,4,0\nname,hp,atk,def\nTroll,120,33,12'],
    [
      'a table pasted from Markdown',
      '| Name | HP | Atk | Def |\n|---|---|---|---|\n| Cave Rat | 9 | 4 | 0 |\n| Troll | 120 | 33 | 12 |',
    ],
  ])('%s', (_, text) => {
    expect(read(text)).toMatchObject({ scenario: { monsters }, notices: [] });
  });

  test.each([
    ['a title', 'My monsters\nCave Rat 9 4 0\nTroll 120 33 12'],
    [
      'titles above a header',
      'Bestiary,,,\nExported 2026 12 25,,,\nname,hp,atk,def\nCave Rat,9,4,0\nTroll,120,33,12',
    ],
    ['a row of totals', 'name,hp,atk,def\nCave Rat,9,4,0\nTroll,120,33,12\nTotal,129,37,12'],
    ['a title that only sounds like columns', 'Attack of the Monster\nCave Rat 9 4 0\nTroll 120 33 12'],
    ['a monster in a comment', 'Cave Rat 9 4 0\n#Orc 5 5 5\nTroll 120 33 12'],
  ])('says that it skipped %s', (_, text) => {
    const reading = read(text);
    expect(reading).toMatchObject({ scenario: { monsters }, hasExtras: true });
    expect(reading.notices[0]?.message).toContain('skipped');
  });

  test.each([
    ['a wrong count', `5\n${ROSTER}`, /^1: The count says “5”.*4 monsters/],
    ['a missing number', 'Goblin 5 1 1\nGuard 35 18\nGiant 50 30 31', /^2: The defense of Guard is missing/],
    ['a missing number on one line', 'Goblin 5 1 Guard 35 18 26', /^1: The defense of Goblin is missing/],
    ['a letter in a number', 'Goblin 5 1 1\nGuard 3S 18 26', /^2: The health of Guard is “3S”/],
    ['a number that ends a name', 'Goblin 2 5 1 1', /^1: .*"Goblin 2"/],
    ['the same under a header', 'name hp atk def\nGoblin 2 5 1 1', /^2: .*more values than the header/],
    ['thousands that pass for a column', 'Dragon 1,000 50', /^1: The defense of Dragon is missing/],
    ['an id column without a header', 'Orc,1,1,1\n7,Goblin,5,1,1', /^2: .*names the columns/],
    ['a text column without a header', 'Goblin,beast,5,1,1', /^1: .*two columns of text/],
    ['two columns of one meaning', 'name,hp,health,atk,def\nOrc,1,2,3,4', /^1: .*2 columns for health/],
    [
      'an open quote',
      'name,hp,atk,def,notes\nOrc,1,2,3,ok\nImp,1,2,3,"big\nRat,1,2,3,ok',
      /^3: A quote opens/,
    ],
    [
      'column names that make no header',
      'Enemy,Defense,Attack,HP\nGoblin,1,2,5',
      /^1: .*seems to name columns/,
    ],
    [
      'unknown columns before the health',
      'Name,Armor,Damage,HP\nGoblin,1,2,5',
      /^1: .*seems to name columns/,
    ],
    [
      'column names one to a line',
      'Name\nDefense\nAttack\nHP\nGoblin\n1\n2\n5',
      /^1: .*seems to name columns/,
    ],
    [
      'a header on the monsters’ line',
      'name defense attack hp Goblin 5 1 2 Orc 3 4 5',
      /^1: .*a line of their own/,
    ],
    ['a line of text below the monsters', `${ROSTER}The end`, /^5: “The end” has no numbers/],
    ['a header alone', 'name,hp,atk,def', /no monsters/],
    ['10,001 monsters', 'Orc 1 1 1\n'.repeat(10_001), /at most 10,000/],
  ])('refuses %s', (_, text, problem) => {
    expect(problemsOf(read(text))).toEqual([expect.stringMatching(problem)]);
  });

  test('takes 10,000 monsters, and reports at most 20 problems', () => {
    expect(read('Orc 1 1 1\n'.repeat(10_000)).ok).toBe(true);
    expect(problemsOf(read('Orc 0 1 1\n'.repeat(50)))).toHaveLength(20);
  });
});

test.each([
  ['\x89PNG\r\n\x1a\n\0\0', /picture/],
  ['\xff\xd8\xff\xe0\0\x10JFIF' + 'x'.repeat(2 ** 20), /picture/],
  ['PK\x03\x04\0\0word/document.xml', /Word/],
  ['PK\x03\x04\0\0xl/workbook.xml', /Excel.*CSV/],
  ['\xd0\xcf\x11\xe0\xa1\xb1', /Word or Excel/],
  ['%PDF-1.7\n', /PDF/],
  ['<!DOCTYPE html><p>', /web page/],
  ['\x7fELF\0\0\0', /not a text file/],
  ['Dear diary, nothing happened.', /No fighters or monsters/],
  [' '.repeat(2 ** 20 + 1), /larger than 1 MiB/],
])('names what a foreign file is, case %#', (content, message) => {
  expect(problemsOf(readScenario(Buffer.from(content, 'latin1'), 'file'))).toEqual([
    expect.stringMatching(message),
  ]);
});

describe('writing', () => {
  test.each([DUEL, SKIRMISH, ROSTER, '"Goblin 2" 5 1 1\nCave Rat 9 4 0\n'])(
    'gives the plain layout, case %#',
    (text) => {
      expect(writeScenario(scenarioOf(text), 'mine.txt')).toEqual({ ok: true, value: text });
    },
  );

  test('explains a name under which the file would be misread', () => {
    expect(writeScenario(scenarioOf(SKIRMISH), 'characterInfo.txt')).toEqual({
      ok: false,
      reason: expect.stringContaining('would be read as a Duel'),
    });
  });
});
