import { closest, distance } from 'fastest-levenshtein';
import { isAlias, isMap, isNode, isScalar, isSeq, visit, type Pair } from 'yaml';
import { recordOf } from '../../../basics/records';
import { listed, thousands } from '../../../basics/phrases';
import { forBoth } from '../../../basics/sides';
import type { Cell, TextRange } from '../../../text/cells';
import {
  refusedFor,
  remarkOn,
  type Parsed,
  type Remark,
  type Report,
  type Source,
} from '../../../text/report';
import { quote } from '../../../text/values';
import { endsOf } from '../rules/amount';
import { idleAffinities, type ArenaDraft, type FighterDraft, type MoveDraft } from './draft';
import { EFFECT_KINDS, MOST, TERM_KEYS, TERMS, type Kind } from '../rules/terms';
import { TRAIT_KEYS } from '../rules/traits';
import { readAffinities } from './values';
import { COLON, CURLY, keyOf, NO_SPACE, placeOf, Yaml } from './yaml';

/** The kinds of move that have a key of their own. */
const KINDS = ['damage', 'heal', 'parry'] as const;
const KIND_NAMES: Record<Kind, string> = {
  damage: 'a blow',
  heal: 'a heal',
  parry: 'a parry',
  effect: 'an effect alone',
};

export const KEYS = {
  arena: ['fighters', 'location'],
  fighter: ['name', 'health', 'moves', ...TRAIT_KEYS, 'portrait'],
  move: ['name', ...KINDS, ...TERM_KEYS],
} as const;

const ONE = { arena: 'an arena', fighter: 'a fighter', move: 'a move' } as const;

const ELEMENTS = 'What a fighter takes is elements with percentages, as in { fire: 200%, ice: 50% }.';

/** What to do with a key that is unknown where it stands. */
function adviceOn(key: string): string {
  const home = (['arena', 'fighter', 'move'] as const).find((what) =>
    KEYS[what].some((each) => each === key),
  );
  return home ? `It belongs to ${ONE[home]}.` : 'Rename or remove it.';
}

/** Far more than the largest arena takes, and little enough to parse at once. */
const MOST_CHARACTERS = 20_000;

/** The key that a pair has or, if that is unknown, the one that it misses by a typo of the finger. */
export function meantKey(pair: Pair, keys: readonly string[]): string | undefined {
  const typed = keyOf(pair, keys).slice(0, 30);
  if (!/^[\p{L} _-]+$/u.test(typed)) return undefined;
  const near = closest(typed, keys);
  const isShuffled = Array.from(typed).sort().join() === Array.from(near).sort().join();
  return isShuffled || distance(typed, near) <= (near.length > 5 ? 2 : 1) ? near : undefined;
}

/** Whether a pair is only there to hold anchors, for the fighters to share. */
function holdsAnchor({ value }: Pair): boolean {
  let isFound = false;
  if (isNode(value)) visit(value, { Node: (_, { anchor }) => void (isFound ||= anchor !== undefined) });
  return isFound;
}

/** The keys of one map, read as cells. */
class Keys {
  private readonly pairs = new Map<string, Pair>();
  private readonly line: number;
  private readonly keys: readonly string[];

  constructor(
    private readonly yaml: Yaml,
    private readonly report: Report,
    node: unknown,
    what: keyof typeof KEYS,
  ) {
    this.line = yaml.lineAt(placeOf(node).from);
    const keys: readonly string[] = (this.keys = KEYS[what]);
    if (!isMap(yaml.resolve(node)))
      this.refuse(
        'layout',
        node,
        this.unanchored(node) ??
          `Each ${what} must be keys with values: ${listed(keys.slice(0, 4))}. Put a colon and a space after each key.`,
      );
    const pairs = yaml.pairsOf(node);
    for (const pair of pairs) {
      const key = meantKey(pair, keys);
      const typed = quote(isScalar(pair.key) ? String(pair.key.value) : '…');
      const isFree =
        key &&
        !this.pairs.has(key) &&
        (key === keyOf(pair, keys) || !pairs.some((other) => keyOf(other, keys) === key));
      if (isFree) this.pairs.set(key, pair);
      else if (key === keyOf(pair, keys)) this.refuse('stray', pair, `${typed} is given twice. Keep one.`);
      else if (/^[“‘„]|[”’]$/.test(keyOf(pair))) this.refuse('syntax', pair, CURLY);
      else if (/:\S/.test(keyOf(pair))) this.refuse('syntax', pair, NO_SPACE);
      else if (what !== 'arena' || !holdsAnchor(pair))
        this.refuse(
          'stray',
          pair,
          this.unanchored(pair.value) ??
            `${typed} is no key of ${ONE[what]}, which has ${listed(keys)}. ${adviceOn(keyOf(pair))}`,
        );
    }
  }

  has(key: string): boolean {
    return this.pairs.has(key);
  }

