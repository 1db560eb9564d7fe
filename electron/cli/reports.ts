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
  type Scenario,
  type Side,
} from '#engine';
import { usageError } from './exit';
import type { Loaded } from './load';

export interface Answer {
  readonly json: object;
  readonly lines: readonly string[];
}

/** The solver resolves nine decimals; more would be noise. */
const rounded = (chance: number): number => Number(chance.toFixed(9));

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
  const opening = openingOdds(matchup);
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

export function balanceAnswer(scenario: Scenario, side: Side): Answer {
  if (!gameOf(scenario).solver)
    throw usageError('balance needs two fighters who take turns; for a roster, try odds.');
  const matchup = matchupOf(scenario, null);
  const fighter = side + 1;
  const { name, hp: present } = matchup.fighters[side];
  const balanced = balance(matchup, side);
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
    : `No health makes it fair. The closest for ${name} is ${hp}`;
  return {
    json: { fighter, hp, win: rounded(win), exact, fair },
    lines: [
      `${advice} (now ${present}): ${matchup.fighters[0].name} then wins ${describeChance(win, exact)}.`,
    ],
  };
}
