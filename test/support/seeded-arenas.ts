import { seededDice } from '../../shared/battle/dice';

/** An arena of some shape that the seed picks, with these healths. Low seeds are plain, and higher ones have more terms. */
export function seededArena(seed: number, [first, second]: readonly [number, number]) {
  const dice = seededDice(seed);
  const between = (min: number, max: number) => dice.roll({ min, max });
  const fighter = (name: string, health: number) => {
    const unit = Math.max(1, Math.round(Math.min(first, second) / 40));
    const range = (least: number) => `${least * unit}-${(least + between(2, 5)) * unit}`;
    const extras = [
      `damage: ${range(5)}, chance: ${between(7, 9) * 10}%, cost: 1`,
      'parry: true, cost: 1',
      `heal: ${range(6)}, uses: ${between(1, 3)}`,
      `damage: ${range(2)}, poison: ${unit}, turns: ${between(2, 3)}, cost: 1`,
      `damage: ${range(4)}, stun: 40%, cooldown: 2`,
      `damage: ${range(3)}, crit: 20%, drain: 1, cooldown: 1`,
      `damage: 2d6+${3 * unit}, cost: 1, pierce: true`,
      `power: ${3 * unit}, turns: 2, cooldown: 3`,
      `damage: ${range(5)}, lifesteal: 50%, uses: 2, cost: 1`,
      `damage: ${range(2)}, shield: ${2 * unit}, turns: 2, cooldown: 2`,
    ].slice(0, 3 + seed);
    const picked = Array.from({ length: between(1, 3) }, () =>
      extras.splice(between(0, extras.length - 1), 1),
    );
    const moves = [`damage: ${range(2)}`, `damage: ${range(9)}, cost: 2`, ...picked.flat()];
    const lines = moves.map((terms, at) => `      - { name: Move ${at + 1}, ${terms} }\n`).join('');
    return `  - name: ${name}\n    health: ${health}\n    energy: ${between(2, 4)}\n    moves:\n${lines}`;
  };
  return `fighters:\n${fighter('Ada', first)}${fighter('Bo', second)}`;
}
