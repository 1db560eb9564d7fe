import { closest } from 'fastest-levenshtein';
import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Document,
  type Node,
  type YAMLError,
} from 'yaml';
import { listed } from '../../battle/phrases';
import type { Cell } from '../../text/cells';
import type { Parsed, Remark, Source } from '../../text/report';
import { quote } from '../../text/values';
import { MOST, type ArenaDraft, type ChampionDraft, type MoveDraft } from './scenario';

/** Every value stays the text that was typed, so that a fighter may be called No or 007. */
export const YAML_OPTIONS = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false } as const;

export const KINDS = ['damage', 'heal', 'parry'] as const;
const BLOW_KEYS = ['chance', 'pierce', 'drain'] as const;
const MOST_KEYS = 30;

export const keyOf = (key: unknown): string =>
  isScalar(key) ? String(key.value).trim().toLowerCase().replace(/^hp$/, 'health') : '';

type Entries<Key extends string> = Partial<Record<Key, Node | null>> & { readonly line: number };

/** Walks only the parts of a document that an arena has, so an alias can never make it large. */
class Walker {
  readonly problems: Remark[] = [];

  constructor(
    private readonly document: Document,
    private readonly lines: LineCounter,
  ) {}

  lineOf(node: unknown, otherwise = 1): number {
    const at = (node as Node | null | undefined)?.range?.[0];
    return at === undefined ? otherwise : this.lines.linePos(at).line;
  }

  refuse(node: unknown, message: string, line?: number): void {
    this.problems.push({
      line: this.lineOf(node, line),
      message,
      ...(isScalar(node) && { found: String(node.value) }),
    });
  }

  resolve(node: unknown): Node | null {
    if (!isAlias(node)) return node as Node | null;
    const target = node.resolve(this.document);
    if (!target) this.refuse(node, `There is no anchor &${node.source} above this alias.`);
    return target ?? null;
  }

  entries<Key extends string>(written: unknown, what: string, keys: readonly Key[]): Entries<Key> {
    const node = this.resolve(written);
    const found: Partial<Record<Key, Node | null>> = {};
    if (!isMap(node))
      this.refuse(
        node,
        `${what} must be keys with values: ${listed(keys.slice(0, 4))}. Put a colon and a space after each key.`,
      );
    for (const { key, value } of isMap(node) ? node.items.slice(0, MOST_KEYS) : []) {
      const name = keys.find((each) => each === keyOf(key));
      const typed = quote(isScalar(key) ? String(key.value) : '…');
      if (name && name in found) this.refuse(key, `${typed} is given twice. Keep one.`);
      else if (name) found[name] = this.resolve(value);
      else if (/:\S/.test(keyOf(key))) this.refuse(key, `${typed} needs a space after its colon.`);
      else
        this.refuse(
          key,
          `${what} has no key ${typed}. Did you mean ${closest(keyOf(key).slice(0, 30), keys)}?`,
        );
    }
    return { ...found, line: this.lineOf(written) };
  }

  items(node: Node | null | undefined, what: string, line: number): unknown[] {
    if (isSeq(node)) return node.items;
    this.refuse(
      node,
      node === undefined ? `${what} are missing.` : `${what} must be a list, with a dash before each.`,
      line,
    );
    return [];
  }

  cell(node: Node | null | undefined, line: number, isName = false): Cell {
    if (node && !isScalar(node))
      this.refuse(node, 'Found a list or keys where one value should be. If it is a name, put it in quotes.');
    const text = isScalar(node) ? String(node.value) : '';
    return { text: !isName && /^(?:null|~)$/.test(text) ? '' : text, line: this.lineOf(node, line) };
  }

  flag(node: Node | null | undefined, line: number): Cell {
    const cell = this.cell(node, line);
    if (!/^(?:true|yes|false|no|)$/i.test(cell.text))
      this.refuse(node, `Found ${quote(cell.text)} where true or false should be.`);
    return { ...cell, text: /^(?:true|yes)$/i.test(cell.text) ? 'true' : '' };
  }

  range(node: Node | null | undefined, line: number): Pick<MoveDraft, 'min' | 'max'> {
    if (isSeq(node) && node.items.length === 2) {
      const [min, max] = node.items;
      return { min: this.cell(this.resolve(min), line), max: this.cell(this.resolve(max), line) };
    }
    if (isSeq(node)) this.refuse(node, 'A range is two numbers, as in 3-6 or [3, 6], or just one.');
    const whole = this.cell(isSeq(node) ? null : node, line);
    const [, min = whole.text, max = whole.text] =
      /^(\S{1,20}?) ?(?:[-–—]|\.\.| to ) ?(\S{1,20})$/i.exec(whole.text.trim()) ?? [];
    return { min: { ...whole, text: min }, max: { ...whole, text: max } };
  }
}

