/** The editor's unsaved work, kept against a crash. */

import * as v from 'valibot';
import { gameOf, GAMES, type Draft } from '../games/table';
import type { Original } from '../files/save';
import { draftOf } from '../files/scenario';
import { count, maybe, orElse, type Schema } from '../basics/schemas';
import { isCell } from '../text/cells';
import { columnChoiceSchema } from './settings';
import { fileKind, parseJson, type StoredFormat } from './versioned';

// Version 2 only adds terms, which an older Riposte would drop without a word.
const FORMAT: StoredFormat = { name: 'riposte-unsaved', migrations: [(unsaved) => unsaved] };

const textOrNone = orElse(v.nullable(v.string()), null);

const unsavedSchema = v.object({
  /** The file that the work came from, and the SHA-256 of its content then. */
  file: orElse(v.nullable(v.object({ path: v.string(), digest: textOrNone })), null),
  /** An `EditorWork` as JSON, or null if there is none. */
  work: textOrNone,
});

interface EditorWork {
  readonly draft: Draft;
  readonly source: {
    readonly name: string | null;

    /** The file as it was read: null if there is no file, and undefined if this field was damaged. */
    readonly original?: Original | null;
    readonly savedText: string;
  };
}

const CELL = {
  text: orElse(v.string(), ''),
  line: maybe(count),
  from: maybe(count),
  to: maybe(count),
  doubt: maybe(v.string()),
};

/** A schema for a draft of the same shape as `model`. Any part that makes no sense is left blank. */
function shapeOf(model: unknown): Schema<unknown> {
  if (typeof model !== 'object' || !model) return v.literal(String(model));
  if (Array.isArray(model)) {
    const item = shapeOf(model[0]);
    return v.fallback(v.array(item), () => model.map(() => v.parse(item, {})));
  }
  const parts = Object.entries(model).map(([key, part]) => [key, shapeOf(part)] as const);
  const shape = v.looseObject(isCell(model) ? CELL : Object.fromEntries(parts));
  return v.fallback(shape, () => v.parse(shape, {}));
}

const named = v.looseObject({ game: v.picklist(GAMES) });

const draftSchema: Schema<Draft> = v.pipe(
  named,
  v.transform((stored) => v.parse(shapeOf(draftOf(gameOf(stored).samples.blank)), stored)),
  v.custom<Draft>((draft) => v.is(named, draft)),
);

const originalSchema = v.object({
  name: orElse(v.string(), ''),
  text: v.string(),
  draft: draftSchema,
  encoding: maybe(v.string()),
  hints: orElse(v.object({ game: maybe(v.picklist(GAMES)), columns: maybe(columnChoiceSchema) }), {}),
});

const sourceSchema = v.object({
  name: textOrNone,
  original: maybe(v.nullable(originalSchema)),
  savedText: orElse(v.string(), ''),
});

const workSchema: Schema<EditorWork> = v.object({
  draft: draftSchema,
  source: orElse(sourceSchema, v.parse(sourceSchema, {})),
});

export const UNSAVED = {
  ...fileKind('unsaved changes', FORMAT, unsavedSchema, { file: null, work: null }),
  parseWork: (text: string): EditorWork | null =>
    v.parse(orElse(v.nullable(workSchema), null), parseJson(text)),
};
