/** What the Arena's own screens need of it. */

export { writeAmount } from './amount';
export { pairFrom } from './cast';
export { listTerms } from './describe';
export { draftOfChampion, draftOfMove, fittingTerms, typedAmount } from './draft';
export { blow } from './moves';
export { describeEffect } from './narration';
export { barOn } from './position';
export { preview } from './preview';
export { moveOf, recount } from './rules';
export { EFFECT_KINDS, TERMS } from './terms';

export type { ChampionDraft, MoveDraft } from './draft';
export type { Happening } from './resolve';
export type { EffectKind, TermKey } from './terms';