  /** A list's items, or undefined if the key has none to give. */
  items(key: string): unknown[] | undefined {
    const pair = this.pairs.get(key);
    const list = this.yaml.resolve(pair?.value);
    const { doubt } = this.blank(key);
    const fault =
      doubt ??
      (!isSeq(list) &&
        (pair ? `The ${key} must be a list, with a dash before each.` : `The ${key} are missing.`));
    if (fault)
      this.report.problems.push({ kind: 'layout', line: this.blank(key).line ?? null, message: fault });
    return isSeq(list) ? list.items : undefined;
  }

  cell(key: string, node = this.yaml.resolve(this.pairs.get(key)?.value)): Cell {
    const blank = this.blank(key);
    const isLabel = ['name', 'location', 'portrait'].includes(key);
    if (!isScalar(node))
      return node
        ? {
            ...blank,
            doubt:
              isMap(node) && !node.flow && key === 'name'
                ? COLON
                : `Found a list or keys where the ${key} should be, which is one value.${isLabel ? ' Put it in quotes.' : ''}`,
          }
        : blank;
    const text = String(node.value);
    const [comment] = /^ +#[^\s#].*/.exec(this.yaml.text.slice(placeOf(node).to).split('\n', 1).join()) ?? [];
    if (comment && node.type === 'PLAIN' && (key === 'name' || key === 'location'))
      this.notice(
        blank,
        `${quote(comment.trim())} became a comment, so the ${key} is ${quote(text)}. To keep it, put the ${key} in quotes.`,
      );
    return {
      ...blank,
      text: key !== 'name' && /^(?:null|~)$/.test(text) ? '' : text,
      ...(/^[“‘„]/.test(text) && !isLabel && { doubt: CURLY }),
    };
  }

  flag(key: string): Cell {
    const cell = this.cell(key);
    const doubt = /^(?:true|yes|false|no|)$/i.test(cell.text)
      ? cell.doubt
      : `Found ${quote(cell.text)} where true or false should be.`;
    return { ...cell, text: /^(?:true|yes)$/i.test(cell.text) ? 'true' : '', ...(doubt && { doubt }) };
  }

  range(key: string): Pick<MoveDraft, 'min' | 'max'> {
    const node = this.yaml.resolve(this.pairs.get(key)?.value);
    if (isSeq(node)) {
      const [min, max] = forBoth((end) => this.cell(key, this.yaml.resolve(node.items[end]) ?? null));
      return {
        min:
          node.items.length === 2 && max.text !== ''
            ? min
            : { ...min, doubt: 'A range is two numbers, as in 3-6 or [3, 6], or just one.' },
        max,
      };
    }
    const whole = this.cell(key);
    const { min, max } = endsOf(whole.text);
    return { min: { ...whole, text: min }, max: { ...whole, text: max } };
  }

  /** A map of elements as one cell, which has the line of its first fault. */
  affinities(key: string): Cell {
    const node = this.yaml.resolve(this.pairs.get(key)?.value);
    if (!isMap(node)) return isSeq(node) ? { ...this.blank(key), doubt: ELEMENTS } : this.cell(key);
    const pairs = this.yaml.pairsOf(node);
    const texts = pairs.map(({ key: element, value }) =>
      [element, this.yaml.resolve(value)]
        .map((each) => (isScalar(each) ? String(each.value) : ''))
        .join(': '),
    );
    const faulty = pairs.find((_, at) => !readAffinities(texts.slice(0, at + 1).join(', '), '').ok);
    return {
      ...this.blank(key),
      ...(faulty && { line: this.yaml.lineAt(placeOf(faulty).from) }),
      ...(pairs.some((pair) => /:\S/.test(keyOf(pair))) && { doubt: NO_SPACE }),
      text: texts.join(', '),
    };
  }

  notice({ line }: Cell, message: string): void {
    this.report.notices.push({ kind: 'assumed', line: line ?? null, message });
  }

  refuseKey(key: string, message: string): void {
    if (this.has(key)) this.refuse('stray', this.pairs.get(key), message);
    this.pairs.delete(key);
  }

  /** An empty cell at a key, in doubt if the key is misspelt. Its place takes in the key, but not an alias. */
  blank(key: string): Cell {
    const pair = this.pairs.get(key);
    if (!pair) return { text: '', line: this.line };
    const place: TextRange = placeOf(isAlias(pair.value) ? pair.key : pair);
    const doubt =
      keyOf(pair, this.keys) === key
        ? this.unanchored(pair.value)
        : `${quote(keyOf(pair))} is no key. Did you mean ${key}?`;
    return { text: '', line: this.yaml.lineAt(place.from), ...place, ...(doubt && { doubt }) };
  }

  private unanchored(node: unknown): string | undefined {
    return isAlias(node) && !this.yaml.resolve(node)
      ? `There is no anchor &${node.source} above this alias.`
      : undefined;
  }

  private refuse(kind: Remark['kind'], part: unknown, message: string): void {
    const place = placeOf(part);
    const text = this.yaml.text.slice(place.from, place.to).split('\n', 1).join();
    this.report.problems.push(
      remarkOn(kind, { text, line: this.yaml.lineAt(place.from), ...place }, message),
    );
  }
}

