import { createHash, randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  failure,
  LIMITS,
  parseRecord,
  writeMove,
  writeRecord,
  type Attempt,
  type BattleRecord,
  type Move,
} from '#engine';
import { tryDisk } from './errors';
import { readUpTo } from './read-file';
import { replaceFile } from './replace-file';

export const RECORD_EXTENSION = '.riposte';

/** Ids sort by date, so History can be paged from the names of its files alone. */
const idFor = ({ header }: BattleRecord, suffix = randomBytes(4).toString('hex')): string =>
  `${new Date(header.startedAt).toISOString().replace(/\D/g, '')}-${suffix}`;

/** A record without what belongs to one machine: its paths and its dice. */
const portable = ({ header, battle }: BattleRecord): BattleRecord => ({
  header: { ...header, local: undefined },
  battle,
});

/** The folder of battle records, one file each. */
export class History {
  constructor(private readonly folder: string) {}

  newId(record: BattleRecord): string {
    return idFor(record);
  }

  /** Newest first. */
  ids(): string[] {
    const names = tryDisk(() => readdirSync(this.folder));
    return (names.ok ? names.value : [])
      .filter((name) => /^[\w-]{1,80}\.riposte$/.test(name))
      .map((name) => name.slice(0, -RECORD_EXTENSION.length))
      .sort()
      .reverse();
  }

  read(id: string): Attempt<BattleRecord> {
    const text = tryDisk(() => readFileSync(this.pathOf(id), 'utf8'));
    const record = text.ok ? parseRecord(text.value) : text;
    return record.ok
      ? record
      : failure(`The record ${id}${RECORD_EXTENSION} cannot be opened. ${record.reason}`);
  }

  write(id: string, record: BattleRecord): Attempt<void> {
    return replaceFile(this.pathOf(id), writeRecord(record));
  }

  /** Fails if the record has gone, since a move without its header would be no record at all. */
  append(id: string, move: Move): Attempt<void> {
    if (!existsSync(this.pathOf(id))) return failure('The record has gone.');
    return tryDisk(() => {
      appendFileSync(this.pathOf(id), writeMove(move));
    });
  }

  delete(id: string): Attempt<null> {
    return tryDisk(() => {
      rmSync(this.pathOf(id), { force: true });
      return null;
    });
  }

  export(record: BattleRecord, path: string): Attempt<void> {
    const text = writeRecord(portable(record));
    if (Buffer.byteLength(text) > LIMITS.recordBytes)
      return failure('The battle is too long for a 16 MiB file.');
    return replaceFile(path, text);
  }

  /** Copies an exported battle in and gives its id. Opening the same file again finds the same copy. */
  import(path: string): Attempt<string> {
    const bytes = readUpTo(path, LIMITS.recordBytes);
    if (!bytes.ok) return bytes;
    if (bytes.value.length > LIMITS.recordBytes)
      return failure('It is larger than 16 MiB, the most that Riposte reads.');
    const parsed = parseRecord(bytes.value.toString());
    if (!parsed.ok) return parsed;

    const record = portable(parsed.value);
    let id = idFor(record, createHash('sha256').update(bytes.value).digest('hex').slice(0, 8));
    if (existsSync(this.pathOf(id))) {
      const copy = this.read(id);
      if (copy.ok && copy.value.battle.turns.length === record.battle.turns.length)
        return { ok: true, value: id };
      id = idFor(record); // That copy has been played on since.
    }
    const written = this.write(id, record);
    return written.ok ? { ok: true, value: id } : written;
  }

  private pathOf(id: string): string {
    return join(this.folder, id + RECORD_EXTENSION);
  }
}
