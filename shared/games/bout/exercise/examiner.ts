/**
 * Every trial is made for one question. The fighters' healths lie far apart, and each range has two values, so
 * that every right health is a number that no mistake would give.
 */

import type { Range } from '../../../battle/dice';
import { foeOf, forBoth, type Pair, type Side } from '../../../battle/sides';
import type { Subject, Trial } from '../../../exercise/exercise';
import { ACTIONS, draftOfBout, type Action, type Bout } from '../scenario';
import { writeBout } from '../write';
import { Transcript } from './transcript';

export const NAMES: Pair<string> = ['Ysolde', 'Quorn'];
export const ABILITIES: Pair<string> = ['Zephyrine', 'Kelpwhip'];
export const LOCATION = 'Vexmoor';

export const BLOW = 400;
export const HEAL = 330;
export const twoFrom = (min: number): Range => ({ min, max: min + 1 });

/** Enough blows to end any trial's battle, since many programs loop for ever at the end of their input. */
const PADDING = 140;

/** An action, or something else to type. */
export type Key = Action | { readonly typed: string };

export const times = <T>(count: number, ...keys: T[]): T[] =>
  Array.from({ length: count }, () => keys).flat();

export interface Setting extends Partial<Record<Action, Range>> {
  readonly hp: Pair<number>;
  /** The action whose range is BLOW. Any other not given has a range too small to matter. */
  readonly strike?: Action;
  readonly isLater?: boolean;
  /** What to type once the keys run out. */
  readonly padding?: Key;
  /** Presses Enter around every key. */
  readonly withEnter?: boolean;
}

/** Who took the blows of a probe. */
export type Victim = Side | 'both' | 'neither';

export class Examiner {
  /** An action known to take BLOW from the foe, and one known to do next to nothing. */
  strike: Action = 'ability';
  idle: Action = 'attack';
  readonly keys: readonly string[];
  private readonly played = new Map<string, Promise<Transcript>>();

  constructor(
    readonly game: Bout['game'],
    readonly subject: Subject,
  ) {
    this.keys = subject.keys ?? ['1', '2', '3'];
  }

  play(setting: Setting, keys: readonly Key[]): Promise<Transcript> {
    const { hp, strike = this.strike, padding = strike, withEnter, isLater } = setting;
    const rangeOf = (action: Action): Range => setting[action] ?? twoFrom(action === strike ? BLOW : 1);
    const bout: Bout = {
      game: this.game,
      location: LOCATION,
      fighters: forBoth((side) => ({ name: NAMES[side], hp: hp[side], ability: ABILITIES[side] })),
      attack: rangeOf('attack'),
      ability: rangeOf('ability'),
      potion: rangeOf('potion'),
    };
    const typed = [...keys, ...times(PADDING, padding)].map((key) =>
      typeof key === 'object' ? key.typed : (this.keys[ACTIONS.indexOf(key)] ?? ''),
    );
    return this.run({
      input: writeBout(draftOfBout(bout)),
      keys: withEnter ? ['', ...typed.flatMap((key) => [key, ''])] : typed,
      isLater,
    });
  }

  run(trial: Trial): Promise<Transcript> {
    const key = JSON.stringify(trial);
    const known = trial.isLater ? undefined : this.played.get(key);
    const transcript = known ?? this.subject.run(trial).then((run) => new Transcript(trial, run));
    this.played.set(key, transcript);
    return transcript;
  }

  /**
   * Finds whose turn it is after some keys, without reading a word: from there one fighter strikes three times
   * while the other idles. `left` is each fighter's health after those keys.
   */
  async probe(
    setting: Setting & { idle?: Action },
    keys: readonly Key[],
    left: Pair<number>,
  ): Promise<{ victim: Victim; transcript: Transcript }> {
    const { strike = this.strike, idle = this.idle } = setting;
    const transcript = await this.play(setting, [...keys, ...times<Key>(3, strike, idle)]);
    const placeOf = (side: Side, blows: number): number =>
      transcript.near(left[side] - blows * BLOW)?.at ?? Infinity;
    const isVictim = (side: Side): boolean => placeOf(side, 3) < placeOf(foeOf(side), 1);
    const isAnyoneHurt = Math.min(placeOf(0, 1), placeOf(1, 1)) < Infinity;
    return { victim: isVictim(0) ? 0 : isVictim(1) ? 1 : isAnyoneHurt ? 'both' : 'neither', transcript };
  }
}

/** Healths at which the second fighter falls to the blow after this many. */
export const lasting = (blows: number): Pair<number> => [29_300, blows * BLOW + 150];

export const after = (hp: Pair<number>, blows: Pair<number>): Pair<number> =>
  forBoth((side) => hp[side] - blows[side] * BLOW);
