import type { Cell, TextRange } from './cells';
import type { Line } from './lines';

/** Something to tell the user about their file: a problem that refuses it, or a notice of an assumption. */
export interface Remark {
  /**
   * A problem is with the `file` as a whole, its `syntax`, the `layout` of a line, its `columns`, a `value`, or
   * something `stray` that has only to be taken out. A notice is of a line `skipped`, a `comment`, or something `assumed`.
   */
  readonly kind:
    'file' | 'syntax' | 'layout' | 'columns' | 'value' | 'stray' | 'skipped' | 'comment' | 'assumed';
  /** The line, counted from 1, or null for a remark on the whole file. */
  readonly line: number | null;
  readonly message: string;
  /** The text on that line to mark. */
  readonly found?: string;
  readonly place?: TextRange;
  /** The games that the user could state to settle it. */
  readonly offers?: readonly string[];
}

export const remarkOn = (kind: Remark['kind'], { line, text, from, to }: Cell, message: string): Remark => ({
  kind,
  line: line ?? null,
  message,
  ...(text && { found: text }),
  ...(from !== undefined && to !== undefined && { place: { from, to } }),
});

export interface Report {
  readonly problems: Remark[];
  readonly notices: Remark[];
}

/** For each value that a row must give, its column's title, or its place counted from 1. */
export type ColumnChoice = Readonly<Record<string, string>>;

/** A table's columns, for the user to choose among. */
export interface Columns {
  /** A title for each column, which is empty where there is no header. */
  readonly titles: readonly string[];
  /** The first few rows. */
  readonly preview: readonly (readonly string[])[];
  /** What a row must give, and the column that gives it, counted from 0, or null while that is not known. */
  readonly roles: readonly { readonly key: string; readonly label: string; readonly column: number | null }[];
}

/** A file's text, and what is known apart from it. */
export interface Source {
  readonly text: string;
  readonly lines: readonly Line[];
  /** The game that the user said it is, which settles it. */
  readonly stated: string | undefined;
  /** The game that the file's name suggests. */
  readonly named: string | undefined;
  readonly columns: ColumnChoice | undefined;
}

/**
 * Why a format takes a file for its own, the surest reason first: the file has its `keys`, or `titles` that name its
 * columns, or its whole `layout`, or just `rows` of the right shape. No two formats give the same reason.
 */
export const CLAIMS = ['keys', 'titles', 'layout', 'rows'] as const;

/** What a format made of a file that it claims. With no problems and a legal draft, it has accepted it. */
export interface Parsed<D> extends Report {
  readonly claim: (typeof CLAIMS)[number];
  /** Null if so little was read that nothing more can be said. */
  readonly draft: D | null;
  readonly columns?: Columns;
}

export const refusedFor = (claim: Parsed<never>['claim'], problem: Remark): Parsed<never> => ({
  claim,
  problems: [problem],
  notices: [],
  draft: null,
});
