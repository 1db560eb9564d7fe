export {
  draftOfFighter,
  draftOfMove,
  fittingTerms,
  typedAmount,
  type FighterDraft,
  type MoveDraft,
} from './format/draft';
export { pairFrom } from './rules/cast';
export { describeTerms } from './rules/describe';
export { blow } from './rules/moves';
export { describeEffect } from './rules/narration';
export { barOn } from './rules/position';
export { preview } from './rules/preview';
export type { Happening } from './rules/resolve';
export { moveOf, recount } from './rules/rules';
export type { ArenaMove } from './rules/scenario';
export { EFFECT_KINDS, MOST as ARENA_LIMITS, TERMS, type EffectKind, type TermKey } from './rules/terms';
export { listTerms } from './rules/describe';
