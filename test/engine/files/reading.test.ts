import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkDraft, planSave, readScenario, type Reading } from '#engine/files';
import type { Draft } from '#engine/games';
import type { DuelSkirmishDraft } from '#engine/games/duel-skirmish';
import type { RosterDraft } from '#engine/games/final-fight';
import { CASES, DUEL, FILES, read, ROSTER, scenarioOf, SKIRMISH } from '../../support/cases';
import { writeScenario } from '../../support/write-scenario';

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
  ...Object.fromEntries(
    [
      'extra-numbers',
      'unknown-header',
      'other-language',
      'unknown-comment-header',
      'half-known-header',
      'two-text-columns',
      'name-last',
    ].map((name) => [name, [/Which column is which cannot be told.*Choose from these columns: 1 “/]]),
  ),
  'comment-header-few-numbers': [/the header has no column for attack or defense.*3 “MaxHealth”/],
  'spaced-titles': [/no column for health or defense.*3 “Points Of Harm”\.$/],
  'ditto-marks': [/quote opened here swallows the row on line 3/],
  'open-quote': [/never closes/],
  'one-number': Array(5).fill(/A monster needs three/),
  json: [/JSON.*A Duel is.*A roster is/],
  blocks: [/none of the layouts.*A Duel is.*A roster is/],
  'other-log': [/results file/],
  'rich-text': [/rich text.*plain text/],
  results: [/results file/],
  empty: [/is empty/],
};

