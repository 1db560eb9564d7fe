/** Who is in a class's download, told from the names of its entries. There is one reader for each course site. */

import { keysOf } from '../basics/records';
import { SOURCES } from '../grading/sources';

/** A student, or a group, as a download shows them. */
export interface Sender {
  readonly name: string;
  readonly id: string | null;
  readonly late: boolean;
  readonly site?: Site | undefined;
  /** The name under which the site takes their feedback back, in a zip. */
  readonly returnAs?: string | undefined;
  /** Text that sorts this hand-in among their others by time. */
  readonly date?: string | undefined;
  /**
   * The student's entries in the download, each with the name that they gave it. A folder that the site made has none.
   */
  readonly parts: readonly { readonly entry: string; readonly as: string }[];
  /** The entry whose text gives the student's full name. */
  readonly receipt?: string | undefined;
}

/** An entry that is part of no submission. */
export interface LeftOut {
  readonly entry: string;
  readonly reason: string;
}

export interface SenderList {
  readonly students: readonly Sender[];
  readonly leftOut: readonly LeftOut[];
}

/** What a site's name for an entry says. */
interface EntryName {
  readonly name: string;
  readonly id: string;
  readonly late?: boolean;
  readonly as: string;
  /** When the work was handed in, as text that sorts by time. Only some sites give that. */
  readonly date?: string | undefined;
  /** Canvas's id for the file. It gives no dates, but a later file has a higher id. */
  readonly fileId?: string | undefined;
  readonly isReceipt?: boolean;
  readonly returnAs?: string | undefined;
}

type SiteReader = (entry: string, all: readonly string[]) => EntryName | undefined;

/** okaforada_LATE_4411_90211_dice-1.h, or anon_Ab3xZ_90211_main.cpp. Canvas's numbers never start with 0. */
const canvas: SiteReader = (entry) => {
  const [, head = '', as = ''] =
    /^(.+?_[a-z\d]+)_(?:[1-9]\d{2,}_(.+)|(?:text|link)\.html)$/is.exec(entry) ?? [];
  const [, anonymous] = /^(?:late_)?anon_(?:late_)?([a-z\d]+)$/i.exec(head) ?? [];
  // Canvas shows feedback under the name of the student's own file, so that must be a kind which Riposte can write.
  const ofFile = (file: string): Pick<EntryName, 'returnAs' | 'fileId'> => {
    const start = entry.slice(0, -file.length);
    const isWritable = SOURCES.isSource(file) || /\.(?:txt|zip)$/i.test(file);
    return {
      returnAs: isWritable ? start.replace(/_late_/i, '_') + file : undefined,
      fileId: /(\d+)_$/.exec(start)?.[1]?.padStart(20, '0'),
    };
  };
  if (anonymous) return { name: 'anon', id: anonymous, late: /(?:^|_)late_/i.test(head), as, ...ofFile(as) };
  const [, name, late, id, file = ''] =
    /^(.+?)_(LATE_|late_)?(0|[1-9]\d*)_(?:[1-9]\d{2,}_(.+)|(?:text|link)\.html)$/s.exec(entry) ?? [];
  return name && id ? { name, id, late: Boolean(late), as: file || entry, ...ofFile(file) } : undefined;
};

/** Ada Okafor_4411_assignsubmission_file_, which is a folder or has a file's name after it. */
const moodle: SiteReader = (entry) => {
  const [, name, id, as = ''] = /^(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)$/s.exec(entry) ?? [];
  return name && id
    ? { name, id, as, returnAs: `${name}_${id}_assignsubmission_file_/feedback.html` }
    : undefined;
};

