import type { Result } from '../basics/result';
import { LIMITS } from '../basics/limits';
import { readName, readNumber, readWord } from './values';

/** A part of a file's text: the first offset in it, and the first after it. */
export interface TextRange {
  readonly from: number;
  readonly to: number;
}

/** One value as it was typed. It may be empty or wrong; checking says so. Its place takes in its quotes. A draft is a tree of these. */
export interface Cell extends Partial<TextRange> {
  text: string;
  /** The line where it stands, or should have stood, in the file that it was read from. */
  readonly line?: number;
  /** Why this is only a guess at what the file meant. It is a fault until the user settles it. */
  doubt?: string;
}

export type Cells<T> = Record<keyof T, Cell>;

export const hasPlace = (cell: Cell): cell is Cell & TextRange =>
  cell.from !== undefined && cell.to !== undefined;

export const isBlank = (cell: Cell): boolean => cell.text.trim() === '';

export const cellFor = (value: string | number = ''): Cell => ({ text: String(value) });

export const isCell = (part: unknown): part is Cell =>
  typeof part === 'object' && part !== null && 'text' in part;

/** Every cell of a draft, or of a part of one. */
export function cellsIn(part: unknown, found: Cell[] = []): Cell[] {
  if (typeof part !== 'object' || part === null) return found;
  if (isCell(part)) found.push(part);
  else for (const child of Object.values(part)) cellsIn(child, found);
  return found;
}

export interface Fault {
  /** The cell at fault, or null when it is the draft as a whole. */
  readonly cell: Cell | null;
  readonly message: string;
}

/** Collects every fault of a draft. A faulty cell yields a stand-in, so that checking can go on. */
export class Inspector {
  readonly faults: Fault[] = [];

  report(cell: Cell | null, message: string): void {
    this.faults.push({ cell, message });
  }

  number(cell: Cell, subject: string, least: number, most: number = LIMITS.number): number {
    return this.take(cell, readNumber(cell.text, subject, least, most), NaN);
  }

  name(cell: Cell, subject: string): string {
    return this.take(cell, readName(cell.text, subject), '');
  }

  word(cell: Cell, subject: string): string {
    return this.take(cell, readWord(cell.text, subject), '');
  }

  take<T>(cell: Cell, read: Result<T>, standIn: T): T {
    if (!read.ok) this.report(cell, read.reason);
    return read.ok ? read.value : standIn;
  }
}