test.each(FILES)('$path', ({ path, scenario, notice, refused, columns, chosen }) => {
  const bytes = readFileSync(join(CASES, path));
  const reading = readScenario(bytes, basename(path));
  if (columns) {
    const choice = Object.fromEntries(columns.split(',').map((pair) => pair.split('=')));
    expect(readScenario(bytes, basename(path), undefined, choice)).toMatchObject({ scenario: chosen });
  }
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

describe('Duels and Skirmishes as people write them', () => {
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
    [
      'a sentence that lists another order of columns',
      '# The order is defense, attack and hp.\nGoblin 1 2 5',
    ],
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
    ['a number that may be rounded', DUEL.replace('157', '1.6E+02'), 'x', /^1: .*scientific notation/],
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
    ['a spaced header', 'Monster Hit Points Def Atk Notes\nCave Rat 9 0 4 bites a lot\nTroll 120 12 33 big'],
    ['“enemy” for the name', 'Enemy,Defense,Attack,HP\nCave Rat,0,4,9\nTroll,12,33,120'],
    [
      'a comment with a label and a remark',
      '# Columns: enemy def atk hp (one per line)\nCave Rat 0 4 9\nTroll 12 33 120',
    ],
    ['a comment that names only the numbers', '// def atk hp\nCave Rat 0 4 9\nTroll 12 33 120'],
    ['a list with “and”', '# name, defense, attack and hp\nCave Rat 0 4 9\nTroll 12 33 120'],
    [
      'a plain header over one field a line',
      '# name hp attack defense\nCave Rat\n9\n4\n0\nTroll\n120\n33\n12',
    ],
    [
      'a first title that is #',
      '#,Name,Type 1,Total,HP,Attack,Defense,Sp. Atk\n1,Cave Rat,Bug,13,9,4,0,7\n2,Troll,Rock,165,120,33,12,8',
    ],
    ['numbered rows in plain words', 'no name hp atk def\n#001 Cave Rat 9 4 0\n#002 Troll 120 33 12'],
    [
      'a sentence with the rows’ commas',
      '# Raise defense, attack, hp, and see.\nCave Rat,9,4,0\nTroll,120,33,12',
    ],
    [
      'a sentence with as many words as cells',
      '# Monsters with high defense\nCave Rat 9 4 0\nTroll 120 33 12',
    ],
    ['a name over two lines of a cell', 'name,hp,atk,def\n"Cave\nRat",9,4,0\nTroll,120,33,12'],
    ['an inch mark', 'name,hp,atk,def,size\nCave Rat,9,4,0,5"\nTroll,120,33,12,90"'],
    ['max hp as the health', 'name,Max_HP,attack,defense\nCave Rat,9,4,0\nTroll,120,33,12'],
    ['hp over max hp', 'name,max hp,hit-points,attack,defense\nCave Rat,1,9,4,0\nTroll,1,120,33,12'],
    ['a header in a comment’s prose', '# Format: name, defense, attack, hp\nCave Rat 0 4 9\nTroll 12 33 120'],
    [
      'a cell of several lines',
      'name,hp,attack,defense,notes\n"Cave Rat",9,4,0,"small,\n\n# and ""quick"""\nTroll, "120",33,12,',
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
    ['a number that ends a name', 'Orc 1 1 1\nGoblin 2 5 1 1', /^2: .*"Goblin 2"/],
    [
      'the same under a header',
      'name hp def atk\nGoblin 2 5 1 1',
      /^2: .*more values than there are columns/,
    ],
    ['thousands that pass for a column', 'Dragon 1,000 50', /^1: The defense of Dragon is missing/],
    [
      'an id column without a header',
      'Orc,1,1,1\n7,Goblin,5,1,1',
      /^2: Found “7” where a monster’s name should start/,
    ],
    ['a text column without a header', 'Goblin,beast,5,1,1', /^1: Which column/],
    ['a text column in one row', 'Orc,1,1,1\nGoblin,beast,5,1,1', /^2: .*two columns of text/],
    ['a second header in another order', 'Orc 1 1 1\n# name def atk hp\nImp 1 2 3', /^2: .*another order/],
    [
      'two columns of one meaning',
      'name,hp,health,atk,def\nOrc,1,2,3,4',
      /^1: .*more than one column for health/,
    ],
    [
      'an open quote',
      'name,hp,atk,def,notes\nOrc,1,2,3,ok\nImp,1,2,3,"big\nRat,1,2,3,ok',
      /^3: A quote opens/,
    ],
    [
      'unknown columns before the health',
      'Name,Guard,Harm,HP\nGoblin,1,2,5',
      /^1: .*no column for attack or defense/,
    ],
    ['unknown titles in plain words', 'Enemy Damage Armor Life\nGoblin 1 2 5', /^1: Which column/],
    ['unknown titles between tabs', 'Gegner\tAngriff\tSchutz\tLeben\nGoblin\t1\t2\t5', /^1: Which column/],
    [
      'column names one to a line',
      'Name\nDefense\nAttack\nHP\nGoblin\n1\n2\n5',
      /^1: .*seem to name columns/,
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
  ['Orc 1 1 1\nI\0p 2 2 2\n', /zero byte/],
  ['Dear diary, nothing happened.', /none of the layouts/],
  ['{\n  "Rat": { "hp": 9, "attack": 4, "defense": 0 },\n  "Imp": [1, 2, 3]\n}', /JSON/],
  ['name: Newt\nhp: 12\nattack: 20\n\nname: Yak\nhp: 4\nattack: 2\n', /none of the layouts/],
  ['Nombre Newt\nVida 12\nAtaque 20\nNombre Yak\nVida 4\nAtaque 2\n', /none of the layouts/],
  [
    'Round 1\nIris hits Orn for 7\nOrn has 37 left\nRound 2\nOrn hits Iris for 9\nIris has 31 left\n',
    /none of the layouts/,
  ],
  ['Turn 1 Iris hits for 7 Orn has 37\nTurn 2 Orn hits for 9 Iris has 31\n', /none of the layouts/],
  ['#include <iostream>\nint main() {\n  int hp = 100;\n  return 0;\n}\n', /none of the layouts/],
  [' '.repeat(2 ** 20 + 1), /larger than 1 MiB/],
])('names what a foreign file is, case %#', (content, message) => {
  expect(problemsOf(readScenario(Buffer.from(content, 'latin1'), 'file'))).toEqual([
    expect.stringMatching(message),
  ]);
});

test.each([
  [DUEL, []],
  [ROSTER.replaceAll('\n', '\r\n'), []],
  [`\ufeff${DUEL}`, ['a byte order mark or UTF-16']],
  [
    `// mine\n${DUEL.replace('5 25', '5 to 25').replace('20 30', '20 20')}`,
    ['comments', 'ranges typed like 5-25', 'a minimum equal to its maximum'],
  ],
  [SKIRMISH.replace('Moon_of_', 'Moon of '), ['spaces in the location']],
  [`4\n${ROSTER}`, ['a header, title, count or other columns']],
  [
    'name,hp,atk,def\nCave Rat,9,4,0\n',
    [
      'a header, title, count or other columns',
      'commas, quotes or other punctuation',
      'spaces in names',
      'not exactly four monsters',
    ],
  ],
])('knows what would trip a plain program, case %#', (text, pitfalls) => {
  expect(read(text)).toMatchObject({ ok: true, pitfalls });
});

describe('saving an edit keeps the rest of the file', () => {
  function saved<D extends Draft>(text: string, edit: (draft: D) => unknown) {
    const original = { name: 'f.txt', text, draft: read(text).draft!, hints: {} };
    const draft = structuredClone(original.draft) as D;
    edit(draft);
    const checked = checkDraft(draft);
    return checked.ok && planSave(original, draft, checked.scenario);
  }
  const imp = () => ({
    name: { text: 'Imp, Lesser' },
    hp: { text: '1' },
    attack: { text: '2' },
    defense: { text: '3' },
  });

  test('of a Duel or Skirmish', () => {
    const text = '# mine\nName,HP,Spell\nAda,12,"Axe"\nBo,10,Sling\n5-25 # attack\n15 to 35\n20, 30';
    expect(
      saved<DuelSkirmishDraft>(text, ({ fighters, attack }) => [
        (fighters[1].name.text = 'Cy'),
        (attack.max.text = '125'),
      ]),
    ).toEqual({
      text: text.replace('Bo', 'Cy').replace('5-25', '5-125'),
      lost: null,
    });
  });

  test.each([
    [
      'id;def;name;hp;atk;notes\n1;0;Rat;9;4;"a;b"\n# bosses\n2;12;Troll;120;33;big\n',
      'id;def;name;hp;atk;notes\n# bosses\n2;12;Troll;120;33;big\n1;0;Rat;9;4;"a;b"\n;3;"Imp, Lesser";1;2;\n',
    ],
    [
      '2\nRat 9 4 0 # small\nTroll\t120\t33\t12',
      '3\nTroll\t120\t33\t12\nRat 9 4 0 # small\n"Imp, Lesser" 1 2 3',
    ],
    ['Rat\n9\n4\n0\nTroll\n120\n33\n12\n', 'Troll\n120\n33\n12\nRat\n9\n4\n0\n"Imp, Lesser"\n1\n2\n3\n'],
  ])('of a roster whose rows move and grow, case %#', (text, after) => {
    expect(saved<RosterDraft>(text, ({ monsters }) => monsters.reverse().push(imp()))).toEqual({
      text: after,
      lost: null,
    });
  });

  test('of a roster whose rows all go', () => {
    const text = '# mine\nRat 9 4 0\nTroll 120 33 12\n# end\n';
    expect(saved<RosterDraft>(text, ({ monsters }) => monsters.splice(0, 2, imp()))).toEqual({
      text: '# mine\n"Imp, Lesser" 1 2 3\n# end\n',
      lost: null,
    });
  });

  test('or lists what else would change', () => {
    const text = 'name,hp,atk,def\nRat,9,4,0\nTroll,120,33,12\nTotal,129,37,12';
    expect(saved<RosterDraft>(text, ({ monsters }) => (monsters[0]!.hp.text = '8'))).toEqual({
      text: text.replace(',9', ',8').replace('129', '128'),
      lost: ['Line 4: Total,129,37,12'],
    });
  });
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
