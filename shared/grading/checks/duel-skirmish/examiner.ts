import { forBoth, type Side } from '../../../basics/sides';
import { Unclear, type Conversation, type Script } from '../../conversation/conversation';
import type { Files, ProgramUnderTest } from '../exercise';
import {
  draftOfDuelSkirmish,
  RANGE_NAMES,
  type Action,
  type DuelSkirmish,
} from '../../../games/duel-skirmish/rules/scenario';
import { writeDuelSkirmish } from '../../../games/duel-skirmish/format/write';
import { ProtocolFinder } from '../../conversation/find-protocol';
import {
  probeFileFor,
  commonTo,
  repeated,
  shapesIn,
  type Variant,
  type Values,
} from '../../conversation/probe-files';
import {
  layoutIn,
  playedBattleOf,
  UNKNOWN,
  type ScreenLayout,
  type PlayedBattle,
} from '../../conversation/played-battle';
import type { Entry, InputProtocol } from '../../conversation/protocol';

export type Strike = 'attack' | 'ability';
type Options = Pick<Script, 'mayEnd' | 'isLater'> & { readonly hasNoFile?: boolean };

const ROLLS = 14;

/** What is learnt of a program, once, for both of its examiners. */
export class LearntProgram {
  readonly finder: ProtocolFinder;
  private learning: Promise<{ protocol: InputProtocol; layout: ScreenLayout } | undefined> | undefined;

  constructor(
    readonly subject: ProgramUnderTest,
    readonly game: DuelSkirmish['game'],
    readonly files: Files,
  ) {
    this.finder = new ProtocolFinder(subject, game, files);
  }

  /** The actions that are a plain blow at the foe. */
  get strikes(): Strike[] {
    return this.game === 'duel' ? ['ability', 'attack'] : ['ability'];
  }

  /** Undefined if no way was found to make a move. */
  get known(): Promise<{ protocol: InputProtocol; layout: ScreenLayout } | undefined> {
    return (this.learning ??= this.learn());
  }

  private async learn(): Promise<{ protocol: InputProtocol; layout: ScreenLayout } | undefined> {
    const protocol = await this.finder.learn();
    if (!protocol) return undefined;
    const play = async (variant: Variant, entries: Entry[]): Promise<PlayedBattle> => {
      const matchup = probeFileFor(this.game, variant, {});
      return playedBattleOf(
        UNKNOWN,
        matchup,
        entries,
        await this.subject.conversation.play(protocol, {
          input: writeDuelSkirmish(draftOfDuelSkirmish(matchup)),
          entries,
        }),
      );
    };
    const strikes = await Promise.all(this.strikes.map((strike) => play(0, repeated([strike], 6))));
    const mixed = await Promise.all(
      forBoth((variant) => play(variant, ['ability', 'ability', 'attack', 'attack', 'potion', 'potion'])),
    );
    // Typed ahead, a question that was not foreseen puts every later entry out of step.
    await this.subject.conversation.ruleOutTypingAhead(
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
    return { protocol, layout: layoutIn(strikes, mixed) };
  }
}

/** Plays a program with one variant's names and numbers. */
export class Examiner {
  private readonly rolled: Partial<Record<Strike, Promise<PlayedBattle>>> = {};

  constructor(
    readonly program: LearntProgram,
    readonly variant: Variant,
  ) {}

  get game(): DuelSkirmish['game'] {
    return this.program.game;
  }

  get conversation(): Conversation {
    return this.program.subject.conversation;
  }

  /** The second draws twice as many, as its dice may repeat the first's. A fair die hides an end from both once in 10⁷. */
  get draws(): number {
    return ROLLS * (this.variant + 1);
  }

  nameOf(action: Action): string {
    return RANGE_NAMES[this.game][action].replace('fight', 'Fight');
  }

  async known(): Promise<{ protocol: InputProtocol; layout: ScreenLayout }> {
    const known = await this.program.known;
    if (!known)
      throw new Unclear(
        'No way was found to make a move. If the menu has keys of its own, say what they are.',
      );
    return known;
  }

  async play(
    values: Values,
    entries: readonly Entry[],
    { hasNoFile, ...options }: Options = {},
  ): Promise<PlayedBattle> {
    const { protocol, layout } = await this.known();
    const matchup = probeFileFor(this.game, this.variant, values);
    const script = {
      input: hasNoFile ? null : writeDuelSkirmish(draftOfDuelSkirmish(matchup)),
      entries,
      padsWrong: this.variant === 1,
      ...options,
    };
    return playedBattleOf(layout, matchup, entries, await this.conversation.play(protocol, script));
  }

  /** A battle of nothing but one blow. */
  rolls(strike: Strike): Promise<PlayedBattle> {
    return (this.rolled[strike] ??= this.play({}, repeated([strike], 2 * this.draws)));
  }

  /** The blow to lean on while testing something else. A sound one keeps to its range, and a heavy one never falls below its minimum. */
  async strike(): Promise<{ action: Strike; isSound: boolean; isHeavy: boolean }> {
    const rated = await Promise.all(
      this.program.strikes.map(async (action) => {
        const { changes, matchup, moves } = await this.rolls(action);
        // A blow that one fighter cannot land would make every other check look wrong.
        const lands = moves
          .slice(0, 2)
          .every(({ mover }) => changes.some(({ side, from, to }) => side !== mover && to < from));
        const damages = changes
          .filter(({ causes }) => lands && causes.length === 1)
          .map(({ from, to }) => from - to);
        const isHeavy = damages.length > 0 && damages.every((damage) => damage >= matchup[action].min);
        return {
          action,
          isHeavy,
          isSound: isHeavy && damages.every((damage) => damage <= matchup[action].max),
          hurts: damages.some((damage) => damage > 0),
        };
      }),
    );
    const strike =
      rated.find(({ isSound }) => isSound) ??
      rated.find(({ isHeavy }) => isHeavy) ??
      rated.find(({ hurts }) => hurts);
    if (!strike) throw new Unclear('This needs a blow that is seen to hurt the foe.');
    return strike;
  }

  /** The entries after which it is this side's turn. */
  async until(side: Side, filler: Entry): Promise<Entry[]> {
    return (await this.known()).layout.opener === side ? [] : [filler];
  }
}
