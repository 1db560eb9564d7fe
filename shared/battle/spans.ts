/** Narration is tagged spans. The results file joins them, and the window styles them. */

export interface Span {
  readonly text: string;
  /** An `amount` is what a move dealt or healed; a `score` repeats the healths; `decoration` only rules the page. */
  readonly tag: 'words' | 'name' | 'number' | 'amount' | 'score' | 'decoration';
}

export type Sentence = readonly Span[];

export const words = (text: string): Span => ({ text, tag: 'words' });
export const amount = (value: number): Span => ({ text: String(value), tag: 'amount' });
export const decoration = (text: string): Span => ({ text, tag: 'decoration' });

/** A template tag. A string put into it is a name from the user's file, and a number is a number. */
export function say(parts: TemplateStringsArray, ...values: (string | number | Span)[]): Sentence {
  const spanOf = (value: string | number | Span): Span =>
    typeof value === 'object'
      ? value
      : { text: String(value), tag: typeof value === 'string' ? 'name' : 'number' };
  return parts.flatMap((part, index) => {
    const value = values[index];
    return [...(part ? [words(part)] : []), ...(value === undefined ? [] : [spanOf(value)])];
  });
}

export const plainText = (sentence: Sentence): string => sentence.map(({ text }) => text).join('');
