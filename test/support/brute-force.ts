import { outcomeOf } from '#engine/battle';
import type { ArenaFighter, ArenaMove } from '#engine/games/arena';
import { gameOf, openingOf, type Matchup, type Position } from '#engine/games';

/** The rolls of 1 to 100 after which a move could go otherwise. */
const edgesOf = (move?: ArenaMove, foe?: ArenaFighter) => [
  move?.kind === 'damage' ? Math.ceil((move.chance * (100 - (foe?.dodge ?? 0))) / 100) : 100,
  move?.crit ?? 100,
  move?.effect?.kind === 'stun' ? move.effect.amount : 100,
];

/** Where an action leads for every way that its dice can fall. A roll of 1 to 100 is tried at its edges. */
function resultsOf(
  matchup: Matchup,
  position: Position,
  action: string,
  rolls: number[] = [],
  chance = 1,
): [Position, number][] {
  let made = 0;
  let wanted: { min: number; max: number } | undefined;
  const { after } = gameOf(matchup).rules.play(matchup, position, action, {
    roll: (range) => rolls[made++] ?? ((wanted ??= range), range.min),
  });
  if (!wanted) return [[after, chance]];
  const { min, max } = wanted;
  const { fighters } = matchup.game === 'arena' ? matchup : { fighters: undefined };
  const move = fighters?.[position.mover].moves[+action - 1];
  const faces =
    max === 100
      ? [...new Set([...edgesOf(move, fighters?.[1 - position.mover]), 100])].sort((a, b) => a - b)
      : Array.from({ length: max - min + 1 }, (_, at) => min + at);
  const results = new Map<string, [Position, number]>();
  for (const [at, face] of faces.entries()) {
    const share = (face - (faces[at - 1] ?? min - 1)) / (max - min + 1);
    for (const [next, part] of resultsOf(matchup, position, action, [...rolls, face], chance * share))
      results.set(JSON.stringify(next), [next, part + (results.get(JSON.stringify(next))?.[1] ?? 0)]);
  }
  return [...results.values()];
}

/** Every position that a battle can come to, with the mover's chance after each action. It knows only the game's `play`. */
export function bruteForce(matchup: Matchup, start = openingOf(matchup)) {
  type Node = { position: Position; win: number; actions: [string, [Node, number][]][] };
  const nodes = new Map<string, Node>();
  function nodeAt(position: Position) {
    const key = JSON.stringify(position);
    if (!nodes.has(key)) nodes.set(key, { position, win: Number(outcomeOf(position) === 0), actions: [] });
    return nodes.get(key)!;
  }
  nodeAt(start);
  for (const node of nodes.values())
    for (const { action, barred } of outcomeOf(node.position) === null
      ? gameOf(matchup).rules.choices(matchup, node.position)
      : [])
      if (!barred)
        node.actions.push([
          action,
          resultsOf(matchup, node.position, action).map(([after, chance]) => [nodeAt(after), chance]),
        ]);

  const live = [...nodes.values()].filter(({ actions }) => actions.length > 0).reverse();
  const winsOf = ({ actions }: Node) =>
    actions.map(([, results]) => results.reduce((sum, [next, chance]) => sum + chance * next.win, 0));
  function winOf(node: Node) {
    const moves = matchup.game === 'arena' ? matchup.fighters[node.position.mover].moves : [];
    if (!moves.some(({ weight }) => weight))
      return (node.position.mover === 0 ? Math.max : Math.min)(...winsOf(node));
    const weights = node.actions.map(([action]) => moves[+action - 1]!.weight ?? 1);
    return (
      winsOf(node).reduce((sum, win, at) => sum + win * weights[at]!, 0) / weights.reduce((a, b) => a + b)
    );
  }
  for (let change = 1; change > 1e-11;) {
    change = 0;
    for (const node of live) {
      const win = winOf(node);
      change = Math.max(change, Math.abs(win - node.win));
      node.win = win;
    }
  }
  return live.map((node) => ({
    position: node.position,
    win: node.win,
    chances: Object.fromEntries(
      winsOf(node).map((win, at) => [node.actions[at]![0], node.position.mover === 0 ? win : 1 - win]),
    ),
  }));
}
