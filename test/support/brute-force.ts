import { outcomeOf } from '#engine/battle';
import { gameOf, openingOf, type Matchup, type Position } from '#engine/games';

/** Where an action leads for every way that its dice can fall. A roll of 1 to 100 is tried at its quarters. */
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
  const faces = max === 100 ? [25, 50, 75, 100] : Array.from({ length: max - min + 1 }, (_, at) => min + at);
  return faces.flatMap((face) =>
    resultsOf(matchup, position, action, [...rolls, face], chance / faces.length),
  );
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
  for (let change = 1; change > 1e-11;) {
    change = 0;
    for (const node of live) {
      const win = node.position.mover === 0 ? Math.max(...winsOf(node)) : Math.min(...winsOf(node));
      change = Math.max(change, Math.abs(win - node.win));
      node.win = win;
    }
  }
  return live.map((node) => ({
    position: node.position,
    chances: Object.fromEntries(
      winsOf(node).map((win, at) => [node.actions[at]![0], node.position.mover === 0 ? win : 1 - win]),
    ),
  }));
}
