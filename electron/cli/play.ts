/** riposte-cli play: a battle in the terminal. */

import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { itemAt, type Pair, type Player } from '#engine/basics';
import { DiceError, MAX_SEED, outcomeOf, hashedFraction, type Luck } from '#engine/battle';
import {
  actionFor,
  chooseAction,
  gameOf,
  matchupOf,
  menuOf,
  narrate,
  narrateTurn,
  nextTurn,
  oddsAt,
  positionOf,
  resumeDice,
  solve,
  type Battle,
  type Scenario,
  type Turn,
} from '#engine/games';
import { ResultsFile } from '../disk/results-file';
import { EXIT, Exit } from './exit';
import { findStandardFile, load, type FileOptions } from './load';
import { ask, print, printLines, stopAsking } from './terminal';

interface PlayOptions extends FileOptions {
  readonly out: string;
  readonly p1: Player;
  readonly p2: Player;
  readonly seed?: number;
  readonly rolls?: number[];
}

async function pickOpponent(scenario: Scenario): Promise<number | null> {
  const { roster } = gameOf(scenario);
  if (!roster) return null;
  await printLines(roster.menu.list(scenario));
  for (;;) {
    const picked = roster.pick(scenario, await ask(roster.menu.prompt));
    if (picked !== undefined) return picked;
    await printLines([roster.menu.invalid]);
  }
}

async function askAction(battle: Battle): Promise<string> {
  for (;;) {
    const action = actionFor(battle, await ask(menuOf(battle.matchup).prompt(positionOf(battle))));
    if (action.ok) return action.value;
    await printLines([action.reason]);
  }
}

/** Gives the function that chooses the battle's next action, by asking or by computer. */
function chooserFor(battle: Battle, players: Pair<Player>, luck: Luck): () => string | Promise<string> {
  const { matchup, turns } = battle;
  const game = gameOf(matchup);
  if (!game.solver) return () => itemAt(game.rules.choices(matchup, positionOf(battle)), 0).action;

  const solution = players.some((player) => player !== 'human') ? solve(matchup) : null;
  if (solution?.ok === false)
    console.error(`riposte-cli: ${solution.reason} The computer plays by rules of thumb.`);
  return () => {
    const position = positionOf(battle);
    const player = players[position.mover];
    if (player === 'human') return askAction(battle);
    const chances = solution?.ok ? oddsAt(solution.value, position).actions : null;
    return chooseAction(player, matchup, position, chances, hashedFraction(luck.seed, turns.length));
  };
}

function stopOnInterrupt(): void {
  process.once('SIGINT', () => {
    console.error('\nriposte-cli: Stopped. The results so far are kept.');
    process.exit(EXIT.interrupted);
  });
}

async function playFile(input: string, options: PlayOptions): Promise<void> {
  const { scenario } = load(input, options);
  const luck = { seed: options.seed ?? randomInt(MAX_SEED), rolls: options.rolls ?? null };
  const turns: Turn[] = [];
  const battle = { matchup: matchupOf(scenario, await pickOpponent(scenario)), turns };
  const choose = chooserFor(battle, [options.p1, options.p2], luck);
  const dice = resumeDice(battle, luck);

  const path = join(options.out, gameOf(scenario).results);
  const onSetAside = (kept: string): void => {
    console.error(`${path}: The older results were kept as ${kept}.`);
  };
  const results = new ResultsFile(path, narrate(battle), { input, makesFolder: true, onSetAside });
  const show = (text: string): Promise<void> => {
    if (!results.state.ok)
      throw new Exit(EXIT.file, `${path}: The results cannot be written. ${results.state.reason}`);
    return print(text);
  };

  await show(narrate(battle));
  try {
    while (outcomeOf(positionOf(battle)) === null) {
      const turn = nextTurn(battle, await choose(), dice);
      turns.push(turn);
      const text = narrateTurn(battle.matchup, turn);
      results.add(text);
      await show(text);
    }
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    throw new Exit(error.reason === 'ran-out' ? EXIT.ranOut : EXIT.usage, `\nriposte-cli: ${error.message}`);
  }
}

export function play(file: string | undefined, options: PlayOptions): Promise<void> {
  stopOnInterrupt();
  return playFile(file ?? findStandardFile(), options).finally(stopAsking);
}
