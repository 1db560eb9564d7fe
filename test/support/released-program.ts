/**
 * A program as someone might have written it against release 1.0.0. It uses every export of that release.
 * What it gave then is in fixtures/released, and must never be regenerated.
 */

import * as v from 'valibot';
import * as e from '#engine';
import { DUEL, ROSTER, scenarioOf, SKIRMISH } from './cases';

function thrown(work: () => unknown) {
  try {
    return work();
  } catch (error) {
    return { rule: error instanceof e.RuleError, dice: error instanceof e.DiceError && error.reason };
  }
}

function played(scenario: e.Scenario, monster: number | null, actions: e.Move['action'][]) {
  const battle = { matchup: e.matchupOf(scenario, monster), turns: [] as e.Turn[] };
  const dice = e.resumeDice(battle, { seed: 7, rolls: null });
  while (e.outcomeOf(e.positionOf(battle)) === null)
    battle.turns.push(e.nextTurn(battle, actions[battle.turns.length % actions.length]!, dice));
  const header = {
    startedAt: '2026-01-01T00:00:00Z',
    title: 't',
    scenario,
    monster,
    players: ['human', 'easy'] as const,
  };
  const appended =
    e.writeRecord({ header, battle: { ...battle, turns: [] } }) + battle.turns.map(e.writeMove).join('');
  const record = e.parseRecord(appended);
  return {
    battle,
    told: [e.narrate(battle), e.narrateTurn(battle.matchup, battle.turns[0]!), e.writeMove(battle.turns[0]!)],
    positions: [e.openingOf(battle.matchup), e.positionOf(battle, 1)],
    record: record.ok && [record.value.header, record.value.battle.turns.length],
    over: thrown(() => e.nextTurn(battle, actions[0]!, dice)),
    written: [e.draftOf(scenario), e.writeDraft(e.draftOf(scenario)), e.writeScenario(scenario, 'f.txt')],
    checked: e.checkDraft(e.draftOf(scenario)),
  };
}

function solved(text: string) {
  const bout = scenarioOf(text) as e.Bout;
  const { battle, ...rest } = played(bout, null, ['ability', 'attack', 'potion', 'ability', 'ability']);
  const solution = e.solve(bout);
  if (!solution.ok) throw new Error(solution.reason);
  const line = [e.openingOf(bout), ...battle.turns.map(({ after }) => after)].map((at) =>
    e.oddsAt(solution.value, at),
  );
  const [position, menu] = [e.positionOf(battle, 2), e.menuOf(bout)];
  const choices = (['easy', 'normal', 'perfect'] as const).flatMap((level) =>
    [0, 0.99].flatMap((draw) =>
      [line[2]!.actions, null].map((odds) => e.chooseAction(level, bout, position, odds, draw)),
    ),
  );
  return {
    ...rest,
    turns: battle.turns.slice(0, 3),
    solution: { ...solution.value, table: solution.value.table.chances.length },
    line: line.slice(-3),
    choices: [e.bestAction(bout, position, line[2]!.actions!), ...choices],
    review: {
      ...e.review(bout, battle.turns, line),
      moves: e.review(bout, battle.turns, line).moves.slice(0, 3),
    },
    studied: [
      e.openingOdds(bout),
      e.study(bout),
      e.balance(bout, 1),
      [...e.healthCurve(bout, 0)].slice(0, 3),
    ],
    menu: [menu.labels(position), menu.prompt(position), menu.invalid('x', position)],
    ranOut: thrown(() =>
      e.nextTurn(
        { matchup: bout, turns: [] },
        'ability',
        e.resumeDice({ matchup: bout, turns: [] }, { seed: 0, rolls: [] }),
      ),
    ),
  };
}

export function releasedProgram() {
  const roster = scenarioOf(ROSTER) as e.Roster;
  const faulty = e.draftOf(scenarioOf(DUEL)) as e.BoutDraft;
  faulty.fighters[0].hp.text = 'x';
  const refused = e.readScenario(Buffer.from(DUEL.replace('_', ' ')), 'f.txt', 'duel');
  return {
    constants: [
      e.ACTIONS,
      e.GAMES.slice(0, 3),
      e.GAME_INFO,
      e.LIMITS,
      e.SIDES,
      e.RANGE_NAMES,
      e.POTIONS,
      e.MAX_SEED,
    ],
    more: [e.PLAYER, e.PLAYERS, e.SPEEDS, e.THEMES, e.WIRES, e.DEFAULT_SETTINGS],
    samples: e.SAMPLES.slice(0, 8),
    helpers: [
      e.failure('why'),
      e.foeOf(0),
      e.withSide([1, 2], 1, 3),
      e.chanceFor(1, 0.25),
      e.isFair(0.55),
      e.isFair(0.56),
    ],
    entries: [e.actionOfEntry(' 2 '), e.monsterOfEntry(roster, '3'), e.parseSeed('12'), e.parseRolls('1, 2')],
    words: [
      e.percent(0.5),
      e.plural(1200, 'move'),
      e.describeChance(0.25, false),
      e.describeForecast(e.forecast(roster.monsters[2]!)),
    ],
    draw: [e.whimFor(1, 2) === e.whimFor(1, 2), e.whimFor(1, 2) >= 0 && e.whimFor(1, 2) < 1],
    request: [
      v.is(e.REQUESTS['history:view'], { id: 'a' }),
      v.is(e.REQUESTS['history:view'], { id: '../a' }),
    ],
    settings: e.parseSettings(e.writeSettings({ ...e.DEFAULT_SETTINGS, resultsFolder: '/r' })),
    readings: [DUEL, `# mine\n${ROSTER}`].map((text) => e.readScenario(Buffer.from(text), 'f.txt')),
    refusals: [e.refusal('why'), refused, e.checkDraft(faulty)],
    duel: solved(DUEL.replace('157', '57').replace('250', '60')),
    skirmish: solved(SKIRMISH.replace('90', '30').replace('85', '32')),
    fight: [
      played(roster, 2, ['round']),
      e.ROSTER_MENU.list(roster),
      e.ROSTER_MENU.prompt,
      e.ROSTER_MENU.invalid,
    ],
  };
}

/** Command lines of that release, with their entries. The computer's slips were mended since, so only Perfect plays. */
export const RELEASED_COMMANDS: [args: string[], entries: string[]][] = [
  ...['duel.txt', 'rpg-data.txt', 'monsters.txt'].flatMap((file): [string[], string[]][] => [
    [['check', file], []],
    [['check', file, '--json'], []],
    [['odds', file], []],
    [['odds', file, '--json'], []],
    [['balance', file, '--fighter', '2', '--json'], []],
    [
      [file, '--seed', '4294967295', '--p2', 'perfect', '--out', file + '.out'],
      ['1', 'x', '3', '2'],
    ],
  ]),
  [
    ['rpg-data.txt', '--game', 'duel', '--rolls', '10,99'],
    ['1', '1'],
  ],
  [['duel.txt', '--seed', '7', '--p1', 'perfect', '--p2', 'perfect', '--out', 'both'], []],
  [['none.txt'], []],
];

export const RELEASED_FILES = {
  'duel.txt': DUEL.replace('157', '57').replace('250', '60'),
  'rpg-data.txt': SKIRMISH,
  'monsters.txt': ROSTER,
};
