export { POTIONS } from './rules/rules';
export {
  ACTIONS,
  RANGE_NAMES,
  type Action,
  type DuelSkirmish,
  type DuelSkirmishDraft,
} from './rules/scenario';