const ATTEMPT = /^(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;

/** Duel_aokafor_attempt_2026-10-02-14-03-07_main.cpp. Title and id may both hold _, but all share the title. */
const blackboard: SiteReader = (entry, all) => {
  const [, head, date, as] = ATTEMPT.exec(entry) ?? [];
  if (!head) return undefined;
  const titles = Array.from(head.matchAll(/_/g), ({ index }) => head.slice(0, index + 1));
  const title = titles.findLast((each) =>
    all.every((other) => other.startsWith(each) || !ATTEMPT.test(other)),
  );
  const id = head.slice((title ?? titles.at(-1) ?? '').length);
  return { name: id, id, as: as ?? '', date, isReceipt: as === undefined };
};

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** "Oct 2, 2026 926 PM" or "2 October 2026 2126". Undefined in a language whose months are not known here. */
function brightspaceDate(typed: string): string | undefined {
  const [, monthAndDay = '', year, hour, minute, half] =
    /^(.+?),?\s(\d{4})\s(\d\d?)[_:.]?(\d\d)\s?(?:([ap])\.?m\.?)?$/i.exec(typed) ?? [];
  const month = MONTHS.findIndex((each) => monthAndDay.toLowerCase().includes(each));
  const day = /\d+/.exec(monthAndDay)?.[0];
  if (month < 0 || !day) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour;
  return [year, month, day, hours, minute].map((part) => String(part).padStart(4, '0')).join();
}

/** 4411-90210 - Ada Okafor - Oct 2, 2026 926 PM, which is a folder or has " - " and a file's name after it. */
const brightspace: SiteReader = (entry) => {
  const [, id, name, typed = '', file = ''] =
    /^(\d+)-\d+ - (.+?) - ((?:(?! - ).)*\b20\d\d\b.*?)(?: - (.+))?$/s.exec(entry) ?? [];
  const date = brightspaceDate(typed);
  const returnAs = `${file ? entry.slice(0, -` - ${file}`.length) : entry}/feedback.html`;
  // Attempts that cannot be put in order are all kept, each in a folder of its own.
  return name && id ? { name, id, date, returnAs, as: date ? file : `${typed}/${file}` } : undefined;
};

/** The sites, in the order in which they are tried: those whose names and sheets are the most distinctive come first. */
const READERS = { Moodle: moodle, Brightspace: brightspace, Blackboard: blackboard, Canvas: canvas };
export type Site = keyof typeof READERS;
export const SITES = keysOf(READERS);

/** What Canvas adds to a name that was sent before: -1, or a UUID. */
const RESENT = /-(?:\d+|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=(?:\.[\w+]+)+$)/;

type NamedEntry = EntryName & { readonly entry: string };

function senderOf(id: string, uploads: readonly NamedEntry[], site: Site): Sender {
  const files = uploads.filter(({ isReceipt }) => !isReceipt);
  // part-1.cpp and part-2.cpp are two files, so a name is shortened only where no other comes to the same.
  const nameOf = (as: string): string => {
    const short = as.replace(RESENT, '');
    return site === 'Canvas' && files.filter((file) => file.as.replace(RESENT, '') === short).length === 1
      ? short
      : as;
  };
  const returns = uploads.flatMap(({ returnAs }) => returnAs ?? []);
  return {
    name: uploads[0]?.name.normalize() ?? id,
    id,
    late: uploads.some(({ late }) => late),
    site,
    returnAs: returns.find(SOURCES.isSource) ?? returns[0],
    date: uploads
      .flatMap(({ date, fileId }) => date ?? fileId ?? [])
      .sort()
      .at(-1),
    parts: files.map(({ entry, as }) => ({ entry, as: nameOf(as) })),
    receipt: uploads.find(({ isReceipt }) => isReceipt)?.entry,
  };
}

const ownSender = (entry: string): Sender => ({
  name: entry,
  id: null,
  late: false,
  parts: [{ entry, as: entry }],
});

/** The download as one site would have made it. Undefined unless that fits most entries, with one name to each id. */
function readAs(
  site: Site,
  entries: readonly string[],
  folders: ReadonlySet<string>,
): SenderList | undefined {
  const byId = new Map<string, NamedEntry[]>();
  const strays: string[] = [];
  for (const entry of entries) {
    const upload = READERS[site](entry, entries);
    if (upload) byId.set(upload.id, [...(byId.get(upload.id) ?? []), { ...upload, entry }]);
    else strays.push(entry);
  }
  // Something that the teacher added may be a student's work, unless it cannot hold a program.
  const added = strays.filter(
    (entry) => folders.has(entry) || SOURCES.isZip(entry) || SOURCES.isSource(entry),
  );
  const hasOneName = (uploads: readonly NamedEntry[]): boolean =>
    new Set(uploads.map(({ name }) => name.normalize())).size === 1;
  if (entries.length - strays.length <= added.length || ![...byId.values()].every(hasOneName))
    return undefined;

  const leftOut = strays
    .filter((entry) => !added.includes(entry))
    .map((entry) => ({ entry, reason: 'It has no student’s name, and is no program.' }));
  const students = Array.from(byId, ([id, uploads]) => {
    const latest = uploads.flatMap(({ date }) => date ?? []).sort();
    const isLatest = ({ date }: NamedEntry): boolean => date === undefined || date === latest.at(-1);
    for (const { entry } of uploads.filter((each) => !isLatest(each)))
      leftOut.push({ entry, reason: 'A later attempt counts.' });
    return senderOf(id, uploads.filter(isLatest), site);
  });
  return { students: [...students, ...added.map(ownSender)], leftOut };
}

/** Where no site's reading fits, each entry is one student's, under its own name. */
export function sendersIn(entries: readonly string[], folders: ReadonlySet<string> = new Set()): SenderList {
  const sorted = entries.toSorted(new Intl.Collator('en', { numeric: true }).compare);
  for (const site of SITES) {
    const list = readAs(site, sorted, folders);
    if (list) return list;
  }
  return { students: sorted.map(ownSender), leftOut: [] };
}

/** A receipt begins "Name: Ada Okafor (aokafor)". */
export function withReceipt(student: Sender, text: string): Sender {
  const [, name, id] = /^Name:[ \t]*(\S.*?)(?: \(([^\s()]+)\))?[ \t]*$/m.exec(text.slice(0, 1000)) ?? [];
  return { ...student, name: name ?? student.name, id: id ?? student.id };
}