function readMove(keys: Keys, origin: number): MoveDraft {
  const parry = keys.flag('parry');
  const [named, ...others] = KINDS.filter((each) =>
    each === 'parry' ? parry.text || parry.doubt : keys.has(each),
  );
  for (const other of others)
    keys.refuseKey(
      other,
      `A move is one of damage, heal and parry, but this one is ${listed([String(named), ...others])}.`,
    );
  const effect = EFFECT_KINDS.find((key) => keys.has(key));
  const kind = named ?? (effect && 'effect');
  for (const key of TERM_KEYS) {
    const fitting = TERMS[key].on.map((each) => KIND_NAMES[each]);
    if (kind && !TERMS[key].on.includes(kind))
      keys.refuseKey(
        key,
        `Only ${listed(fitting, 'or')} can have ${quote(key)}, and this is ${KIND_NAMES[kind]}.`,
      );
  }
  const unknown = {
    ...keys.blank('damage'),
    doubt: `A move needs one of ${listed([...KINDS, ...EFFECT_KINDS])}, but this one has none of them.`,
  };
  const known = kind === 'parry' ? parry : { line: keys.blank(named ?? effect ?? '').line };
  const terms = recordOf(TERM_KEYS, (key) => (TERMS[key].unit === 'flag' ? keys.flag(key) : keys.cell(key)));
  if (/^(?:false|no)$/i.test(terms.stun.text)) terms.stun.text = '';
  // Other games count a stun in turns.
  if (/^[1-9]$/.test(terms.stun.text))
    keys.notice(
      terms.stun,
      `A stun of ${terms.stun.text} is read as a ${terms.stun.text}% chance, not as turns. For a sure one, write stun: true.`,
    );
  return {
    name: keys.cell('name'),
    kind: { ...(kind ? known : unknown), text: kind ?? 'damage' },
    ...keys.range(kind === 'heal' ? kind : 'damage'),
    ...terms,
    origin,
  };
}

/** Where an item of a list stands. In a block, that is from its dash. */
export function placeOfItem(text: string, item: unknown, isFlow: boolean | undefined): TextRange {
  const { from, to } = placeOf(item);
  const start = Math.max(0, from - 300);
  const lead = (isFlow ? /(?:&\S+\s+)?$/ : /(?<=^ *)-\s+(?:&\S+\s+)?(?:#.*\s+)*(?![^])/m).exec(
    text.slice(start, from),
  );
  return { from: lead ? start + lead.index : from, to };
}

export function draftIn(yaml: Yaml, report: Report): ArenaDraft | null {
  const root = new Keys(yaml, report, yaml.document.contents, 'arena');
  const fighters = report.problems.length > 0 && !root.has('fighters') ? undefined : root.items('fighters');
  if (!fighters) return null;
  if (fighters.length < 2 || fighters.length > 4 * MOST.fighters) {
    const message = `An arena has 2 to ${MOST.fighters} fighters, but this one has ${fighters.length}.`;
    report.problems.push({ kind: 'layout', line: root.blank('fighters').line ?? null, message });
    return null;
  }

  function readFighter(node: unknown, origin: number): FighterDraft {
    const keys = new Keys(yaml, report, node, 'fighter');
    const moves = (keys.items('moves') ?? [])
      .slice(0, 4 * MOST.moves)
      .map((move, at) => readMove(new Keys(yaml, report, move, 'move'), at));
    return {
      name: keys.cell('name'),
      hp: keys.cell('health'),
      ...recordOf(TRAIT_KEYS, (key) => (key === 'takes' ? keys.affinities(key) : keys.cell(key))),
      portrait: keys.cell('portrait'),
      moves,
      origin,
    };
  }
  const drafts = fighters.map(readFighter);
  for (const fighter of drafts)
    for (const message of idleAffinities(fighter, drafts)) root.notice(fighter.takes, message);
  return { game: 'arena', location: root.cell('location'), fighters: drafts };
}

export function readArena({ text, stated, named }: Source): Parsed<ArenaDraft> | undefined {
  const hasKey = (keys: string): boolean =>
    new RegExp(`^(?![ \\t]*(?:#|//))(?:.*?[\\s{,])?["'“]?(?:${keys})["'”]?[ \\t]*:`, 'im').test(text);
  if (!hasKey('fighters|moves') || !(hasKey('name') || [stated, named].includes('arena'))) return undefined;
  const refused = (problem: Remark): Parsed<never> => refusedFor('keys', problem);
  if (text.replace(/(?<!\S)#.*|\s+/g, '').length > MOST_CHARACTERS)
    return refused({
      kind: 'file',
      line: null,
      message: `An arena holds at most ${thousands(MOST_CHARACTERS)} characters, besides its comments and spaces.`,
    });

  const yaml = new Yaml(text);
  const problem = yaml.syntaxProblem();
  if (problem) return refused(problem);
  const report: Report = { problems: [], notices: [] };
  const draft = draftIn(yaml, report);
  // A syntax error makes keys near it look missing, so it is reported alone.
  const typo = report.problems.find(({ kind }) => kind === 'syntax');
  return typo ? refused(typo) : { ...report, draft, claim: 'keys' };
}
