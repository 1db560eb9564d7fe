/** Learns how to play a student's program, and how its screens are laid out, before any check is judged. */

import { foeOf, forBoth, SIDES, type Side } from '../../basics/sides';
import { writeDuelSkirmish } from '../../games/duel-skirmish/format/write';
import { draftOfDuelSkirmish, type DuelSkirmish } from '../../games/duel-skirmish/rules/scenario';
import { Unclear, type Files, type ProgramUnderTest, type Script, type Transcript } from './conversation';
import { ProtocolFinder } from './find-protocol';
import { layoutIn, playedBattleOf, UNKNOWN, type PlayedBattle, type ScreenLayout } from './played-battle';
import {
  commonTo,
  numbersIn,
  probeFileFor,
  repeated,
  shapesIn,
  sidesIn,
  wordingsIn,
  type Values,
  type Variant,
} from './probe-files';
import { WIDE } from './probes';
import type { MenuEntry, InputProtocol } from './protocol';
import { idleMenuOf } from './unfinished';

export type Strike = 'attack' | 'ability';

const LEARNING_MOVES = 6;
/**
 * How many openings are looked at. A fair coin that chooses who begins falls the same way in all of them once in 30,000
 * tests.
 */
const OPENINGS = 16;

export interface ProgramHabits {
  readonly protocol: InputProtocol;
  readonly layout: ScreenLayout;
  /** For an unfinished program: a battle that shows it ending after the same few moves, whatever they are. */
  readonly stopped: PlayedBattle | undefined;
  /** A health from the file was seen, at the start or later. */
  readonly showsHealth: boolean;
  /** Whether each run rolls anew, runs repeat each other, or no way was found to make two rolls differ. */
  readonly dice: 'fresh' | 'repeating' | 'still';
}

/** The fighter whose menu a screen ends in, where it names one. */
function askedIn(text: string): Side | undefined {
  const named = wordingsIn(text).filter((wording) => sidesIn(wording).length === 1);
  return sidesIn(named.findLast((wording) => wording.includes('@ability')) ?? '')[0];
}

/** A program's keys, file names and screen layout, found once and shared by the checks. */
export class LearntProgram {
  readonly finder: ProtocolFinder;
  /** The dice choose who begins. */
  hasRandomOpener = false;
  private learning: Promise<ProgramHabits | undefined> | undefined;

  constructor(
    readonly subject: ProgramUnderTest,
    readonly game: DuelSkirmish['game'],
    readonly files: Files,
    readonly potions: number,
  ) {
    this.finder = new ProtocolFinder(subject, game, files);
  }

  /** The actions that are a plain blow at the foe. */
  get strikes(): Strike[] {
    return this.game === 'duel' ? ['ability', 'attack'] : ['ability'];
  }

  /** Undefined if no menu was found. */
  get known(): Promise<ProgramHabits | undefined> {
    return (this.learning ??= this.learn());
  }

  /** Where the dice choose who begins, it plays until they choose `opener`, so that this one fault costs one check. */
  async play(protocol: InputProtocol, script: Script, opener: Side = 0): Promise<Transcript> {
    const { conversation } = this.subject;
    for (let tries = 0; ; tries++) {
      const transcript = await conversation.play(protocol, script);
      const isOther = this.hasRandomOpener && askedIn(transcript.screens[0]?.text ?? '') === foeOf(opener);
      if (!isOther || tries > 2 * OPENINGS) return transcript;
    }
  }

  /** Plays a battle before the layout of the program's screens is known. */
  private async playUnread(
    protocol: InputProtocol,
    variant: Variant,
    entries: MenuEntry[],
    values: Values = {},
  ): Promise<PlayedBattle> {
    const matchup = probeFileFor(this.game, variant, values);
    const input = writeDuelSkirmish(draftOfDuelSkirmish(matchup));
    return playedBattleOf(UNKNOWN, matchup, entries, await this.play(protocol, { input, entries }));
  }

  private async diceOf(protocol: InputProtocol): Promise<ProgramHabits['dice']> {
    const play = (): Promise<PlayedBattle> =>
      this.playUnread(protocol, 0, repeated(['ability'], LEARNING_MOVES), { ability: WIDE });
    const runs = [await play(), await play(), await play()].map(({ changes }) =>
      changes.flatMap(({ from, to }) => (from === to ? [] : from - to)),
    );
    if (new Set(runs.map(String)).size === runs.length) return 'fresh';
    // Typed ahead, no time passes between entries, so a program that seeds its dice for every roll always rolls the same.
    return !this.subject.conversation.seesWaits && new Set(runs[0]).size === 1 ? 'still' : 'repeating';
  }

  private async learn(): Promise<ProgramHabits | undefined> {
    const { finder, subject } = this;
    const protocol = (await finder.learn()) ?? (await idleMenuOf(finder, finder.givenKeys));
    if (!protocol) return undefined;
    const openers = new Set<Side | undefined>();
    for (let run = 0; run < OPENINGS; run++) openers.add(askedIn((await finder.type(protocol.start)).text));
    this.hasRandomOpener = SIDES.every((side) => openers.has(side));

    const play = (variant: Variant, entries: MenuEntry[]): Promise<PlayedBattle> =>
      this.playUnread(protocol, variant, entries);
    const strikes = await Promise.all(
      this.strikes.map((strike) => play(0, repeated([strike], LEARNING_MOVES))),
    );
    const mixed = await Promise.all(
      forBoth((variant) => play(variant, ['ability', 'ability', 'attack', 'attack', 'potion', 'potion'])),
    );
    // Typed ahead, a question that was not foreseen puts every later entry out of step.
    if (!subject.conversation.seesWaits) {
      const blow = commonTo(strikes[0]?.moves.map(({ text }) => shapesIn(text)) ?? []);
      const { moves } = await play(0, ['attack', 'attack', 'potion', 'potion', 'ability', 'ability']);
      const isInStep =
        strikes.some(({ changes }) => changes.every(({ from, to }) => from !== to)) &&
        blow.every((shape) => shapesIn(moves[5]?.text ?? '').includes(shape));
      if (!isInStep)
        throw new Unclear(
          'The program’s replies could not be matched to the entries. Test its source in the sandbox.',
        );
    }
    const [usual] = mixed;
    const endsAlike = ({ isOver, moves, run }: PlayedBattle): boolean =>
      isOver && moves.length === usual.moves.length && run.end === usual.run.end;
    const isStopped =
      [...strikes, ...mixed].every(endsAlike) &&
      endsAlike(await play(0, repeated(['potion'], LEARNING_MOVES)));
    const layout = layoutIn(strikes, mixed);
    // One or two screens are too few to tell what stands on every one.
    const few = { ...UNKNOWN, constants: layout.constants };
    const showsHealth =
      usual.changes.length > 0 ||
      usual.matchup.fighters.some(({ hp }) => numbersIn(usual.opening).includes(hp));
    return {
      protocol,
      showsHealth,
      dice: await this.diceOf(protocol),
      layout: isStopped ? few : layout,
      stopped: isStopped ? usual : undefined,
    };
  }
}
