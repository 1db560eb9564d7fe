export { parseText, type Hints } from './parse';
export { readScenario, refusal, type Reading } from './read';
export { bytesToSave, planSave, type Original } from './save';
export { checkDraft, draftOf, writeDraft } from './scenario';
