/** Finding out, by trying, how to reach a program's menu, what its keys are, and what else it wants typed. */

import { SIDES } from '../../basics/sides';
import {
  Unclear,
  type Files,
  type ProgramUnderTest,
  type SeenRun,
  type Probe,
  type ProbeReply,
} from './conversation';
import { itemAt } from '../../basics/item-at';
import {
  draftOfDuelSkirmish,
  type Action,
  type DuelSkirmish,
} from '../../games/duel-skirmish/rules/scenario';
import { writeDuelSkirmish } from '../../games/duel-skirmish/format/write';
import { LEARNING } from './probes';
import { probeFileFor, isHealthOf, linesOf, mentions, numbersIn, repeated, shapesIn } from './probe-files';
import { keysShownIn, MENU_LINES, menuShapeOf, promptOf, TOO_SLOW, type InputProtocol } from './protocol';

/** What may follow an action's key: nothing, Enter to go on, yes to "are you sure?", or several of these. */
const AFTERS = [[], [''], ['y'], ['y', ''], ['', ''], ['1'], ['yes'], ['c']];
const MOST_STARTS = 24;

const bothRolls = (least: number): number[] => [least, least + 1];

export class ProtocolFinder {
  readonly matchup: DuelSkirmish;
  inputAs: string | undefined;
  /** The longest text that the program printed before any action, and the run in which it did. */
  heard: ProbeReply | undefined;
  /** Each point at which the program was seen to wait for input, the earliest first. */
  readonly waits: { start: readonly string[]; opening: string }[] = [];

  /** A run that was seen to open a file, which may be only after a title. */
  private opening: SeenRun | undefined;
  private hasShownHealth = false;

  constructor(
    readonly subject: ProgramUnderTest,
    game: DuelSkirmish['game'],
    private readonly files: Files,
  ) {
    this.matchup = probeFileFor(game, 0, {
      ...LEARNING,
      attack: game === 'duel' ? LEARNING.attack : LEARNING.fight,
    });
  }

  async learn(): Promise<InputProtocol | undefined> {
    const { input, results } = this.files;
    const { run } = await this.type([]);
    const isOwn = (name: string): boolean => name.toLowerCase() === input.toLowerCase();
    const isOpened = run.opened?.some(isOwn) ?? this.showsFile(run.output);
    // If the program opens a file of another name, the input is given to it under that name too.
    for (const name of isOpened ? [] : this.subject.conversation.otherNames(run, [input, results])) {
      this.inputAs = name;
      if (this.showsFile((await this.type([])).text)) break;
      this.inputAs = undefined;
    }
    const protocol = (await this.search(false)) ?? (await this.search(true));
    if (protocol || !this.opening || this.inputAs !== undefined || this.opening.opened?.some(isOwn))
      return protocol;
    [this.inputAs] = this.subject.conversation.otherNames(this.opening, [input, results]);
    return this.search(false);
  }

  get givenKeys(): Record<Action, string> | undefined {
    const { keys } = this.subject;
    return keys && { attack: itemAt(keys, 0), ability: itemAt(keys, 1), potion: itemAt(keys, 2) };
  }

  /** The program seems to want a file at a path of its own, which cannot be provided outside the sandbox. */
  get isKeptFromItsFile(): boolean {
    const { heard, subject, files } = this;
    if (!heard || heard.run.opened || this.showsFile(heard.text)) return false;
    return subject.conversation.otherNames(heard.run, [files.input, files.results]).length > 0;
  }

  /** The program has shown a name from the file, but never a health near the file's. */
  get hidesHealth(): boolean {
    return !this.hasShownHealth && this.showsFile(this.heard?.text ?? '');
  }

  showsFile(text: string): boolean {
    return this.matchup.fighters.some(({ name, hp }) => mentions(text, name) || numbersIn(text).includes(hp));
  }

