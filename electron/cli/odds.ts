/** The commands that ask the solver about one matchup. */

import { chanceFor, describeChance, itemAt, percent, plural } from '#engine/basics';
import { balance, knobsOf, moveWorths, stats, type Stats } from '#engine/design';
import {
  gameOf,
  matchupOf,
  menuOf,
  openingOdds,
  openingOf,
  solve,
  type Matchup,
  type MatchupOf,
  type Scenario,
} from '#engine/games';
import type { Level } from '#engine/odds';
import { usageError } from './exit';
import { load, type FileOptions } from './load';
import { knobNamed } from './matchup';
import { answer, showProgress } from './terminal';

/** The solver resolves nine decimals; more would be noise. */
export const rounded = (chance: number): number => Number(chance.toFixed(9));

function worthOfMoves(arena: MatchupOf<'arena'>): { moves: object[]; lines: string[] } {
  const show = showProgress();
  let done = 0;
  const found = moveWorths(arena, () => {
    show(`${plural(++done, 'move')} weighed`);
  });
  show('');
  const moves = (found.ok ? found.value : []).map(({ side, index, without, share, margin }) => {
    const { name, moves: own } = arena.fighters[side];
    return {
      fighter: name,
      move: itemAt(own, index).name,
      without: without && rounded(without),
      share: rounded(share),
      margin,
    };
  });
  const lines = moves.map(
    ({ fighter, move, without, share, margin }) =>
      `  ${fighter}'s ${move}: ${percent(share, true)} of their moves; ${without === null ? 'no odds without it' : `without it they win ${describeChance(without, !margin, margin)}`}`,
  );
  return { moves, lines: ['What each move is worth:', ...lines] };
}

export function odds(file: string, options: FileOptions & { moves?: true }): Promise<void> {
  const { scenario } = load(file, options);
  const game = gameOf(scenario);
  if (options.moves && !game.cast)
    throw usageError(`--moves goes with an Arena, and this is a ${game.title}.`);
  if (game.roster) {
    const { fights, lines } = game.roster.outcomes(scenario);
    return answer(options, { exact: true, fights }, lines);
  }
  const matchup = matchupOf(scenario, null);
  const opening = openingOdds(matchup);
  if (!opening.ok) {
    const { reason } = opening;
    return answer(options, { exact: false, win: null, actions: null, reason }, [`No odds. ${reason}`]);
  }
  const { exact, margin, win, actions } = opening.value;
  const { mover } = openingOf(matchup);
  // Like `win`, each action's figure is the first fighter's chance, whoever begins.
  const chances = game.rules.choices(matchup, openingOf(matchup)).map(({ action }) => {
    const chance = actions?.[action];
    return chance === undefined ? null : chanceFor(mover, chance);
  });
  const labels = menuOf(matchup).labels(openingOf(matchup));
  const lines = [
    `${matchup.fighters[0].name}'s chance of winning under perfect play: ${describeChance(win, exact, margin)}`,
    ...(mover === 1 ? [`${matchup.fighters[1].name} begins. That chance after each of their moves:`] : []),
    ...chances.map(
      (chance, index) =>
        `  ${index + 1}: ${itemAt(labels, index)}: ${chance === null ? 'cannot be made yet' : describeChance(chance, exact)}`,
    ),
  ];
  const worth = options.moves && matchup.game === 'arena' ? worthOfMoves(matchup) : undefined;
  return answer(
    options,
    {
      exact,
      margin,
      win: rounded(win),
      actions: chances.map((chance) => chance && rounded(chance)),
      moves: worth?.moves,
    },
    [...lines, ...(worth?.lines ?? [])],
  );
}

function solvableIn(scenario: Scenario, command: string): Matchup {
  if (!gameOf(scenario).solver)
    throw usageError(`${command} needs two fighters who take turns; for a roster, try odds.`);
  return matchupOf(scenario, null);
}

export function balanceFighter(
  file: string,
  options: FileOptions & { fighter: '1' | '2'; target: number; by?: string },
): Promise<void> {
  const { scenario } = load(file, options);
  const target = options.target / 100;
  const matchup = solvableIn(scenario, 'balance');
  const chosen = options.fighter === '1' ? 0 : 1;
  const { side, knob } =
    options.by === undefined
      ? ({ side: chosen, knob: knobsOf(matchup, chosen)[0] } as const)
      : knobNamed(matchup, options.by, chosen);
  const fighter = side + 1;
  const { name, hp: present } = matchup.fighters[side];
  const show = showProgress();
  const balanced = balance(
    matchup,
    side,
    (value) => {
      show(`Trying ${value}`);
    },
    { target, by: knob.id },
  );
  show('');
  const turned = (value: number): object => (options.by === undefined ? {} : { value });
  if (!balanced.ok) {
    const { reason } = balanced;
    return answer(
      options,
      { fighter, hp: present, ...turned(knob.value), win: null, exact: false, fair: false, reason },
      [`No odds. ${reason}`],
    );
  }
  const { hp, value, win, exact, margin, fair } = balanced.value;
  const what = knob.path.join(' ');
  const advice = fair
    ? `Give ${name} ${knob.id === 'health' ? `${hp} health` : `${what} ${knob.textOf(value)}`}`
    : `No ${what} ${target === 0.5 ? 'makes it fair' : 'comes within 5 points of that'}. The closest for ${name} is ${knob.textOf(value)}`;
  return answer(options, { fighter, hp, ...turned(value), win: rounded(win), exact, margin, fair }, [
    `${advice} (now ${knob.textOf(knob.value)}): ${matchup.fighters[0].name} then wins ${describeChance(win, exact, margin)}.`,
  ]);
}

export function battleStats(
  file: string,
  options: FileOptions & { p1: Level; p2: Level; battles: number; seed: number },
): Promise<void> {
  const { scenario } = load(file, options);
  const { p1, p2, battles, seed } = options;
  const matchup = solvableIn(scenario, 'stats');
  const levels = [p1, p2] as const;
  const solution = solve(matchup);
  if (!solution.ok) console.error(`riposte-cli: ${solution.reason} The computer plays by rules of thumb.`);
  const { win, moves, healthLeft } = stats(matchup, solution.ok ? solution.value : null, {
    levels,
    battles,
    seed,
  });
  const spread = ({ p10, median, p90 }: Stats['moves']): string =>
    `usually ${median}, and ${p10} to ${p90} in 8 battles of 10`;
  return answer(options, { battles, win, moves, healthLeft }, [
    `${matchup.fighters[0].name} won ${percent(win, true)} of ${plural(battles, 'battle')}, ${levels.join(' against ')}.`,
    `Moves: ${spread(moves)}.`,
    `The winner's health left: ${spread(healthLeft)}.`,
  ]);
}
