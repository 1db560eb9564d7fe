/** How the Arena's effects look and sound. */

import { listed, plural, SIDES, type Side } from '#engine/basics';
import type { MatchupOf, PositionOf } from '#engine/games';
import {
  describeEffect,
  isInPhase,
  poolOf,
  sizeOf,
  EFFECTS,
  type ArenaFighter,
  type EffectKind,
  type Consequence,
  type Resolution,
} from '#engine/games/arena';
import { capitalised } from '../../ui/words';
import type { Tag } from '../../ui/cards';
import type { Cue } from '../game';

type Look = Pick<Cue, 'icon' | 'colour' | 'sound'>;

export const LOOKS: Record<EffectKind, Look> = {
  poison: { icon: 'poison-bottle', colour: '#a6e35c', sound: ['sine', 180] },
  weaken: { icon: 'broken-bone', colour: '#c9a6ff', sound: ['triangle', 150] },
  power: { icon: 'biceps', colour: '#ffc05c', sound: ['sawtooth', 220] },
  shield: {
    icon: 'checked-shield',
    colour: '#7fe0f0',
    sound: ['triangle', 990],
  },
  stun: { icon: 'knocked-out-stars', colour: '#fff08a', sound: ['square', 1320] },
};

const LIFESTEAL = { icon: 'bleeding-heart', colour: '#ff9db0', sound: ['sine', 520] } as const;
const DRAIN = { icon: 'crystal-growth', colour: '#e8b858', sound: ['sine', 740] } as const;
const NEWS = {
  crit: { icon: 'sparkles', colour: '#ffe9a8', sound: ['square', 660], text: 'Critical!' },
  weak: { icon: 'broken-bone', colour: '#ffb38a', sound: ['square', 880], text: 'Weak spot!' },
  resisted: { icon: 'checked-shield', colour: '#c2c8dc', sound: ['triangle', 200], text: 'Resisted' },
  phase: { icon: 'magic-swirl', colour: '#ff8f8f', sound: ['sawtooth', 110], text: 'Changes!' },
} as const;

export const effectsOn = ({ effects }: PositionOf<'arena'>, side: Side): Tag[] =>
  (effects?.[side] ?? []).map((effect) => ({
    ...LOOKS[effect.kind],
    text: `${EFFECTS[effect.kind].label} ${sizeOf(effect)} · ${plural(effect.turns, 'turn')}`,
    said: describeEffect(effect),
  }));

function cuesFor({ kind, side, amount, effect }: Consequence, fighter: ArenaFighter): Cue[] {
  const { name } = fighter;
  if (kind === 'lifesteal' && amount > 0)
    return [{ ...LIFESTEAL, side, phase: 'lands', text: `+${amount}`, said: '' }];
  if (kind === 'drain')
    return [{ ...DRAIN, side, phase: 'bites', text: `−${amount} ${poolOf(fighter)}`, said: '' }];
  if (!effect) return [];
  const look = { ...LOOKS[effect.kind], side, said: '' };
  const { label, state, eachTurn, dealt = -1 } = EFFECTS[effect.kind];
  if (kind === 'lands') return [{ ...look, phase: kind, text: capitalised(state) }];
  if (kind === 'resisted') return [{ ...look, phase: 'ends', text: 'Shaken off' }];
  if (kind === 'ends')
    return [
      {
        ...look,
        phase: kind,
        text: `${label} ends`,
        said: `${name} is no longer ${state}.`,
      },
    ];
  const said = eachTurn ? '' : `${name} was ${state} by ${sizeOf(effect)} for that blow.`;
  return [{ ...look, phase: 'bites', text: `${label} ${dealt > 0 ? '+' : '−'}${sizeOf(effect)}`, said }];
}

export function cuesIn(
  { fighters }: MatchupOf<'arena'>,
  before: PositionOf<'arena'>,
  { isCrit, taken, consequences, after }: Resolution,
): Cue[] {
  const victim = consequences.find(({ kind }) => kind === 'wound')?.side ?? before.mover;
  const struck = [
    ...(isCrit ? [NEWS.crit] : []),
    ...(taken === 100 ? [] : [taken > 100 ? NEWS.weak : NEWS.resisted]),
  ];
  const changes = SIDES.flatMap((side): Cue[] => {
    const { name, hp, moves } = fighters[side];
    const opened = moves.filter(
      (move) => isInPhase(move, after.hp[side], hp) && !isInPhase(move, before.hp[side], hp),
    );
    const said = `${name} can now use ${listed(opened.map((move) => move.name))}.`;
    return opened.length > 0 ? [{ ...NEWS.phase, side, phase: 'lands', isChange: true, said }] : [];
  });
  return [
    ...struck.map((look): Cue => ({ ...look, side: victim, phase: 'lands', said: '' })),
    ...consequences.flatMap((consequence) => cuesFor(consequence, fighters[consequence.side])),
    ...changes,
  ];
}
