import { foeOf, forBoth, SIDES, type Side } from '../../../basics/sides';
import { writeDuelSkirmish } from '../../../games/duel-skirmish/format/write';
import { draftOfDuelSkirmish, type DuelSkirmish } from '../../../games/duel-skirmish/rules/scenario';
import type { Script, Transcript } from '../../conversation/conversation';
import { ProtocolFinder } from '../../conversation/find-protocol';
import {
  layoutIn,
  playedBattleOf,
  UNKNOWN,
  type PlayedBattle,
  type ScreenLayout,
} from '../../conversation/played-battle';
import {
  commonTo,
  numbersIn,
  probeFileFor,
  repeated,
  shapesIn,
  sidesIn,
  wordingsIn,
  type Variant,
} from '../../conversation/probe-files';
import type { Entry, InputProtocol } from '../../conversation/protocol';
import { idleMenuOf } from '../../conversation/unfinished';
import type { Files, ProgramUnderTest } from '../exercise';

export type Strike = 'attack' | 'ability';

const LEARNING_MOVES = 6;

export interface Known {
  readonly protocol: InputProtocol;
  readonly layout: ScreenLayout;
  /** A battle that shows it ending after the same few moves whatever they are, as an unfinished program does. */
  readonly stopped: PlayedBattle | undefined;
  /** A health from the file was seen, at the start or later. */
  readonly showsHealth: boolean;
}

/** The fighter whose menu a screen ends in, where it names one. */
function askedIn(text: string): Side | undefined {
  const named = wordingsIn(text).filter((wording) => sidesIn(wording).length === 1);
  return sidesIn(named.findLast((wording) => wording.includes('@ability')) ?? '')[0];
}

/** What is learnt of a program, once, for both of its examiners. */
export class LearntProgram {
  readonly finder: ProtocolFinder;
  /** The dice choose who begins. */
  hasRandomOpener = false;
  private learning: Promise<Known | undefined> | undefined;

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
  get known(): Promise<Known | undefined> {
    return (this.learning ??= this.learn());
  }

  /** Where the dice choose who begins, it plays until they choose `opener`, so that this one fault costs one check. */
  async play(protocol: InputProtocol, script: Script, opener: Side = 0): Promise<Transcript> {
    const { conversation } = this.subject;
    for (let tries = 0; ; tries++) {
      const transcript = await conversation.play(protocol, script);
      const isOther = this.hasRandomOpener && askedIn(transcript.screens[0]?.text ?? '') === foeOf(opener);
      if (!isOther || tries > 2 * conversation.spareRuns) return transcript;
    }
  }

  private async learn(): Promise<Known | undefined> {
    const { finder, subject } = this;
    const protocol = (await finder.learn()) ?? (await idleMenuOf(finder, finder.givenKeys));
    if (!protocol) return undefined;
    const openers = new Set<Side | undefined>();
    for (let run = 0; run < subject.conversation.spareRuns; run++)
      openers.add(askedIn((await finder.type(protocol.start)).text));
    this.hasRandomOpener = SIDES.every((side) => openers.has(side));

    const play = async (variant: Variant, entries: Entry[]): Promise<PlayedBattle> => {
      const matchup = probeFileFor(this.game, variant, {});
      const input = writeDuelSkirmish(draftOfDuelSkirmish(matchup));
      return playedBattleOf(UNKNOWN, matchup, entries, await this.play(protocol, { input, entries }));
    };
    const strikes = await Promise.all(
      this.strikes.map((strike) => play(0, repeated([strike], LEARNING_MOVES))),
    );
    const mixed = await Promise.all(
      forBoth((variant) => play(variant, ['ability', 'ability', 'attack', 'attack', 'potion', 'potion'])),
    );
    // Typed ahead, a question that was not foreseen puts every later entry out of step.
    await subject.conversation.ruleOutTypingAhead(
      'The program’s replies could not be matched to the entries. Test its source in the sandbox.',
      async () => {
        const blow = commonTo(strikes[0]?.moves.map(({ text }) => shapesIn(text)) ?? []);
        const { moves } = await play(0, ['attack', 'attack', 'potion', 'potion', 'ability', 'ability']);
        return (
          !strikes.some(({ changes }) => changes.every(({ from, to }) => from !== to)) ||
          !blow.every((shape) => shapesIn(moves[5]?.text ?? '').includes(shape))
        );
      },
    );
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
      layout: isStopped ? few : layout,
      stopped: isStopped ? usual : undefined,
    };
  }
}