  /** Types some lines, whatever the program asks. */
  async type(keys: readonly string[], input: string | null = this.probeOf(keys).input): Promise<ProbeReply> {
    const { conversation } = this.subject;
    const { text, run } = await conversation.type({ ...this.probeOf(keys), input });
    this.hasShownHealth ||= numbersIn(text).some((number) =>
      this.matchup.fighters.some((each) => isHealthOf(each, number)),
    );
    if (run.opened?.length) this.opening ??= run;
    const isSilent =
      run.end === 'timed-out' && input !== null && keys.length > 0 && this.woundsIn(text) === 0;
    if (isSilent && !conversation.seesWaits) throw new Unclear(TOO_SLOW);
    if (input !== null && (!this.heard || (this.showsFile(text) && !this.showsFile(this.heard.text))))
      this.heard = { text, run };
    return { text, run };
  }

  probeOf(keys: readonly string[]): Probe {
    return { input: writeDuelSkirmish(draftOfDuelSkirmish(this.matchup)), inputAs: this.inputAs, keys };
  }

  /** How many blows a text tells of, by the healths that they left or else by their damage. */
  private woundsIn(text: string, before = ''): number {
    const old = numbersIn(before);
    const numbers = numbersIn(text).filter((number) => !old.includes(number));
    const healths = numbers.filter((number) =>
      this.matchup.fighters.some((each) => isHealthOf(each, number) && number < each.hp),
    );
    return (
      new Set(healths).size || numbers.filter((number) => bothRolls(LEARNING.ability).includes(number)).length
    );
  }

