import { outcomeOf, hashedFraction } from '#engine/battle';
import {
  bestAction,
  chooseAction,
  gameOf,
  matchupOf,
  narrateTurn,
  oddsAt,
  SAMPLES,
  type Explanation,
  type Matchup,
  type Position,
  type Solution,
} from '#engine/games';
import { seededDice } from '../../shared/battle/dice';
import { plainText } from '../../shared/battle/spans';
import { CLIMBS } from './rungs';

export const SAMPLE_MATCHUPS = SAMPLES.filter(({ scenario }) => gameOf(scenario).solver).map(({ scenario }) =>
  matchupOf(scenario, null),
);
export const ALL_MATCHUPS = [...SAMPLE_MATCHUPS, ...CLIMBS.flat()];

/** The errors of a player who presses any key one time in three. */
export function* mistakesIn(matchup: Matchup, solution: Solution, seed: number) {
  const { rules } = gameOf(matchup);
  const dice = seededDice(seed);
  for (let position = rules.opening(matchup), move = 0; move < 5000; move++) {
    const chances = oddsAt(solution, position).actions!;
    const best = bestAction(matchup, position, chances);
    const open = Object.keys(chances);
    const chosen =
      hashedFraction(seed, move) < 1 / 3
        ? open[Math.floor(hashedFraction(seed + 1, move) * open.length)]!
        : best;
    const loss = chances[best]! - chances[chosen]!;
    if (loss >= 0.05 && !gameOf(matchup).tactics!.script?.(matchup, position))
      yield { position, chosen, best, loss };
    position = rules.play(matchup, position, chosen, dice).after;
    if (outcomeOf(position) !== null) position = rules.opening(matchup);
  }
}

type Turn = ReturnType<ReturnType<typeof gameOf>['rules']['play']>;
type Difference = Explanation['differences'][0];

/** Whether an incident happened in a turn, judged from the positions and the results file's text alone. */
function happened(matchup: Matchup, turn: Turn, { kind, side, detail }: Difference) {
  const { before, after, action, event } = turn as Turn & {
    before: { energy: number[]; parrying: boolean; effects?: { kind: string; turns: number }[][] };
  };
  const text = narrateTurn(matchup, turn);
  const isOwn = before.mover === side;
  const isIt = action === detail;
  const bears = (who: number, effect: string) => before.effects?.[who]?.find(({ kind }) => kind === effect);
  const fellToPoison = /from poison\. New HP = (0|-\d+)\n/.test(text);
  const move = () =>
    (matchup as never as { fighters: { energy: number; moves: { cost: number }[] }[] }).fighters[side]!;
  const tests: Record<string, () => unknown> = {
    fall: () =>
      after.hp[side] <= 0 && detail === (fellToPoison ? 'poison' : isOwn ? `own ${action}` : action),
    blow: () =>
      !isOwn &&
      isIt &&
      (matchup.game === 'arena'
        ? event === 'hit' && !/takes 0 damage\./.test(text)
        : after.hp[side] < before.hp[side]),
    empty: () => isOwn && event === 'no-potion',
    backfire: () => isOwn && event === 'fight' && after.hp[side] < before.hp[side],
    parry: () => isOwn && isIt && text.includes(' parries, and '),
    miss: () => isOwn && isIt && text.includes('misses!'),
    stun: () => !isOwn && isIt && text.includes('is stunned'),
    drain: () => !isOwn && isIt && /loses \d+ (energy|mana)/.test(text),
    'idle parry': () => !isOwn && before.parrying && !text.includes(' parries, and '),
    full: () =>
      isOwn && before.energy[side] === move().energy && move().moves[Number(action) - 1]!.cost === 0,
    shield: () =>
      isOwn &&
      isIt &&
      event === 'hit' &&
      bears(1 - side, 'shield') &&
      !(move().moves[Number(action) - 1] as { pierce?: boolean }).pierce,
    weaken: () => isOwn && isIt && event === 'hit' && bears(side, 'weaken'),
    power: () => !isOwn && isIt && event === 'hit' && bears(1 - side, 'power'),
    poison: () =>
      bears(side, 'poison')?.turns === 1 &&
      (isOwn || text.includes('is stunned')) &&
      outcomeOf(after) === null &&
      !(after as typeof before).effects![side]!.some(({ kind }) => kind === 'poison'),
  };
  return Boolean(tests[kind]!());
}

