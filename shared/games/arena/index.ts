export {
  draftOfFighter,
  draftOfMove,
  fittingTerms,
  typedAmount,
  idleAffinities,
  type FighterDraft,
  type MoveDraft,
} from './format/draft';
export { plainKey } from './format/yaml';
export { pairFrom } from './rules/cast';
export { listTerms } from './rules/describe';
export { blow } from './rules/moves';
export { describeEffect, sizeOf } from './rules/narration';
export { asIfToMove, barOn, energyAfter } from './rules/position';
export { blowsToFinish, finishing, preview } from './rules/preview';
export type { Consequence, Resolution } from './rules/resolve';
export { moveOf, phaseMissed, resolutionOf, scriptAt } from './rules/rules';
export { isInPhase, isScripted, type ArenaFighter, type ArenaMove } from './rules/scenario';
export {
  EFFECT_KINDS,
  EFFECTS,
  MOST as ARENA_LIMITS,
  TERMS,
  type EffectKind,
  type Term,
  type TermKey,
} from './rules/terms';
export { poolOf, TRAIT_KEYS, TRAITS, type Trait, type TraitKey } from './rules/traits';
