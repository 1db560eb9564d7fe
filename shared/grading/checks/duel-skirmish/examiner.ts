import type { Side } from '../../../basics/sides';
import { isInRange } from '../../../battle/dice';
import { writeDuelSkirmish } from '../../../games/duel-skirmish/format/write';
import {
  draftOfDuelSkirmish,
  RANGE_NAMES,
  type Action,
  type DuelSkirmish,
} from '../../../games/duel-skirmish/rules/scenario';
import { Unclear, type Conversation, type Script } from '../../conversation/conversation';
import { playedBattleOf, type PlayedBattle } from '../../conversation/played-battle';

import { probeFileFor, repeated, type Values, type Variant } from '../../conversation/probe-files';
import { STATED, WIDE_FIGHT } from '../../conversation/probes';
import type { MenuEntry } from '../../conversation/protocol';
import { wholeRunOf, WITHOUT_FILE } from '../../conversation/unfinished';
import type { ProgramHabits, LearntProgram, Strike } from '../../conversation/learnt-program';

type Options = Pick<Script, 'mayEnd' | 'isLater'> & { readonly opener?: Side };

const ROLLS = 14;
const OWN_HEALTH = 'This needs the fighters to have the health that the file gives.';

export interface UsableBlow {
  readonly action: Strike;
  /** Every roll of the blow was within its range. */
  readonly isSound: boolean;
  /** No roll of the blow was below its minimum. */
  readonly isHeavy: boolean;
  readonly isFight: boolean;
  /** The ranges that a probe file needs for this blow to do damage. */
  readonly values: Values;
}

/** Plays a program with one variant's names and numbers. */
export class Examiner {
  private readonly rolled: Partial<Record<Strike, Promise<PlayedBattle>>> = {};
  private mixed: Promise<PlayedBattle> | undefined;

  constructor(
    readonly program: LearntProgram,
    readonly variant: Variant,
  ) {}

  get game(): DuelSkirmish['game'] {
    return this.program.game;
  }

  get potions(): number {
    return this.program.potions;
  }

  get conversation(): Conversation {
    return this.program.subject.conversation;
  }

  /** How many rolls to sample. The second examiner takes twice as many, as its dice may repeat the first's. A fair die then
   * hides an end of its range from both once in 10⁷. */
  get draws(): number {
    return ROLLS * (this.variant + 1);
  }

  nameOf(action: Action): string {
    return RANGE_NAMES[this.game][action].replace('fight', 'Fight');
  }

  async known(): Promise<ProgramHabits> {
    const known = await this.program.known;
    if (known) return known;
    if (this.program.finder.isKeptFromItsFile) throw new Unclear(WITHOUT_FILE);
    if (await wholeRunOf(this.program.finder)) throw new Unclear('This needs a menu.', ['menu']);
    if (this.program.finder.hidesHealth) throw new Unclear(OWN_HEALTH, ['reads-file']);
    throw new Unclear('No way was found to make a move. If the menu has keys of its own, say what they are.');
  }

  async play(
    values: Values,
    entries: readonly MenuEntry[],
    { opener, ...options }: Options = {},
  ): Promise<PlayedBattle> {
    const { protocol, layout, stopped, showsHealth } = await this.known();
    if (
      stopped &&
      (options.mayEnd ?? entries.filter((entry) => typeof entry === 'string').length > stopped.moves.length)
    )
      throw new Unclear('This needs a battle that goes on.', ['turn-order']);
    const matchup = probeFileFor(this.game, this.variant, values);
    const input = writeDuelSkirmish(draftOfDuelSkirmish(matchup));
    const script = { input, entries, padsWrong: this.variant === 1, ...options };
    const battle = playedBattleOf(
      layout,
      matchup,
      entries,
      await this.program.play(protocol, script, opener),
    );
    // A program whose healths are typed into its source may end at any move.
    if (battle.isOver && !stopped && !showsHealth) throw new Unclear(OWN_HEALTH, ['reads-file']);
    return battle;
  }

