import type { Range } from '../../../battle/dice';
import { isBlank, type Cells, type Inspector } from '../../../text/cells';
import { quote } from '../../../text/values';
import {
  RANGE_NAMES,
  type Action,
  type DuelSkirmish,
  type DuelSkirmishDraft,
  type Fighter,
} from '../rules/scenario';

function checkFighter(inspect: Inspector, draft: Cells<Fighter>, ordinal: string, ability: string): Fighter {
  if (Object.values(draft).every(isBlank)) {
    inspect.report(draft.name, `The ${ordinal} fighter is missing. Add a name, a health and a ${ability}.`);
    return { name: '', hp: NaN, ability: '' };
  }
  const name = inspect.word(draft.name, `The ${ordinal} fighter’s name`);
  const owner = name || `the ${ordinal} fighter`;
  return {
    name,
    hp: inspect.number(draft.hp, `The health of ${owner}`, 1),
    ability: inspect.word(draft.ability, `The ${ordinal} fighter’s ${ability}`),
  };
}

function checkRange(inspect: Inspector, draft: DuelSkirmishDraft, action: Action): Range {
  const cells = draft[action];
  const name = RANGE_NAMES[draft.game][action];
  if (isBlank(cells.max)) {
    const expected = 'two numbers, a minimum and a maximum, such as 10 25';
    if (isBlank(cells.min)) inspect.report(cells.min, `The ${name} range is missing. Add ${expected}.`);
    else
      inspect.report(cells.max, `The ${name} range has only ${quote(cells.min.text)}. It needs ${expected}.`);
    return { min: NaN, max: NaN };
  }
  const min = inspect.number(cells.min, `The ${name} range’s minimum`, 0);
  const max = inspect.number(cells.max, `The ${name} range’s maximum`, 0);
  if (min > max) {
    const fix = `Put the smaller number first: ${max} ${min}`;
    inspect.report(cells.min, `The ${name} range’s minimum, ${min}, is above its maximum, ${max}. ${fix}`);
  } else if (max === 0 && action !== 'potion') {
    inspect.report(cells.max, `The ${name} can never hurt: its maximum is 0. Make it at least 1.`);
  }
  return { min, max };
}

export function checkDuelSkirmish(draft: DuelSkirmishDraft, inspect: Inspector): DuelSkirmish {
  const { ability } = RANGE_NAMES[draft.game];
  const setting =
    draft.game === 'skirmish'
      ? { game: draft.game, location: inspect.name(draft.location, 'The location') }
      : { game: draft.game };
  return {
    ...setting,
    fighters: [
      checkFighter(inspect, draft.fighters[0], 'first', ability),
      checkFighter(inspect, draft.fighters[1], 'second', ability),
    ],
    attack: checkRange(inspect, draft, 'attack'),
    ability: checkRange(inspect, draft, 'ability'),
    potion: checkRange(inspect, draft, 'potion'),
  };
}
