import { failure, success, type Attempt } from '../attempt';
import { gameOf, type Draft, type Scenario } from '../games';
import { cellsIn } from '../text/cells';
import { encode, type Saving } from '../text/decode';
import { leftovers, saysSomething } from '../text/revise';
import { parseText, type Hints } from './parse';
import { draftOf, writeDraft } from './scenario';

/** Fails unless the text, under this name, reads back as the scenario. */
function readsBack(text: string, scenario: Scenario, fileName: string, hints?: Hints): Attempt<string> {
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

/** The plain text to save under this name, once it is certain to read back as the same scenario. */
export const writeScenario = (scenario: Scenario, fileName: string): Attempt<string> =>
  readsBack(writeDraft(draftOf(scenario)), scenario, fileName);

/** The bytes of a text that reads back as the scenario, saved the way that its file was. */
export function bytesToSave(
  { text, scenario }: { text: string; scenario: Scenario },
  fileName: string,
  hints: Hints,
  saving: Saving = { encoding: 'utf-8', hasMark: false, lineEnd: '\n' },
): Attempt<Uint8Array> {
  const checked = readsBack(text, scenario, fileName, hints);
  return checked.ok ? success(encode(text, saving)) : checked;
}

/** A file as it was read, which edits are made against. */
export interface Original {
  readonly name: string;
  readonly text: string;
  readonly draft: Draft;
  readonly hints: Hints;
}

/**
 * The text to save for an edited file: the original with its values changed, if that reads back right.
 * Otherwise it is the plain layout, and `lost` lists the lines of the original that it would not keep.
 */
export function planSave(
  original: Original,
  draft: Draft,
  scenario: Scenario,
): { text: string; lost: string[] | null } {
  const revised = gameOf(draft).revise(original.text, original.draft, draft);
  if (readsBack(revised, scenario, original.name, original.hints).ok) return { text: revised, lost: null };
  const lost = leftovers(original.text, cellsIn(original.draft)).filter(saysSomething);
  return {
    text: writeDraft(draftOf(scenario)),
    lost: lost.map(({ line, text }) => `Line ${line}: ${text.slice(0, 80)}`),
  };
}
