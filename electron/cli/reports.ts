/** The commands that answer a question about a file. Each answer comes as JSON and as lines of text. */

import {
  balance,
  describeChance,
  gameOf,
  itemAt,
  matchupOf,
  menuOf,
  openingOdds,
  openingOf,
  percent,
  plural,
  solve,
  stats,
  forBoth,
  type Matchup,
  type Scenario,
  type Stats,
} from '#engine';
import { usageError } from './exit';
import type { Loaded } from './load';
import type { Options } from './options';
import { crew } from './threads';

export interface Answer {
  readonly json: object;
  readonly lines: readonly string[];
}

/** The solver resolves nine decimals; more would be noise. */
export const rounded = (chance: number): number => Number(chance.toFixed(9));

export function checkAnswer({ scenario, pitfalls }: Loaded): Answer {
  const note = `Note: a plain C++ program written for the exercise may trip on this file: ${pitfalls.join('; ')}.`;
  return {
    json: scenario,
    lines: [...gameOf(scenario).format.describe(scenario), ...(pitfalls.length > 0 ? [note] : [])],
  };
}

export function oddsAnswer({ scenario }: Loaded): Answer {
  const game = gameOf(scenario);
  if (game.roster) {
    const { fights, lines } = game.roster.outcomes(scenario);
    return { json: { exact: true, fights }, lines };
  }
  const matchup = matchupOf(scenario, null);
  const opening = openingOdds(matchup, { crew });
  if (!opening.ok) {
    const { reason } = opening;
    return { json: { exact: false, win: null, actions: null, reason }, lines: [`No odds. ${reason}`] };
  }
  const { exact, win, actions } = opening.value;
  const chances = game.rules
    .choices(matchup, openingOf(matchup))
    .map(({ action }) => actions?.[action] ?? null);
  const labels = menuOf(matchup).labels(openingOf(matchup));
  const lines = [
    `${matchup.fighters[0].name}'s chance of winning under perfect play: ${describeChance(win, exact)}`,
    ...chances.map(
      (chance, index) =>
        `  ${index + 1}: ${itemAt(labels, index)}: ${chance === null ? 'cannot be made yet' : describeChance(chance, exact)}`,
    ),
  ];
  return {
    json: { exact, win: rounded(win), actions: chances.map((chance) => chance && rounded(chance)) },
    lines,
  };
}

function solvableIn(scenario: Scenario, command: string): Matchup {
  if (!gameOf(scenario).solver)
    throw usageError(`${command} needs two fighters who take turns; for a roster, try odds.`);
  return matchupOf(scenario, null);
}

export function balanceAnswer({ scenario }: Loaded, { fighter: side, target }: Options): Answer {
  const matchup = solvableIn(scenario, 'balance');
  const fighter = side + 1;
  const { name, hp: present } = matchup.fighters[side];
  const balanced = balance(matchup, side, undefined, { target, crew });
  if (!balanced.ok) {
    const { reason } = balanced;
    return {
      json: { fighter, hp: present, win: null, exact: false, fair: false, reason },
      lines: [`No odds. ${reason}`],
    };
  }
  const { hp, win, exact, fair } = balanced.value;
  const advice = fair
    ? `Give ${name} ${hp} health`
    : `No health ${target === 0.5 ? 'makes it fair' : 'comes within 5 points of that'}. The closest for ${name} is ${hp}`;
  return {
    json: { fighter, hp, win: rounded(win), exact, fair },
    lines: [
      `${advice} (now ${present}): ${matchup.fighters[0].name} then wins ${describeChance(win, exact)}.`,
    ],
  };
}

export function statsAnswer({ scenario }: Loaded, { players, battles, luck }: Options): Answer {
  const matchup = solvableIn(scenario, 'stats');
  const levels = forBoth((side) => {
    const player = players[side];
    if (player === 'human')
      throw usageError(`stats is played by the computer, so --p${side + 1} must be easy, normal or perfect.`);
    return player;
  });
  const solution = solve(matchup, { crew });
  if (!solution.ok) console.error(`riposte-cli: ${solution.reason} The computer plays by rules of thumb.`);
  const { win, moves, healthLeft } = stats(matchup, solution.ok ? solution.value : null, {
    levels,
    battles,
    seed: luck.seed,
  });
  const spread = ({ p10, median, p90 }: Stats['moves']): string =>
    `usually ${median}, and ${p10} to ${p90} in 8 battles of 10`;
  return {
    json: { battles, win, moves, healthLeft },
    lines: [
      `${matchup.fighters[0].name} won ${percent(win, true)} of ${plural(battles, 'battle')}, ${levels.join(' against ')}.`,
      `Moves: ${spread(moves)}.`,
      `The winner's health left: ${spread(healthLeft)}.`,
    ],
  };
}
