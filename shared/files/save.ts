import { utf8fromString } from '@exodus/bytes/utf8.js';
import { failure, success, type Result } from '../basics/result';
import { gameOf, type Draft, type Scenario } from '../games/table';
import { cellsIn } from '../text/cells';
import { encode, type TextFormat } from '../text/decode';
import { lostLines } from '../text/loss';
import { removals, spliced } from '../text/revise';
import { parseText, type Hints } from './parse';
import { draftOf, writeDraft } from './scenario';

const UTF_8: TextFormat = { encoding: 'utf-8', hasMark: false, lineEnd: '\n' };

/** Fails unless the text, under this name, reads back as the scenario. */
function readsBack(text: string, scenario: Scenario, fileName: string, hints?: Hints): Result<string> {
  const reading = parseText(text, fileName, hints);
  if (!reading.ok) return failure(`The file would not read back. ${reading.reason}`);

  if (reading.scenario.game !== scenario.game) {
    const { title, input } = gameOf(scenario);
    const misread = gameOf(reading.scenario).title;
    return failure(
      `Under the name ${fileName}, this ${title} would be read as a ${misread}. Use a name such as ${input}.`,
    );
  }
  const isSame = writeDraft(draftOf(reading.scenario)) === writeDraft(draftOf(scenario));
  return isSame
    ? success(text)
    : failure('A name would be read back differently. Remove the punctuation from it.');
}

/** The bytes of a text that reads back as the scenario, saved the way that its file was. */
export function bytesToSave(
  { text, scenario }: { text: string; scenario: Scenario },
  fileName: string,
  hints: Hints,
  saving = UTF_8,
): Result<Uint8Array> {
  const checked = readsBack(text, scenario, fileName, hints);
  return checked.ok
    ? success(encode(text, saving) ?? utf8fromString(text.replaceAll('\n', saving.lineEnd)))
    : checked;
}

/** A file as it was read, which edits are made against. */
export interface Original {
  readonly name: string;
  readonly text: string;
  readonly draft: Draft;
  readonly hints: Hints;
  readonly encoding?: string;
}

/** A file may have more strays than one refusal lists, so this goes on until none is left. */
function withoutStrays(text: string, original: Original): string {
  const reading = parseText(text, original.name, original.hints);
  const strays = reading.ok
    ? []
    : reading.problems.flatMap(({ kind, place }) => (kind === 'stray' && place ? place : []));
  return strays.length > 0 ? withoutStrays(spliced(text, removals(text, strays)), original) : text;
}

/**
 * The text to save for an edited file: its own, with the edits made and without what would have it refused, or
 * the plain layout where even that would not read back. `lost` lists whatever else would go or change.
 */
export function planSave(
  original: Original,
  draft: Draft,
  scenario: Scenario,
): { text: string; lost: string[] | null } {
  const { name, hints, encoding = UTF_8.encoding } = original;
  const revised = withoutStrays(gameOf(draft).format.revise(original.text, original.draft, draft), original);
  const isRevised = readsBack(revised, scenario, name, hints).ok;
  const text = isRevised ? revised : writeDraft(draftOf(scenario));

  const before = { text: original.text, cells: cellsIn(parseText(original.text, name, hints).draft) };
  const after = { text, cells: cellsIn(parseText(text, name, isRevised ? hints : {}).draft) };
  const staying = new Set(cellsIn(draft).map(({ line }) => line));
  const lost = lostLines(
    before,
    after,
    new Set(before.cells.map(({ line }) => line).filter((line) => !staying.has(line))),
  );
  if (!isRevised && lost.length === 0 && writeDraft(original.draft) !== original.text)
    lost.push('Its spacing and layout');
  if (!encode(text, { ...UTF_8, encoding }))
    lost.push(`Its encoding: ${encoding} lacks a letter, so it would be UTF-8`);
  return { text, lost: lost.length > 0 ? lost : null };
}
