import type { Line } from './lines';

/** Something to tell the user about their file: a problem that refuses it, or a notice of an assumption. */
export interface Remark {
  /** Counted from 1; null when it is about the file as a whole. */
  readonly line: number | null;
  readonly message: string;
  /** The text on that line to mark. */
  readonly found?: string;
  /** The games that the user could state to settle it. */
  readonly offers?: readonly string[];
}

export interface Report {
  readonly problems: Remark[];
  readonly notices: Remark[];
}

/** For each value that a row must give, its column's title, or its place counted from 1. */
export type ColumnChoice = Readonly<Record<string, string>>;

/** A table's columns, for the user to choose among. */
export interface Columns {
  /** One for each column; empty where there is no header. */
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

/** What one grammar made of a file. With no problems and a legal draft, it has accepted it. */
export interface Parsed<D> extends Report {
  /** Null if so little was read that nothing more can be said. */
  readonly draft: D | null;
  /** How much the file looks like this game's, from 0 to 1. It only ever picks who explains a refusal. */
  readonly resemblance: number;
  readonly columns?: Columns;
}
