import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  actionOfEntry,
  chooseAction,
  DiceError,
  GAME_INFO,
  matchupOf,
  menuOf,
  monsterOfEntry,
  narrate,
  narrateTurn,
  nextTurn,
  oddsAt,
  outcomeOf,
  positionOf,
  resumeDice,
  ROSTER_MENU,
  solve,
  whimFor,
} from '#engine';
import type { Action, Battle, Bout, Move, Position, Roster, Scenario, Turn } from '#engine';
import { tryDisk } from '../disk/errors';
import { isSameFile } from '../disk/same-file';
import { EXIT, Exit } from './exit';
import type { Options } from './options';
import { ask, print, printLines } from './terminal';

type Chooser = (battle: Battle) => Move['action'] | Promise<Move['action']>;

async function askMonster(roster: Roster): Promise<number> {
  await printLines(ROSTER_MENU.list(roster));
  for (;;) {
    const monster = monsterOfEntry(roster, await ask(ROSTER_MENU.prompt));
    if (monster !== undefined) return monster;
    await printLines([ROSTER_MENU.invalid]);
  }
}

async function askAction(bout: Bout, position: Position): Promise<Action> {
  const menu = menuOf(bout);
  for (;;) {
    const entry = await ask(menu.prompt(position));
    const action = actionOfEntry(entry);
    if (action) return action;
    await printLines(menu.invalid(entry, position));
  }
}

function boutChooser(bout: Bout, { players, luck }: Options): Chooser {
  const solution = players.some((player) => player !== 'human') ? solve(bout) : null;
  if (solution?.ok === false)
    console.error(`riposte-cli: ${solution.reason} The computer plays by rules of thumb.`);

  return (battle) => {
    const position = positionOf(battle);
    const player = players[position.mover];
    if (player === 'human') return askAction(bout, position);
    const chances = solution?.ok ? oddsAt(solution.value, position).actions : null;
    return chooseAction(player, bout, position, chances, whimFor(luck.seed, battle.turns.length));
  };
}

/** Replaces the results file, and gives the function that adds to it and to the screen. */
function openResults(folder: string, name: string, input: string): (text: string) => Promise<void> {
  const path = join(folder, name);
  const write = (work: () => void): void => {
    const written = tryDisk(work);
    if (!written.ok) throw new Exit(EXIT.file, `${path}: The results cannot be written. ${written.reason}`);
  };
  write(() => {
    if (isSameFile(path, input)) throw new Error('It is the file being played.');
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, '');
  });
  return (text) => {
    write(() => {
      appendFileSync(path, text);
    });
    return print(text);
  };
}

function stopOnInterrupt(): void {
  process.once('SIGINT', () => {
    console.error('\nriposte-cli: Stopped. The results so far are kept.');
    process.exit(EXIT.interrupted);
  });
}

export async function play(scenario: Scenario, file: string, options: Options): Promise<void> {
  const isRoster = scenario.game === 'final-fight';
  const choose: Chooser = isRoster ? () => 'round' : boutChooser(scenario, options);
  stopOnInterrupt();

  const turns: Turn[] = [];
  const battle = { matchup: matchupOf(scenario, isRoster ? await askMonster(scenario) : null), turns };
  const dice = resumeDice(battle, options.luck);
  const tell = openResults(options.out, GAME_INFO[scenario.game].results, file);

  await tell(narrate(battle));
  try {
    while (outcomeOf(positionOf(battle)) === null) {
      const turn = nextTurn(battle, await choose(battle), dice);
      turns.push(turn);
      await tell(narrateTurn(battle.matchup, turn));
    }
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    throw new Exit(error.reason === 'ran-out' ? EXIT.ranOut : EXIT.usage, `\nriposte-cli: ${error.message}`);
  }
}
