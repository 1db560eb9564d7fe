import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const GIVEN = `
  import { gameOf, type MatchupOf, type PositionOf } from './games';
  import type { Dice } from './battle/dice';
  import { nextTurn } from './battle/battle';
  import { arena } from './games/arena/definition';
  import { duel } from './games/duel-skirmish/definition';
  import { finalFight } from './games/final-fight/definition';
  declare const dice: Dice, ring: MatchupOf<'arena'>, bout: MatchupOf<'duel'>;
  declare const inRing: PositionOf<'arena'>, inDuelSkirmish: PositionOf<'duel'>;`.replaceAll('\n', '');

/** Each sound line, and the same with one game's value in another's place. */
const LINES = [
  ["arena.rules.play(ring, inRing, '1', dice)", "arena.rules.play(ring, inDuelSkirmish, '1', dice)"],
  [
    "gameOf(ring).rules.play(ring, inRing, '1', dice)",
    "gameOf(ring).rules.play(ring, inDuelSkirmish, '1', dice)",
  ],
  ['gameOf(bout).rules.opening(bout)', 'gameOf(bout).rules.opening(ring)'],
  ['duel.tactics?.heuristic(bout, inDuelSkirmish)', 'duel.tactics?.heuristic(bout, inRing)'],
  ['duel.rules.voice(bout)', 'finalFight.rules.voice(bout)'],
  [
    "nextTurn(duel.rules, { matchup: bout, turns: [] }, '1', dice)",
    "nextTurn(duel.rules, { matchup: ring, turns: [] }, '1', dice)",
  ],
  [
    'const same: typeof arena.rules = gameOf(ring).rules',
    "const wide: ReturnType<typeof gameOf>['rules'] = arena.rules",
  ],
];

test('one game’s position or matchup given to another’s rules does not compile', () => {
  const path = resolve('shared/probe.ts').replaceAll('\\', '/');
  const lines = [GIVEN, ...LINES.flat()];
  const { compilerOptions } = ts.readConfigFile('build/tsconfig.base.json', ts.sys.readFile).config;
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, '.');
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === path ? lines.join(';\n') : ts.sys.readFile(name));
  const program = ts.createProgram([path], options, host);

  const refused = program
    .getSemanticDiagnostics(program.getSourceFile(path))
    .map(({ file, start }) => lines[file!.getLineAndCharacterOfPosition(start!).line]);
  expect([...new Set(refused)]).toEqual(LINES.map(([, unsound]) => unsound));
});
