/** Who is in a class's download, told from the names of its entries. There is one reader for each course site. */

import { SOURCES } from './sources';

export interface Student {
  readonly name: string;
  readonly id: string | null;
  readonly late: boolean;
  /** Their entries, each with the name that they gave it. A folder that the site made has none. */
  readonly parts: readonly { readonly entry: string; readonly as: string }[];
  /** An entry whose text has their full name. */
  readonly receipt?: string | undefined;
}

/** One entry. Of a student's entries that are versions `of` the same thing, those with the latest `sent` count. */
interface Sent {
  readonly name: string;
  readonly id: string;
  readonly late?: boolean;
  readonly as: string;
  readonly of?: string;
  readonly sent?: string;
  readonly isReceipt?: boolean;
}

type Reader = (entry: string, all: readonly string[]) => Sent | undefined;

/** okaforada_LATE_4411_90211_dice-1.h, where -1 was added to a name sent before. */
const canvas: Reader = (entry) => {
  const [, name, late, id, upload = '', file = ''] =
    /^(.+?)_(LATE_|late_)?(\d+)_(?:(\d{3,})_(.+)|(?:text|link)\.html)$/s.exec(entry) ?? [];
  const as = file.replace(/-\d+((?:\.[\w+]+)+)$/, '$1');
  return name && id
    ? { name, id, late: Boolean(late), as, of: SOURCES.isZip(as) ? '.zip' : as, sent: upload.padStart(20) }
    : undefined;
};

/** Ada Okafor_4411_assignsubmission_file_, which is a folder or has a file's name after it. */
const moodle: Reader = (entry) => {
  const [, name, id, as = ''] = /^(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)$/s.exec(entry) ?? [];
  return name && id ? { name, id, as } : undefined;
};

const ATTEMPT = /^(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;

/** Duel_aokafor_attempt_2026-10-02-14-03-07_main.cpp. Title and id may both hold _, but all share the title. */
const blackboard: Reader = (entry, all) => {
  const [, head, sent, as] = ATTEMPT.exec(entry) ?? [];
  if (!head) return undefined;
  const titles = Array.from(head.matchAll(/_/g), ({ index }) => head.slice(0, index + 1));
  const title = titles.findLast((each) =>
    all.every((other) => other.startsWith(each) || !ATTEMPT.test(other)),
  );
  const id = head.slice((title ?? titles.at(-1) ?? '').length);
  return { name: id, id, as: as ?? '', sent, isReceipt: as === undefined };
};

function studentOf(id: string, entries: readonly (Sent & { entry: string })[]): Student {
  const latest = new Map<Sent['of'], string>();
  for (const { of, sent = '' } of entries) if (sent >= (latest.get(of) ?? '')) latest.set(of, sent);
  const counted = entries.filter(({ of, sent = '' }) => sent === latest.get(of));
  return {
    name: entries[0]?.name.normalize() ?? id,
    id,
    late: counted.some(({ late }) => late),
    parts: counted.filter(({ isReceipt }) => !isReceipt).map(({ entry, as }) => ({ entry, as })),
    receipt: entries.findLast(({ isReceipt }) => isReceipt)?.entry,
  };
}

/** A site's reader serves if it knows most of the entries. Any other entry is one student's, under its own name. */
export function studentsIn(entries: readonly string[]): Student[] {
  const sorted = entries.toSorted(new Intl.Collator('en', { numeric: true }).compare);
  const read = [blackboard, moodle, canvas]
    .map((reader) => sorted.map((entry) => reader(entry, sorted)))
    .find((all) => all.filter(Boolean).length * 2 >= all.length);
  const byId = new Map<string, (Sent & { entry: string })[]>();
  const others: Student[] = [];
  for (const [at, entry] of sorted.entries()) {
    const sent = read?.[at];
    if (sent) (byId.get(sent.id) ?? byId.set(sent.id, []).get(sent.id))?.push({ ...sent, entry });
    else others.push({ name: entry, id: null, late: false, parts: [{ entry, as: entry }] });
  }
  return [...Array.from(byId, ([id, own]) => studentOf(id, own)), ...others];
}

/** A receipt begins "Name: Ada Okafor (aokafor)". */
export function withReceipt(student: Student, text: string): Student {
  const [, name, id] = /^Name:[ \t]*(\S.*?)(?: \(([^\s()]+)\))?[ \t]*$/m.exec(text.slice(0, 1000)) ?? [];
  return { ...student, name: name ?? student.name, id: id ?? student.id };
}
