import { bytesToSave, draftOf, writeDraft } from '#engine/files';
import type { Scenario } from '#engine/games';

/** The text that the editor would save for a new scenario under this name, or its refusal. */
export function writeScenario(scenario: Scenario, fileName: string) {
  const saved = bytesToSave({ text: writeDraft(draftOf(scenario)), scenario }, fileName, {});
  return saved.ok ? { ...saved, value: Buffer.from(saved.value).toString() } : saved;
}
