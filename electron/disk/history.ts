import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { failure, LIMITS, success, type Result } from '#engine/basics';
import type { Turn } from '#engine/games';
import {
  parseRecord,
  RECORD_ID,
  summariseRecord,
  writeRecord,
  writeTurns,
  type BattleRecord,
  type BattleSummary,
} from '#engine/storage';
import { digestOf } from './digest';
import { tryDisk } from './errors';
import { fingerprintOf } from './fingerprint';
import { flushSoon } from './flush';
import { readUpTo } from './read-file';
import { replaceFile } from './replace-file';

export const RECORD_EXTENSION = '.riposte';

/** Ids sort by date, so History can be paged from the names of its files alone. */
export const idFor = ({ header }: BattleRecord, suffix = randomBytes(4).toString('hex')): string =>
  `${new Date(header.startedAt).toISOString().replace(/\D/g, '')}-${suffix}`;

/** A record without what belongs to one machine: its paths and its dice. */
export const portable = ({ header, battle }: BattleRecord): BattleRecord => ({
  header: { ...header, local: undefined },
  battle,
});

/** The folder of battle records, one file each. */
export class History {
  private readonly summaries = new Map<string, { fingerprint: unknown; summary: Result<BattleSummary> }>();

  constructor(private readonly folder: string) {}

  /** The battles' ids, newest first. */
  ids(): string[] {
    const names = tryDisk(() => readdirSync(this.folder));
    return (names.ok ? names.value : [])
      .filter((name) => name.endsWith(RECORD_EXTENSION))
      .map((name) => name.slice(0, -RECORD_EXTENSION.length))
      .filter((id) => RECORD_ID.test(id))
      .sort()
      .reverse();
  }

  read(id: string): Result<BattleRecord> {
    return this.open(id, parseRecord);
  }

  summary(id: string): Result<BattleSummary> {
    const stamp = tryDisk(() => fingerprintOf(this.pathOf(id)));
    const fingerprint = stamp.ok && stamp.value;
    const known = this.summaries.get(id);
    if (fingerprint && known?.fingerprint === fingerprint) return known.summary;
    const summary = this.open(id, summariseRecord);
    this.summaries.set(id, { fingerprint, summary });
    return summary;
  }

  write(id: string, record: BattleRecord): Result<void> {
    return replaceFile(this.pathOf(id), writeRecord(record));
  }

  /** Fails if the record has gone, since a move without its header would be no record at all. */
  append(id: string, turns: readonly Turn[]): Result<void> {
    if (!existsSync(this.pathOf(id))) return failure('The record has gone.');
    return tryDisk(() => {
      appendFileSync(this.pathOf(id), writeTurns(turns));
      flushSoon(this.pathOf(id));
    });
  }

  delete(id: string): Result<void> {
    return tryDisk(() => {
      rmSync(this.pathOf(id), { force: true });
    });
  }

  export(record: BattleRecord, path: string): Result<void> {
    const text = writeRecord(portable(record));
    if (Buffer.byteLength(text) > LIMITS.recordBytes)
      return failure('The battle is too long for a 16 MiB file.');
    return replaceFile(path, text);
  }

  /** Copies an exported battle in and gives its id. Opening the same file again finds the same copy. */
  import(path: string): Result<string> {
    const bytes = readUpTo(path, LIMITS.recordBytes);
    if (!bytes.ok) return bytes;
    if (bytes.value.length > LIMITS.recordBytes)
      return failure('It is larger than 16 MiB, the most that Riposte reads.');
    const parsed = parseRecord(bytes.value.toString());
    if (!parsed.ok) return parsed;

    const record = portable(parsed.value);
    let id = idFor(record, digestOf(bytes.value).slice(0, 8));
    if (existsSync(this.pathOf(id))) {
      const copy = this.summary(id);
      if (copy.ok && copy.value.moves === record.battle.turns.length) return success(id);
      id = idFor(record); // The earlier copy has been played on since, so this import gets a new id.
    }
    const written = this.write(id, record);
    return written.ok ? success(id) : written;
  }

  private open<T>(id: string, parse: (text: string) => Result<T>): Result<T> {
    const text = tryDisk(() => readFileSync(this.pathOf(id), 'utf8'));
    const parsed = text.ok ? parse(text.value) : text;
    return parsed.ok
      ? parsed
      : failure(`The record ${id}${RECORD_EXTENSION} cannot be opened. ${parsed.reason}`);
  }

  private pathOf(id: string): string {
    return join(this.folder, id + RECORD_EXTENSION);
  }
}
