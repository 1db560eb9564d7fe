import { forBoth, type Side } from '../../../battle/sides';
import { Unclear, type Conversation, type Script } from '../../../exercise/conversation';
import type { Files, Subject } from '../../../exercise/exercise';
import { draftOfBout, RANGE_NAMES, type Action, type Bout } from '../scenario';
import { writeBout } from '../write';
import { Learner } from './manner';
import { boutFor, commonTo, repeated, shapesIn, type Cast, type Values } from './setting';
import { habitsIn, storyOf, UNKNOWN, type Habits, type Story } from './story';
import type { Entry, Manner } from './talk';

export type Strike = 'attack' | 'ability';
type Options = Pick<Script, 'mayEnd' | 'isLater'> & { readonly hasNoFile?: boolean };

const ROLLS = 14;

/** What is learnt of a program, once, for both of its examiners. */
export class Acquaintance {
  readonly learner: Learner;
  private learning: Promise<{ manner: Manner; habits: Habits } | undefined> | undefined;

  constructor(
    readonly subject: Subject,
    readonly game: Bout['game'],
    readonly files: Files,
  ) {
    this.learner = new Learner(subject, game, files);
  }

  /** The actions that are a plain blow at the foe. */
  get strikes(): Strike[] {
    return this.game === 'duel' ? ['ability', 'attack'] : ['ability'];
  }

  /** Undefined if no way was found to make a move. */
  get known(): Promise<{ manner: Manner; habits: Habits } | undefined> {
    return (this.learning ??= this.learn());
  }

  private async learn(): Promise<{ manner: Manner; habits: Habits } | undefined> {
    const manner = await this.learner.learn();
    if (!manner) return undefined;
    const play = async (cast: Cast, entries: Entry[]): Promise<Story> => {
      const bout = boutFor(this.game, cast, {});
      return storyOf(
        UNKNOWN,
        bout,
        entries,
        await this.subject.conversation.play(manner, { input: writeBout(draftOfBout(bout)), entries }),
      );
    };
    const strikes = await Promise.all(this.strikes.map((strike) => play(0, repeated([strike], 6))));
    const mixed = await Promise.all(
      forBoth((cast) => play(cast, ['ability', 'ability', 'attack', 'attack', 'potion', 'potion'])),
    );
    // Typed ahead, a question that was not foreseen puts every later entry out of step.
    await this.subject.conversation.ruleOutTypingAhead('The program’s replies could not be matched to the entries. Test its source in the sandbox.', async () => {
      const blow = commonTo(strikes[0]?.moves.map(({ text }) => shapesIn(text)) ?? []);
      const { moves } = await play(0, ['attack', 'attack', 'potion', 'potion', 'ability', 'ability']);
      return !strikes.some(({ changes }) => changes.every(({ from, to }) => from !== to)) || !blow.every((shape) => shapesIn(moves[5]?.text ?? '').includes(shape));
    });
    return { manner, habits: habitsIn(strikes, mixed) };
  }
}

/** Plays a program with one cast's names and numbers. */
export class Examiner {
  private readonly rolled: Partial<Record<Strike, Promise<Story>>> = {};

  constructor(
    readonly program: Acquaintance,
    readonly cast: Cast,
  ) {}

  get game(): Bout['game'] {
    return this.program.game;
  }

  get conversation(): Conversation {
    return this.program.subject.conversation;
  }

  /** The second draws twice as many, as its dice may repeat the first's. A fair die hides an end from both once in 10⁷. */
  get draws(): number {
    return ROLLS * (this.cast + 1);
  }

  nameOf(action: Action): string {
    return RANGE_NAMES[this.game][action].replace('fight', 'Fight');
  }

  async known(): Promise<{ manner: Manner; habits: Habits }> {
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
  ): Promise<Story> {
    const { manner, habits } = await this.known();
    const bout = boutFor(this.game, this.cast, values);
    const script = {
      input: hasNoFile ? null : writeBout(draftOfBout(bout)),
      entries,
      padsWrong: this.cast === 1,
      ...options,
    };
    return storyOf(habits, bout, entries, await this.conversation.play(manner, script));
  }

  /** A battle of nothing but one blow. */
  rolls(strike: Strike): Promise<Story> {
    return (this.rolled[strike] ??= this.play({}, repeated([strike], 2 * this.draws)));
  }

  /** The blow to lean on while testing something else. A sound one keeps to its range, and a heavy one never falls below its minimum. */
  async strike(): Promise<{ action: Strike; isSound: boolean; isHeavy: boolean }> {
    const rated = await Promise.all(
      this.program.strikes.map(async (action) => {
        const { changes, bout, moves } = await this.rolls(action);
        // A blow that one fighter cannot land would make every other check look wrong.
        const lands = moves
          .slice(0, 2)
          .every(({ mover }) => changes.some(({ side, from, to }) => side !== mover && to < from));
        const damages = changes
          .filter(({ causes }) => lands && causes.length === 1)
          .map(({ from, to }) => from - to);
        const isHeavy = damages.length > 0 && damages.every((damage) => damage >= bout[action].min);
        return {
          action,
          isHeavy,
          isSound: isHeavy && damages.every((damage) => damage <= bout[action].max),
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
    return (await this.known()).habits.opener === side ? [] : [filler];
  }
}
