import type { Bout } from '../scenario/scenario';

/** Something to tell the user about their file: a problem that refuses it, or a notice of an assumption. */
export interface Remark {
  /** Counted from 1; null when it is about the file as a whole. */
  readonly line: number | null;
  readonly message: string;
  /** The text on that line to mark. */
  readonly found?: string;
  /** The games that the user could state to settle it. */
  readonly offers?: readonly Bout['game'][];
}

/** What the stages of reading have to say, gathered as they go. */
export class Report {
  readonly problems: Remark[] = [];
  readonly notices: Remark[] = [];
  /** The file holds something that its draft does not, so saving the draft over it would lose that. */
  hasExtras = false;

  /** Refuses the file over text that has no place in the draft. */
  refuse(remark: Remark): void {
    this.problems.push(remark);
    this.hasExtras = true;
  }

  /** Reads on without some text, and says so. */
  skip(remark: Remark): void {
    this.notices.push(remark);
    this.hasExtras = true;
  }
}
