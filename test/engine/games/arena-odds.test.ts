import { describe, expect, test } from 'vitest';
import { seededDice } from '#engine/battle';
import {
  chooseAction,
  GAME_INFO,
  oddsAt,
  openingOdds,
  openingOf,
  solve,
  type PositionOf,
} from '#engine/games';
import { surelyReaches } from '../../../shared/games/arena/solver/exact/reach-proof';
import { solveReach } from '../../../shared/games/arena/solver/exact/reach';
import { exactGroups } from '../../../shared/games/arena/solver/modes/roll-sets';
import { Stances } from '../../../shared/games/arena/solver/modes/stances';
import { stateOf, Walk } from '../../../shared/games/arena/solver/modes/walk';
import { anyArena } from '../../support/any-arena';
import { arenaOf, type Arena } from '../../support/arenas';
import { forcedEstimate } from '../../support/estimates';
import { AWKWARD_CASES } from '../../support/hobby';
import { valueOf } from '../../support/results';

type Position = PositionOf<'arena'>;
type Node = {
  win: number;
  position: Position;
  moves?: { weight?: number; ends: { chance: number; to: { win: number } }[] }[];
};

const { rules, commentary } = GAME_INFO.arena;
const SEEDS = Array.from({ length: Number(process.env.ARENAS ?? 20) }, (_, at) => at + 1);

/** Lists every position by the rules alone, and improves each one's chance until none changes. */
function byIteration(arena: Arena) {
  const keyOf = ({ hp, energy, uses, mover, parrying, cooldowns = [[], []], effects = [[], []] }: Position) =>
    JSON.stringify([
      hp,
      energy,
      uses,
      mover,
      parrying,
      cooldowns.map((own: number[]) => own.some(Boolean) && own),
      effects,
    ]);
  const nodes = new Map<string, Node>();
  const nodeOf = (position: Position) => {
    if (Math.min(...position.hp) <= 0) return { win: Number(position.hp[0] > 0) };
    if (!nodes.has(keyOf(position))) nodes.set(keyOf(position), { position, win: 0.5 });
    return nodes.get(keyOf(position));
  };
  const start = nodeOf(rules.opening(arena));
  for (const node of nodes.values()) {
    if (nodes.size > 3000) return undefined;
    const open = rules.choices(arena, node.position).filter(({ barred }) => !barred);
    node.moves = open.map(({ action }) => ({
      weight: arena.fighters[node.position.mover].moves[Number(action) - 1].weight,
      ends: [...commentary!.outcomes(arena, node.position, action)].map(({ chance, turn }) => ({
        chance,
        to: nodeOf(turn.after),
      })),
    }));
  }
  for (let change = 1; change > 1e-12;) {
    change = 0;
    for (const node of [...nodes.values()].reverse()) {
      const sum = <T>(list: T[], of: (each: T, at: number) => number) =>
        list.reduce((all, each, at) => all + of(each, at), 0);
      const wins = node.moves!.map(({ ends }) => sum(ends, ({ chance, to }) => chance * to.win));
      const win = node.moves[0].weight
        ? sum(node.moves, ({ weight }, at) => weight * wins[at]) / sum(node.moves, ({ weight }) => weight)
        : (node.position.mover === 0 ? Math.max : Math.min)(...wins);
      change = Math.max(change, Math.abs(win - node.win));
      node.win = win;
    }
  }
  return { win: start.win, positions: nodes.size };
}

describe('where few positions can be reached', () => {
  test.each(AWKWARD_CASES.short)('the odds are exact: $win', ({ text, win }) => {
    expect(valueOf(openingOdds(arenaOf(text)))).toMatchObject({ exact: true, win: expect.closeTo(win, 9) });
  });

  test('they are those of a plain search, and no more positions are claimed than it finds', () => {
    const arenas = SEEDS.flatMap((seed) => [seed, seed + 1000, seed + 2000]).flatMap((seed) => {
      const { kinds, text } = anyArena(seed, anyArena(seed, 1).kinds.includes('fixed') ? 250_000 : 7);
      return kinds.includes('short') ? arenaOf(text) : [];
    });
    const solved = arenas.flatMap((arena) =>
      [byIteration(arena) ?? []].flat().map((truth) => ({ arena, ...truth })),
    );
    expect(solved.length).toBeGreaterThan(SEEDS.length / 4);
    for (const { arena, win, positions } of solved) {
      const walk = new Walk(new Stances(arena as never), exactGroups);
      const from = stateOf(walk.stances, openingOf(arena) as never);
      expect(surelyReaches(walk, from, positions)).toBe(false);
      expect(solveReach(walk, from, { positions, steps: 1e9, stances: 1e9 })?.winAt(from)).toBeCloseTo(
        win,
        8,
      );
      expect(valueOf(openingOdds(arena)).win).toBeCloseTo(win, 6);
    }
  });
});

describe('an estimate', () => {
  test.each(AWKWARD_CASES.short)('has a margin that sees misplay: $win', ({ text, win }) => {
    const found = forcedEstimate(arenaOf(text));
    expect(Math.abs(found.win - win)).toBeLessThan(2 * found.margin);
  });

  test('is given for casters whose mana returns, at every position of a battle', () => {
    const arena = arenaOf(AWKWARD_CASES.mana[0]!.text);
    const solution = valueOf(solve(arena));
    expect(solution).toMatchObject({ exact: false, margin: expect.any(Number) });
    const dice = seededDice(1);
    for (let position = rules.opening(arena); Math.min(...position.hp) > 0;) {
      const { actions } = oddsAt(solution, position);
      expect(Object.values(actions!).every((chance) => chance >= 0 && chance <= 1)).toBe(true);
      position = rules.play(arena, position, chooseAction('easy', arena, position, actions, 0), dice).after;
    }
  });

  test('is refused where a battle would last a million moves', () => {
    const giant = '{ name: F, health: 1000000, moves: [{ name: J, damage: 1-2 }] }';
    expect(openingOdds(arenaOf(`fighters: [${giant}, ${giant}]`))).toMatchObject({
      reason: expect.stringContaining('too small'),
    });
  });
});

test('Perfect holds out as long as it can, and wins as soon as it can', () => {
  for (const seed of SEEDS) {
    const dice = seededDice(seed);
    const any = (min: number, max: number) => dice.roll({ min, max });
    const arena = arenaOf(`fighters:
      - { name: A, health: ${any(10, 30)}, energy: 0, moves: [{ name: J, damage: 1 }, { name: H, heal: ${any(4, 15)}, uses: ${any(1, 3)} }] }
      - { name: B, health: 500, energy: 2, moves: [{ name: J, damage: ${any(3, 6)} }, { name: S, damage: ${any(7, 16)}, cost: 2 }] }`);
    const play = (position: Position, action: string) => rules.play(arena, position, action, dice).after;
    const lengthFrom = (position: Position): number =>
      position.hp[0] <= 0
        ? 0
        : 1 +
          (position.mover === 0 ? Math.max : Math.min)(
            ...rules
              .choices(arena, position)
              .flatMap(({ action, barred }) => (barred ? [] : lengthFrom(play(position, action)))),
          );
    const solution = valueOf(solve(arena));
    let moves = 0;
    for (let position = rules.opening(arena); position.hp[0] > 0; moves++)
      position = play(
        position,
        chooseAction('perfect', arena, position, oddsAt(solution, position).actions, 0),
      );
    expect(moves, `seed ${seed}`).toBe(lengthFrom(rules.opening(arena)));
  }
});