function errorOfMean(values: number[], said: number) {
  const mean = values.reduce((sum, each) => sum + each) / values.length;
  const variance = values.reduce((sum, each) => sum + (each - mean) ** 2, 0) / values.length;
  return Math.max(0, Math.abs(mean - said) - 0.5) / Math.sqrt(Math.max(1, variance) / values.length);
}

/**
 * Plays both futures out with dice, and gives how far each figure of the sentence lies from what came of it, in
 * standard errors beyond its rounding. It shares with the explanation only the rules and the solver's best move.
 */
export function errorsOfFigures(
  matchup: Matchup,
  solution: Solution,
  start: Position,
  actions: string[],
  { sentence, differences, cost, shortage }: Explanation,
  battles: number,
) {
  const { rules } = gameOf(matchup);
  const dice = seededDice(7);
  const text = plainText(sentence);
  const length = Math.max(
    cost?.moves ?? 0,
    shortage?.moves ?? 0,
    ...differences.map(({ kind, moves }) => (kind === 'barred' ? 7 : moves)),
  );
  const futures = actions.map((first) =>
    Array.from({ length: battles }, () => {
      const turns: Turn[] = [];
      for (let at = start; turns.length < length && outcomeOf(at) === null; at = turns.at(-1)!.after)
        turns.push(
          rules.play(
            matchup,
            at,
            turns.length === 0
              ? first
              : chooseAction(
                  'perfect',
                  matchup,
                  at,
                  oddsAt(solution, at).actions,
                  dice.roll({ min: 0, max: 9999 }) / 1e4,
                ),
            dice,
          ),
        );
      return turns;
    }),
  );

  const chanceErrors = differences.flatMap((difference) => {
    const isIn = (turns: Turn[]) => {
      if (difference.kind !== 'barred')
        return turns.slice(0, difference.moves).some((turn) => happened(matchup, turn, difference));
      const next = turns.slice(1).find(({ before }) => before.mover === start.mover);
      return (
        next && rules.choices(matchup, next.before).find(({ action }) => action === difference.detail)!.barred
      );
    };
    const shares = futures.map((all) => all.filter(isIn).length / battles);
    return shares.map((share, which) => {
      const said = difference.chances[which]!;
      const isQuoted = said > 0.01 && said < 0.99 && (difference.kind !== 'barred' || which === 0);
      if (isQuoted && !text.includes(` ${Math.round(said * 100)}%`)) return Infinity;
      return (
        Math.max(0, Math.abs(share - said) - 0.01) / Math.sqrt(Math.max(0.01, said * (1 - said)) / battles)
      );
    });
  });
  const costErrors = (cost ? [cost.own, -cost.foe] : []).map((said, at) => {
    const [played, better] = futures.map((all) =>
      all.map((turns) =>
        Math.max(0, turns.slice(0, cost!.moves).at(-1)!.after.hp[at === 0 ? start.mover : 1 - start.mover]!),
      ),
    );
    const gaps = better!.map((health, battle) => health - played![battle]!);
    const quoted = cost!.own < 0 || cost!.foe < 0 ? cost!.own + cost!.foe : said;
    if (quoted !== 0 && !text.includes(` ${Math.abs(quoted)} `)) return Infinity;
    return errorOfMean(gaps, said);
  });
  const stockErrors = (shortage?.means ?? []).map((said, which) => {
    const { what, moves } = shortage!;
    const own = (matchup.fighters[start.mover] as { moves?: { name: string }[] }).moves;
    const index = own?.findIndex(({ name }) => what === `fewer uses of ${name}`) ?? -1;
    const tenths = futures[which]!.map((turns) => {
      const { potions, energy, uses } = turns.slice(0, moves).at(-1)!.after as never as Record<
        string,
        number[] & number[][]
      >;
      return 10 * (index >= 0 ? uses![start.mover]![index]! : (potions ?? energy)![start.mover]!);
    });
    return text.includes(` ${Number(said.toFixed(1))}`) ? errorOfMean(tenths, 10 * said) : Infinity;
  });
  return [...chanceErrors, ...costErrors, ...stockErrors];
}
