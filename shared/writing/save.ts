import { utf8fromString } from '@exodus/bytes/utf8.js';
import { readScenario } from '../reading/read';
import { draftOf } from '../scenario/draft';
import { GAME_INFO, type Scenario } from '../scenario/scenario';
import { failure, type Attempt } from '../attempt';
import { writeDraft } from './write';

/** The text to save under this name, once it is certain to read back as the same scenario. */
export function writeScenario(scenario: Scenario, fileName: string): Attempt<string> {
  const text = writeDraft(draftOf(scenario));
  const reading = readScenario(utf8fromString(text), fileName);
  if (!reading.ok) return failure(`The file would not read back. ${reading.problems[0]?.message ?? ''}`);

  if (reading.scenario.game !== scenario.game) {
    const { title, input } = GAME_INFO[scenario.game];
    const misread = GAME_INFO[reading.scenario.game].title;
    return failure(
      `Under the name ${fileName}, this ${title} would be read as a ${misread}. Use a name such as ${input}.`,
    );
  }
  if (writeDraft(draftOf(reading.scenario)) !== text) {
    return failure('A name would be read back differently. Remove the punctuation from it.');
  }
  return { ok: true, value: text };
}
