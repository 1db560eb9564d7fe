/** Seeded arenas from across the legal range, each with the kinds of fight that it is. */

import { seededDice } from '#engine/battle';

export const WIDTHS = ['fixed', 'narrow', 'wide'] as const;

/** `size` is about each fighter's health. The same seed gives the same fight at any size. */
export function anyArena(seed: number, size: number) {
  const dice = seededDice(seed);
  const between = (min: number, max: number) => dice.roll({ min, max });
  const oneOf = <T>(...items: T[]) => items[between(0, items.length - 1)]!;
  const kinds = {
    length: oneOf('short', 'long'),
    width: oneOf(...WIDTHS),
    threshold: oneOf('at a threshold', 'near a threshold', 'anywhere'),
    script: oneOf('script', 'no script', 'no script'),
    pool: oneOf('mana', 'energy', 'energy'),
  };
  const blows = kinds.length === 'short' ? between(2, 5) : between(7, 16);

  function fighter(name: string, isScripted: boolean) {
    const jab = Math.max(1, Math.round((size / blows) * (between(80, 125) / 100)));
    const part = (times: number) => Math.max(1, Math.round(jab * times * oneOf(1, between(90, 110) / 100)));
    const amount = (mean: number) => {
      const share = { fixed: 0, narrow: between(2, 30) / 1000, wide: between(15, 90) / 100 }[kinds.width];
      const spread = Math.ceil(mean * share);
      return spread === 0 ? `${mean}` : `${Math.max(0, mean - spread)}-${mean + spread}`;
    };
    const isMana = kinds.pool === 'mana';
    const cost = (energy: number) => `cost: ${isMana ? energy * 5 + between(0, 4) : energy}`;
    const extras = [
      `damage: ${amount(part(3))}, chance: ${oneOf(60, 75, 90)}%, ${cost(2)}`,
      `damage: ${amount(part(2))}, ${cost(1)}`,
      `poison: ${part(0.7)}, turns: ${between(2, 3)}, ${cost(2)}`,
      `damage: ${amount(part(1))}, stun: 50%, ${cost(2)}`,
      `heal: ${amount(part(2.2))}, uses: ${between(1, 2)}`,
      `parry: true, ${cost(1)}`,
      `damage: ${amount(part(0.6))}, hits: 3, ${cost(1)}`,
      `damage: ${amount(part(1.4))}, cooldown: 1`,
      `power: 80%, turns: 2, ${cost(1)}`,
      `damage: ${amount(part(1.5))}, lifesteal: 50%, uses: 1`,
      `damage: ${amount(part(1.5))}, below: 50%`,
      `damage: ${amount(part(0.7))}, shield: 40%, ${cost(1)}`,
      `damage: ${amount(part(0.8))}, drain: 2, cooldown: 1`,
    ];
    const moves = [
      `damage: ${amount(jab)}${oneOf('', ', crit: 10%', ', chance: 90%', ', chance: 95%, crit: 10%')}`,
      ...Array.from(
        { length: between(2, isMana ? 2 : 3) },
        () => extras.splice(between(0, extras.length - 1), 1)[0],
      ),
    ].map(
      (terms, at) => `{ name: Move ${at + 1}, ${terms}${isScripted ? `, weight: ${between(1, 4)}` : ''} }`,
    );
    const pool = isMana ? `mana: ${between(20, 36)}, regen: ${oneOf(0, 2, 3, 4)}` : 'energy: 2';
    return {
      jab,
      text: `name: ${name}, ${pool}${oneOf('', '', ', dodge: 20%', ', speed: 2')}, moves: [${moves.join(', ')}]`,
    };
  }

  const fighters = [fighter('Ada', false), fighter('Bo', kinds.script === 'script')];
  const lines = fighters.map(({ text }, side) => {
    const { jab } = fighters[1 - side]!;
    const level = jab * (blows + between(0, 1));
    const near = oneOf(-1, 1) * Math.ceil((level * between(1, 10)) / 2000);
    const anywhere = Math.round((jab * between(-50, 50)) / 100);
    const off = kinds.threshold === 'anywhere' ? anywhere : kinds.threshold === 'near a threshold' ? near : 0;
    return `  - { health: ${Math.min(1e6, Math.max(1, level + off))}, ${text} }\n`;
  });
  return { kinds: Object.values(kinds), text: `fighters:\n${lines.join('')}` };
}