function readMove(walker: Walker, node: unknown, origin: number): MoveDraft {
  const entries = walker.entries(node, 'A move', ['name', ...KINDS, 'cost', 'uses', ...BLOW_KEYS]);
  const { line } = entries;
  const kinds = KINDS.filter((kind) =>
    kind === 'parry' ? walker.flag(entries.parry, line).text : kind in entries,
  );
  const [kind = 'damage'] = kinds;
  if (kinds.length !== 1 && !walker.problems.some((problem) => (problem.line ?? 0) >= line))
    walker.refuse(
      node,
      `A move is one of damage, heal and parry, but this one is ${kinds.length > 0 ? listed(kinds) : 'none of them'}.`,
    );
  for (const key of kind === 'damage' ? [] : BLOW_KEYS.filter((each) => each in entries))
    walker.refuse(entries[key], `Only a move that deals damage can have ${quote(key)}.`, line);
  return {
    name: walker.cell(entries.name, line, true),
    kind: { text: kind, line },
    ...(kinds.length === 0
      ? { min: { text: '1', line }, max: { text: '1', line } }
      : walker.range(kind === 'parry' ? null : entries[kind], line)),
    cost: walker.cell(entries.cost, line),
    uses: walker.cell(entries.uses, line),
    chance: walker.cell(entries.chance, line),
    pierce: walker.flag(entries.pierce, line),
    drain: walker.cell(entries.drain, line),
    origin,
  };
}

function readChampion(walker: Walker, node: unknown): ChampionDraft {
  const { name, health, energy, portrait, moves, line } = walker.entries(node, 'A fighter', [
    'name',
    'health',
    'moves',
    'energy',
    'portrait',
  ]);
  const isMisspelt =
    moves === undefined && walker.problems.some(({ message }) => message.endsWith('mean moves?'));
  return {
    name: walker.cell(name, line, true),
    hp: walker.cell(health, line),
    energy: walker.cell(energy, line),
    portrait: walker.cell(portrait, line),
    moves: (isMisspelt ? [] : walker.items(moves, 'This fighter’s moves', line))
      .slice(0, MOST.moves + 1)
      .map((move, at) => readMove(walker, move, at)),
  };
}

function describeSyntax({ code, message }: YAMLError, line: string): string {
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line))
    return 'This line is indented with a tab. YAML needs spaces.';
  return code === 'MULTIPLE_DOCS'
    ? 'A file holds one arena. Remove this line and what follows.'
    : `This is not YAML: ${message}.`;
}

export function readArena({ text, stated, named }: Source): Parsed<ArenaDraft> {
  const hasKey = (key: string): boolean =>
    new RegExp(`(?:^|[\\s{,])["']?${key}["']?[ \\t]*:`, 'i').test(text);
  const isArena =
    (hasKey('fighters') || hasKey('moves')) && (hasKey('name') || [stated, named].includes('arena'));
  if (!isArena) return { problems: [], notices: [], draft: null, resemblance: 0 };
  const parsed = (problems: Remark[], draft: ArenaDraft | null = null): Parsed<ArenaDraft> => ({
    problems,
    notices: [],
    draft,
    resemblance: 1.5,
  });

  const lineCounter = new LineCounter();
  const document = parseDocument(unpasted(text), { ...YAML_OPTIONS, lineCounter });
  const [error] = document.errors;
  if (error) {
    const lines = text.split('\n');
    const { line } = lineCounter.linePos(error.pos[0]);
    const tabbed = lines.findIndex((each) => /^ *\t\s*[^\s#]/.test(each)) + 1;
    const at = tabbed > 0 && tabbed <= line + 1 ? tabbed : line;
    return parsed([{ line: at, message: describeSyntax(error, lines[at - 1] ?? '') }]);
  }

  const walker = new Walker(document, lineCounter);
  const { location, fighters, line } = walker.entries(document.contents, 'An arena', [
    'fighters',
    'location',
  ]);
  if (fighters === undefined && walker.problems.length > 0) return parsed(walker.problems);
  const [first, second, third] = walker.items(fighters, 'The fighters', line);
  if (isSeq(fighters) && (!second || third))
    walker.refuse(third ?? fighters, `An arena has two fighters, but this one has ${fighters.items.length}.`);
  if (!first || !second) return parsed(walker.problems);
  const draft: ArenaDraft = {
    game: 'arena',
    location: walker.cell(location, line),
    fighters: [readChampion(walker, first), readChampion(walker, second)],
  };
  // Through an alias, both fighters can meet the same fault.
  return parsed(
    [...new Map(walker.problems.map((each) => [`${each.line ?? 0} ${each.message}`, each])).values()],
    draft,
  );
}

/** Text pasted from a web page or a chat is indented with no-break spaces, and may still be in its code fence. */
export const unpasted = (text: string): string => text.replaceAll('\u00a0', ' ').replace(/^```.*/gm, '');
