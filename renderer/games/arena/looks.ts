/** How the Arena's effects look and sound. */

import { plural, type Side } from '#engine/basics';
import type { PositionOf } from '#engine/games';
import { describeEffect, TERMS, type EffectKind, type Happening } from '#engine/games/arena';
import type { Cue, Mark } from '../game';

type Look = Pick<Cue, 'icon' | 'colour' | 'tone'> & { readonly landed: string; readonly sign: string };

export const LOOKS: Record<EffectKind, Look> = {
  poison: { icon: 'poison-bottle', colour: '#a6e35c', tone: ['sine', 180], landed: 'Poisoned', sign: '−' },
  weaken: { icon: 'broken-bone', colour: '#c9a6ff', tone: ['triangle', 150], landed: 'Weakened', sign: '−' },
  power: { icon: 'biceps', colour: '#ffc05c', tone: ['sawtooth', 220], landed: 'Empowered', sign: '+' },
  shield: {
    icon: 'checked-shield',
    colour: '#7fe0f0',
    tone: ['triangle', 990],
    landed: 'Shielded',
    sign: '−',
  },
  stun: { icon: 'knocked-out-stars', colour: '#fff08a', tone: ['square', 1320], landed: 'Stunned', sign: '' },
};

const LIFESTEAL = { icon: 'bleeding-heart', colour: '#ff9db0', tone: ['sine', 520] } as const;
const DRAIN = { icon: 'crystal-growth', colour: '#e8b858', tone: ['sine', 740] } as const;
export const CRIT = {
  icon: 'sparkles',
  colour: '#ffe9a8',
  tone: ['square', 660],
  phase: 'lands',
  text: 'Critical!',
  said: '',
} as const;

export const marksOf = ({ effects }: PositionOf<'arena'>, side: Side): Mark[] =>
  (effects?.[side] ?? []).map((effect) => ({
    ...LOOKS[effect.kind],
    text: `${TERMS[effect.kind].label} ${effect.amount} · ${plural(effect.turns, 'turn')}`,
    said: describeEffect(effect),
  }));

export function cuesFor({ kind, side, amount, effect }: Happening, name: string): Cue[] {
  if (kind === 'lifesteal' && amount > 0)
    return [{ ...LIFESTEAL, side, phase: 'lands', text: `+${amount}`, said: '' }];
  if (kind === 'drain') return [{ ...DRAIN, side, phase: 'bites', text: `−${amount} energy`, said: '' }];
  if (!effect) return [];
  const look = { ...LOOKS[effect.kind], side, said: '' };
  const { label } = TERMS[effect.kind];
  if (kind === 'lands') return [{ ...look, phase: kind, text: look.landed }];
  if (kind === 'resisted') return [{ ...look, phase: 'ends', text: 'Shaken off' }];
  if (kind === 'ends')
    return [
      {
        ...look,
        phase: kind,
        text: `${label} ends`,
        said: `${name} is no longer ${look.landed.toLowerCase()}.`,
      },
    ];
  const said =
    effect.kind === 'poison' ? '' : `${name} was ${look.landed.toLowerCase()} by ${amount} for that blow.`;
  return [{ ...look, phase: 'bites', text: `${label} ${look.sign}${amount}`, said }];
}
