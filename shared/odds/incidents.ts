/** The incidents that more than one game reports. */

import { foeOf, type Side } from '../basics/sides';
import { say } from '../battle/spans';
import type { BaseMatchup } from '../battle/turn';
import type { Incident } from './solver';

/** One fighter's use of one action. */
export interface ActionUse extends BaseMatchup {
  readonly user: Side;
  readonly action: string;
  readonly name: string;
}

export const blowLands = ({ fighters, user, action, name }: ActionUse, damage: number): Incident => ({
  kind: 'blow',
  side: foeOf(user),
  detail: action,
  worth: damage,
  clause: () => say`${fighters[user].name}’s ${name} hits ${fighters[foeOf(user)].name}`,
});

export const blowFells = ({ fighters, user, action, name }: ActionUse, fallen: Side): Incident => ({
  kind: 'fall',
  side: fallen,
  detail: fallen === user ? `own ${action}` : action,
  worth: Infinity,
  clause: () =>
    fallen === user
      ? say`${fighters[user].name} falls to their own ${name}`
      : say`${fighters[user].name}’s ${name} finishes ${fighters[fallen].name}`,
});
