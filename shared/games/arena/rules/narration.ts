import { sayDefeat } from '../../../battle/endings';
import { plural } from '../../../basics/phrases';
import type { Menu, Narrator } from '../../../battle/rules';
import { foeOf, SIDES, type Side } from '../../../basics/sides';
import { amount, say, words, type Sentence } from '../../../battle/spans';
import { describeTerms, describeTraits } from './describe';
import type { ArenaPosition } from './position';
import type { Consequence } from './resolve';
import { moveOf, resolutionOf } from './rules';
import type { Arena, ArenaFighter, Effect } from './scenario';
import { EFFECTS } from './terms';
import { poolOf, poolSizeOf } from './traits';

export const sizeOf = ({ amount: size, isShare }: Effect): string => `${size}${isShare ? '%' : ''}`;

export function describeEffect(effect: Effect): string {
  const { kind, turns } = effect;
  const { state, measure, costsTurn } = EFFECTS[kind];
  if (costsTurn) return `${state} ${measure}`;
  return `${state}: ${sizeOf(effect)} ${measure} for ${plural(turns, 'turn')}`;
}

/** The line for something that follows a move, if it has one. */
function lineFor(fighter: ArenaFighter, { kind, amount: size, change, hp, effect }: Consequence): Sentence[] {
  const { name } = fighter;
  if (kind === 'drain') return [say`${name} loses ${size} ${words(poolOf(fighter))}.`];
  if (kind === 'lifesteal' && size > 0) return [say`${name} recovers ${amount(size)} HP! New HP = ${hp}`];
  if (kind === 'resisted') return [say`${name} shakes it off.`];
  if (kind === 'lands' && effect) return [say`${name} is ${words(describeEffect(effect))}.`];
  if (kind === 'bites' && effect && change < 0)
    return [say`${name} takes ${amount(size)} damage from ${words(effect.kind)}. New HP = ${hp}`];
  return [];
}

export function arenaVoice(arena: Arena): Narrator<ArenaPosition> {
  const { location, fighters } = arena;
  return {
    opening: ({ hp }) => [
      [
        ...say`${fighters[0].name} (${hp[0]} HP) faces ${fighters[1].name} (${hp[1]} HP)`,
        ...(location === undefined ? [] : say` at ${location}`),
      ],
    ],

    turn(turn) {
      const { event, isCrit, taken, consequences } = resolutionOf(arena, turn);
      const move = moveOf(arena, turn.before, turn.action);
      const name = fighters[turn.before.mover].name;
      const foe = fighters[foeOf(turn.before.mover)].name;
      const { amount: size = 0, hp = 0 } =
        consequences.find(({ kind }) => kind === 'wound' || kind === 'heal') ?? {};
      const struck = [
        ...(move.hits ? say` ${move.hits} times!` : say`!`),
        ...(isCrit ? say` A critical hit!` : []),
        ...(taken > 100 ? say` A weak spot!` : taken < 100 ? say` Resisted!` : []),
      ];
      const outcome = {
        hit: [...struck, ...say` ${foe} takes ${amount(size)} damage. New HP = ${hp}`],
        returned: [
          ...struck,
          ...say` ${foe} parries, and ${name} takes ${amount(size)} damage. New HP = ${hp}`,
        ],
        miss: say` and misses!`,
        heal: say` and recovers ${amount(size)} HP! New HP = ${hp}`,
        parry: say` and stands ready to parry.`,
        effect: say`.`,
      }[event];
      return [
        [...say`${name} uses ${move.name}`, ...outcome],
        ...consequences.flatMap((consequence) => lineFor(fighters[consequence.side], consequence)),
      ];
    },

    ending: (position) => [sayDefeat(fighters, position)],
  };
}

export function arenaMenu({ fighters }: Arena): Menu<ArenaPosition> {
  function stateOf({ hp, energy, parrying, mover, effects }: ArenaPosition, side: Side): string {
    const fighter = fighters[side];
    return [
      `${fighter.name}: ${hp[side]}/${fighter.hp} HP, ${energy[side]}/${poolSizeOf(fighter)} ${poolOf(fighter)}`,
      ...describeTraits(fighter, ['armor', 'dodge', 'takes']),
      ...(parrying && side !== mover ? ['parrying'] : []),
      ...(effects?.[side] ?? []).map(describeEffect),
    ].join(', ');
  }
  return {
    labels: ({ mover }) => fighters[mover].moves.map(({ name }) => name),
    prompt(position) {
      const { mover, uses, cooldowns } = position;
      const moves = fighters[mover].moves.map((move, index) => {
        const wait = cooldowns?.[mover][index];
        const ready = wait ? `, ready after ${plural(wait, 'move')}` : '';
        return `${index + 1}: ${move.name} (${describeTerms(move, fighters[mover], uses[mover][index])}${ready})`;
      });
      return [
        ...SIDES.map((side) => stateOf(position, side)),
        `It's ${fighters[mover].name}'s turn.`,
        ...moves,
        'Enter move: ',
      ].join('\n');
    },
    invalid: (_, { mover }) => [`That is not a move. Choose from 1 to ${fighters[mover].moves.length}.`],
  };
}
