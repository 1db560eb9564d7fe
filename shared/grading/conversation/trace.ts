/**
 * Tracing what a program prints back to its input file. Each name, ability and number in a probe file occurs once, so
 * a line can be reduced to a list of those, which says the same in any language.
 */

import { SIDES, type Side } from '../../basics/sides';
import type { DuelSkirmish } from '../../games/duel-skirmish/rules/scenario';
import { FROM_FILE, isHealthOf, NUMBER, shapeOf } from './probe-files';
import { LARGEST_COUNT } from './probes';

export interface Token {
  readonly kind: 'name' | 'ability' | 'health' | 'amount';
  /** The fighter whom the token belongs to. An amount belongs to neither. */
  readonly side: Side | undefined;
  readonly value: string | number;
  /** The text between the token before it, or the start of the line, and this one. */
  readonly gap: string;
}

const TOKEN = new RegExp(`[\\d.]+ ?%|${FROM_FILE}|${NUMBER}`, 'gi');

function tokenOf({ fighters }: DuelSkirmish, text: string): Omit<Token, 'gap'> | undefined {
  const number = Number(text.replace(',', ''));
  for (const side of SIDES) {
    for (const kind of ['name', 'ability'] as const)
      if (fighters[side][kind].toLowerCase() === text.toLowerCase())
        return { kind, side, value: fighters[side][kind] };
    if (isHealthOf(fighters[side], number)) return { kind: 'health', side, value: number };
  }
  return number > LARGEST_COUNT ? { kind: 'amount', side: undefined, value: number } : undefined;
}

export function traceOf(matchup: DuelSkirmish, line: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: text, index } of line.matchAll(TOKEN)) {
    const token = tokenOf(matchup, text);
    if (!token) continue;
    tokens.push({ ...token, gap: line.slice(end, index) });
    end = index + text.length;
  }
  return tokens;
}

export const ofKind = (kind: Token['kind'], tokens: readonly Token[]): Token[] =>
  tokens.filter((token) => token.kind === kind);

export const hasToken = (tokens: readonly Token[], kind: Token['kind'], side: Side): boolean =>
  tokens.some((token) => token.kind === kind && token.side === side);

/** A line's own words, without anything that came from the file. */
export const ownWordsOf = (line: string): string =>
  shapeOf(line)
    .replace(/@\w+ ?/g, '')
    .trim();

export const wordCount = (text: string): number => text.match(/\p{L}+/gu)?.length ?? 0;

/** A line's tokens, parted wherever a sentence or a cell of a table ends. */
export function sentencesOf(tokens: readonly Token[]): Token[][] {
  const sentences: Token[][] = [[]];
  for (const token of tokens) {
    if (/[.!?](?:\s|$)|[|│║]/.test(token.gap)) sentences.push([]);
    sentences.at(-1)?.push(token);
  }
  return sentences;
}