  /** Breadth first, through whatever stands before the menu: a title, a pause, a question. */
  private async search(isBroad: boolean): Promise<InputProtocol | undefined> {
    const starts: string[][] = [[]];
    const seen = new Set<string>();
    for (const start of starts) {
      if (seen.size >= (isBroad ? MOST_STARTS / 4 : MOST_STARTS)) break;
      await this.type(start);
      const before = await this.untilWait(start);
      if (before === undefined) continue;
      const state = shapesIn(before).slice(-MENU_LINES).join() + String(this.showsFile(before));
      // Where entries are typed ahead, a pause that prints nothing after it cannot be seen, so Enter is always tried.
      if (seen.has(state) && start.join() !== '') continue;
      seen.add(state);
      if (!isBroad) this.waits.push({ start, opening: before });
      const shown = keysShownIn(before);
      // 1 often means yes to "are you sure?", so at first only the key 2 is taken as a sign of a numbered menu.
      const protocol = await this.tryMenu(
        start,
        before,
        this.subject.keys ??
          (isBroad
            ? ['2', '1', ...shown, ...keysShownIn(before, true)]
            : ['2', ...shown.filter((key) => !/\d/.test(key))]),
        isBroad,
      );
      if (protocol) return protocol;
      const words = promptOf(before).match(/\b[A-Z]{2,}\b|(?<=['"])\w+(?=['"])/g) ?? [];
      starts.push(
        ...['', '1', 'n', 'y', ...shown, ...words, this.files.input].map((line) => [...start, line]),
      );
    }
    return undefined;
  }

  private untilWait(lines: readonly string[]): Promise<string | undefined> {
    return this.subject.conversation.untilWait(this.probeOf(lines));
  }

  private async tryMenu(
    start: readonly string[],
    before: string,
    candidates: readonly string[],
    isBroad: boolean,
  ): Promise<InputProtocol | undefined> {
    for (const probe of isBroad ? [['', 'y'], ['1'], ['yes']] : [['', 'y']]) {
      const striking: string[] = [];
      for (const key of new Set(candidates)) {
        if (striking.some((each) => mentions(each, key) || mentions(key, each)) && !/\d/.test(key)) continue;
        const wounds = async (line: string): Promise<boolean> =>
          this.woundsIn((await this.type([...start, line, ...probe])).text, before) > 0;
        const isSure = async (): Promise<boolean> =>
          this.woundsIn((await this.type([...start, key, 'y', ''])).text, before) > 0;
        if ((await wounds(key)) || (await isSure())) striking.push(key);
        // If a blow lands whatever is typed, this is a pause before the menu, or the program takes every entry for a
        // move.
        if (striking.length === 1 && striking[0] === key && probe[0] !== '' && (await wounds('')))
          return undefined;
        if (striking.includes('2')) break;
      }
      const protocol =
        striking[0] === undefined ? undefined : await this.protocolWith(start, before, striking, candidates);
      if (protocol) return protocol;
    }
    return undefined;
  }

  private async protocolWith(
    start: readonly string[],
    opening: string,
    striking: readonly string[],
    candidates: readonly string[],
  ): Promise<InputProtocol | undefined> {
    const replies = await Promise.all(
      striking.map(async (key) => (await this.type([...start, key, 'y', ''])).text.slice(opening.length)),
    );
    const isAbility = (reply: string): boolean =>
      numbersIn(reply).some((number) =>
        bothRolls(LEARNING.ability).some(
          (roll) => number === roll || SIDES.some((side) => number === this.matchup.fighters[side].hp - roll),
        ),
      );
    const line = linesOf(opening).findLast((each) => mentions(each, this.matchup.fighters[0].ability)) ?? '';
    const isDigits = striking.some((key) => /\d/.test(key));
    const ability =
      this.subject.keys?.[1] ??
      (isDigits
        ? undefined
        : (striking.find((_, at) => isAbility(itemAt(replies, at))) ??
          striking.findLast((key) => keysShownIn(line).includes(key))));
    const strike = ability && striking.includes(ability) ? ability : itemAt(striking, 0);

    const best = { after: itemAt(AFTERS, 0), wounds: 0, text: '' };
    for (const after of AFTERS) {
      const { text } = await this.type([...start, ...repeated([strike, ...after], 4)]);
      const wounds = this.woundsIn(text, opening);
      if (wounds > best.wounds) Object.assign(best, { after, wounds, text });
      if (wounds >= 4) break;
    }
    const later = linesOf(best.text.slice(opening.length)).map(menuShapeOf);
    const once = [...start, strike, ...best.after];
    const second = (await this.untilWait(once)) ?? (await this.type(once)).text;
    const menus = [opening, second].map((text) => {
      const shapes = linesOf(text).slice(-MENU_LINES).map(menuShapeOf);
      // Where entries are typed ahead, a prompt runs into the next line of output.
      const recurring = shapes.filter((shape) => shape && later.some((each) => each.startsWith(shape)));
      return { shapes: [...new Set(recurring)], prompt: promptOf(text) };
    });
    if (menus[0]?.shapes.length === 0) return undefined;
    const keys = await this.keysOf(opening, striking, strike, candidates, async (key) => {
      const { text } = await this.type([
        ...start,
        ...[strike, strike, key, strike].flatMap((each) => [each, ...best.after]),
      ]);
      return text.slice(opening.length);
    });
    return {
      inputAs: this.inputAs,
      start,
      keys,
      after: best.after,
      opening,
      menus: menus.filter(({ shapes }) => shapes.length > 0),
    };
  }

  /** Digits are in the exercise's order. Letters are told by what they do and, failing that, by their order in the menu. */
  private async keysOf(
    opening: string,
    striking: readonly string[],
    ability: string,
    candidates: readonly string[],
    replyTo: (key: string) => Promise<string>,
  ): Promise<Record<Action, string>> {
    if (this.givenKeys) return this.givenKeys;
    if (/\d/.test(ability)) {
      const shown = keysShownIn(linesOf(opening).slice(-MENU_LINES).join('\n'));
      const first = shown.includes('0') && !shown.includes('3') ? 0 : 1;
      return { attack: String(first), ability: String(first + 1), potion: String(first + 2) };
    }
    const others = candidates.filter(
      (key) => !/\d/.test(key) && !striking.some((each) => each.toLowerCase() === key.toLowerCase()),
    );
    const { hp } = this.matchup.fighters[0];
    const heals = (reply: string): boolean =>
      numbersIn(reply).some(
        (number) =>
          bothRolls(LEARNING.potion).includes(number) ||
          Math.abs(hp - LEARNING.ability + LEARNING.potion - number) <= 1,
      );
    let potion: string | undefined;
    for (const key of others) if (!potion && heals(await replyTo(key))) potion = key;
    const at = candidates.indexOf(ability);
    potion ??= others.find((key) => candidates.indexOf(key) > at);
    const attack =
      striking.find((key) => key !== ability) ??
      others.findLast((key) => key !== potion && candidates.indexOf(key) < at);
    if (!attack || !potion)
      throw new Unclear(
        'The menu’s three keys could not be found. Say what they are, in the order of the actions.',
      );
    return { attack, ability, potion };
  }
}