  async needsVariedRolls(): Promise<void> {
    if ((await this.known()).dice === 'still')
      throw new Unclear(
        'Every roll came out the same, as when no time passes between entries. Test the source in the sandbox.',
      );
  }

  isFight(action: Action): boolean {
    return action === 'attack' && this.game === 'skirmish';
  }

  /** A battle of nothing but one blow, for as long as the program will go. */
  rolls(strike: Strike): Promise<PlayedBattle> {
    return (this.rolled[strike] ??= this.known().then(({ stopped }) =>
      this.play(
        this.isFight(strike) ? { attack: WIDE_FIGHT } : {},
        repeated([strike], stopped?.moves.length ?? 2 * this.draws),
      ),
    ));
  }

  /** Every action by each fighter, with enough Fights for each to win and to lose one that they began. */
  everyAction(): Promise<PlayedBattle> {
    const attacks = repeated(['attack' as const], this.isFight('attack') ? 16 : 4);
    const entries: MenuEntry[] = [
      'ability',
      'ability',
      'ability',
      'ability',
      'potion',
      'potion',
      ...attacks,
      'ability',
      'ability',
    ];
    return (this.mixed ??= this.play(
      { ability: STATED.blow, potion: STATED.potion, ...(this.isFight('attack') && { attack: WIDE_FIGHT }) },
      entries,
    ));
  }

  /** Whether each health in `everyAction` moves as the rules say, so that any other health that is printed is false. */
  async isHealthKnown(): Promise<boolean> {
    const { changes, matchup } = await this.everyAction();
    return changes.every(({ from, to, causes: [cause, other] }) => {
      if (other || typeof cause?.entry !== 'string') return Boolean(other) || from === to;
      return (
        this.isFight(cause.entry) ||
        isInRange(matchup[cause.entry], (from - to) * (cause.entry === 'potion' ? -1 : 1))
      );
    });
  }

  /** The blow to lean on while testing something else. A Skirmish whose weapon does nothing still has its Fight. */
  async strike(): Promise<UsableBlow> {
    const rated = await Promise.all(
      this.program.strikes.map(async (action) => {
        const { changes, matchup, moves } = await this.rolls(action);
        // A blow that one fighter cannot land would make every other check look wrong.
        const lands = moves
          .slice(0, 2)
          .every(({ mover }) => changes.some(({ side, from, to }) => side !== mover && to < from));
        const strays = changes.some(({ causes, from, to }) => causes.length === 0 && from !== to);
        const damages = changes
          .filter(({ causes }) => lands && !strays && causes.length === 1)
          .map(({ from, to }) => from - to);
        const isHeavy = damages.length > 0 && damages.every((damage) => damage >= matchup[action].min);
        const isSound = isHeavy && damages.every((damage) => damage <= matchup[action].max);
        return {
          action,
          isHeavy,
          isSound,
          isFight: false,
          hurts: damages.length > 0 && damages.filter((damage) => damage > 1).length * 2 > damages.length,
          values: {},
        };
      }),
    );
    const strike =
      rated.find(({ isSound }) => isSound) ??
      rated.find(({ isHeavy }) => isHeavy) ??
      rated.find(({ hurts }) => hurts);
    if (strike) return strike;
    if (this.isFight('attack') && (await this.rolls('attack')).changes.some(({ from, to }) => to < from))
      return {
        action: 'attack',
        isHeavy: false,
        isSound: false,
        isFight: true,
        values: { attack: WIDE_FIGHT },
      };
    throw new Unclear('This needs a blow that is seen to hurt the foe.', ['turn-order', 'attack', 'ability']);
  }

  /** Moves after which both fighters have lost health, and the opener is to move. A Fight hurts only one of them. */
  async wounding(blows: number): Promise<MenuEntry[]> {
    const { action, isFight } = await this.strike();
    return repeated([action], isFight ? blows + 2 * ROLLS : blows);
  }

  /** The entries after which it is this side's turn. */
  async until(side: Side, filler: MenuEntry): Promise<MenuEntry[]> {
    return (await this.known()).layout.opener === side ? [] : [filler];
  }
}
