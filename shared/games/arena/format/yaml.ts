/** An arena's text as a YAML document: its nodes, their places, and what is wrong with its syntax. */

import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  parseDocument,
  type Document,
  type Pair,
} from 'yaml';
import type { TextRange } from '../../../text/cells';
import type { Remark } from '../../../text/report';

/** Every value stays the text that was typed, so that a fighter may be called No or 007. */
export const YAML_OPTIONS = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false } as const;

const MOST_KEYS = 60;

/** Text pasted from a web page or a chat is indented with no-break spaces, and may still be in its code fence. */
export const unpasted = (text: string): string => text.replaceAll('\u00a0', ' ').replace(/^```/gm, '#  ');

/** The words that designers type for a key that we have. Saving leaves them as they are. */
const SYNONYMS = new Map(
  Object.entries({
    health: ['hp', 'life', 'maxlife', 'maxhp', 'maxhealth'],
    armor: ['armour'],
    mana: ['mp', 'maxmp', 'maxmana'],
    regen: ['manaregen', 'mpregen'],
    speed: ['spd'],
    dodge: ['evasion', 'evade'],
    damage: ['dmg'],
    chance: ['accuracy', 'hitchance'],
    crit: ['critical', 'critchance'],
    cost: ['manacost', 'mpcost', 'energycost'],
    turns: ['duration'],
    uses: ['pp', 'charges'],
  }).flatMap(([key, words]) => words.map((word) => [word, key] as const)),
);

export function plainKey(text: string): string {
  const typed = text.trim().toLowerCase();
  return SYNONYMS.get(typed.replace(/[ _-]/g, '')) ?? typed;
}

/** `keys` are those that the pair's map may have. On a move, mana is what it costs. */
export function keyOf(pair: Pair, keys: readonly string[] = []): string {
  const key = plainKey(isScalar(pair.key) ? String(pair.key.value) : '');
  return key === 'mana' && keys.includes('cost') ? 'cost' : key;
}

/** Where a node or a pair stands, without the comments and line ends after it. */
export function placeOf(part: unknown): TextRange {
  if (isPair(part)) return { from: placeOf(part.key).from, to: placeOf(part.value ?? part.key).to };
  const [from = 0, to = 0] = (isNode(part) && part.range) || [];
  return { from, to: isCollection(part) && !part.flow ? placeOf(part.items.at(-1)).to : to };
}

export class Yaml {
  readonly document: Document;
  private readonly lineEnds: number[] = [];

  constructor(readonly text: string) {
    // The parser is slow over many lines of nothing. As one line of spaces they keep every offset.
    const brief = unpasted(text).replace(
      /^(?:[ \t]*(?:#.*)?\n){20,500}/gm,
      (run) => `${' '.repeat(run.length - 1)}\n`,
    );
    this.document = parseDocument(brief, YAML_OPTIONS);
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineEnds.push(at);
  }

  lineAt(offset: number): number {
    return this.lineEnds.findIndex((end) => end >= offset) + 1 || this.lineEnds.length + 1;
  }

  /** Undefined for an alias with no anchor. */
  resolve(node: unknown): unknown {
    return isAlias(node) ? node.resolve(this.document) : node;
  }

  /** A map's own pairs, then those that `<<` lends it. The count is capped, so that aliases cannot multiply it. */
  pairsOf(node: unknown): Pair[] {
    const pairs: Pair[] = [];
    const maps = [node];
    for (let at = 0; at < Math.min(maps.length, MOST_KEYS); at++) {
      const map = this.resolve(maps[at]);
      const earlier = new Set(pairs.map((pair) => keyOf(pair)));
      for (const pair of isMap(map) ? map.items.slice(0, MOST_KEYS) : []) {
        const lender = keyOf(pair) === '<<' && this.resolve(pair.value);
        if (isCollection(lender)) maps.push(...(isSeq(lender) ? lender.items.slice(0, MOST_KEYS) : [lender]));
        else if (!earlier.has(keyOf(pair))) pairs.push(pair);
      }
    }
    return pairs;
  }

  /** The first fault of syntax. The parser stumbles at or just after a typo, so the lines there are searched for one. */
  syntaxProblem(): Remark | undefined {
    const [error] = this.document.errors;
    if (!error) return undefined;
    const line = this.lineAt(error.pos[0]);
    const lines = unpasted(this.text)
      .split('\n', line + 1)
      .map((each) => each.replace(/"(?:[^"\\]|\\.)*"|(?:^|\s)#.*/g, ''));
    for (const [typo, message] of TYPOS) {
      const at = lines.findIndex((each, index) => (index >= line - 2 || typo === TAB) && typo.test(each));
      if (at >= 0) return { kind: 'syntax', line: at + 1, message, found: typo.exec(String(lines[at]))?.[1] };
    }
    const message =
      error.code === 'MULTIPLE_DOCS'
        ? 'A file holds one arena. Remove this line and what follows.'
        : `This is not YAML: ${error.message}.`;
    return { kind: 'syntax', line, message };
  }
}

export const CURLY = 'YAML and JSON do not know curly quotes. Type straight ones (") in their place.';
export const NO_SPACE = 'A key needs a space after its colon, as in health: 40.';
export const COLON = 'A name with a colon in it must be in quotes, as in name: "Ada: the Bold".';

const TAB = /^ *\t\s*\S/;
const TYPOS: [RegExp, string][] = [
  [TAB, 'This line is indented with a tab. YAML needs spaces.'],
  [/(?:^|[:{,-])\s*([“‘„”])/, CURLY],
  [/^[\s-]*([a-z]+:[^\s:]+)(?:\s[^:]*)?$/i, NO_SPACE],
  [/\b(?:name|location|portrait): +([^,:'{}]*:)(?:\s|$)/i, COLON],
];
