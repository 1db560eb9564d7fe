import * as v from 'valibot';
import { failure, type Failure } from '../basics/result';
import { gameOf, GAMES, type Draft, type Scenario } from '../games/table';
import type { Schema } from '../basics/schemas';
import { cellsIn, Inspector, type Fault } from '../text/cells';

export type Checked = { ok: true; scenario: Scenario } | (Failure & { faults: Fault[] });

export const draftOf = (scenario: Scenario): Draft => gameOf(scenario).format.draftOf(scenario);

/** The plain documented layout of a draft, legal or not. */
export const writeDraft = (draft: Draft): string => gameOf(draft).format.write(draft);

/** The one definition of a legal scenario, for files, the editor, records and requests alike. */
export function checkDraft(draft: Draft): Checked {
  const inspect = new Inspector();
  const scenario = gameOf(draft).format.check(draft, inspect);
  const doubts = cellsIn(draft).flatMap((cell) =>
    cell.doubt === undefined ? [] : { cell, message: cell.doubt },
  );
  const faults = [...doubts, ...inspect.faults.filter(({ cell }) => cell?.doubt === undefined)];
  return faults[0] ? { ...failure(faults[0].message), faults } : { ok: true, scenario };
}

const named = v.object({ game: v.picklist(GAMES) });

/** Data of a scenario's shape, legal or not. */
export const scenarioShape: Schema<Scenario> = v.lazy((data) =>
  v.is(named, data) ? gameOf(data).format.shape : v.never('It is of no known game.'),
);

/** Holds such data to the same rules as a file, and passes on the checked copy. */
export const scenarioSchema: Schema<Scenario> = v.pipe(
  scenarioShape,
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const checked = checkDraft(draftOf(dataset.value));
    if (checked.ok) return checked.scenario;
    addIssue({ message: checked.reason });
    return NEVER;
  }),
);
