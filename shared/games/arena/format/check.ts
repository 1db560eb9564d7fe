import { listed, thousands } from '../../../basics/phrases';
import { LIMITS } from '../../../basics/limits';
import { cellsIn, isBlank, type Cell, type Inspector } from '../../../text/cells';
import { quote, readLabel, readNumber } from '../../../text/values';
import { DICE, diceOf, endsOf, type Amount } from '../rules/amount';
import { fittingTerms, typedAmount, type ArenaDraft, type FighterDraft, type MoveDraft } from './draft';
import { moveFrom } from '../rules/moves';
import { USUAL_ENERGY, type ArenaMove, type Cast, type ArenaFighter } from '../rules/scenario';
import { flawsOf } from '../rules/stalling';
import { EFFECT_KINDS, EFFECTS, KINDS, MOST, TERMS, type TermKey, type Terms } from '../rules/terms';
import { poolOf, poolSizeOf, TRAIT_KEYS, TRAITS, type TraitKey, type Traits } from '../rules/traits';
import { isShare, readAffinities, readElement, readPercent } from './values';

const MOST_DICE = 10;
const MOST_SIDES = 100;

const label = (inspect: Inspector, cell: Cell, subject: string): string =>
  inspect.take(cell, readLabel(cell.text, subject), '');

function checkDice(
  inspect: Inspector,
  cell: Cell,
  [typed, count, sides, sign, added]: RegExpExecArray,
  owner: string,
): Amount {
  const thrown = count ? Number(count) : 1;
  const dice = diceOf(thrown, Number(sides), Number(added ?? 0) * (sign === '+' ? 1 : -1) || 0);
  const fault = [
    (thrown < 1 || thrown > MOST_DICE) && `there must be 1 to ${MOST_DICE} dice.`,
    (Number(sides) < 2 || Number(sides) > MOST_SIDES) && `a die must have 2 to ${MOST_SIDES} sides.`,
    dice.min < 0 &&
      `that can total less than 0. Take off at most ${thrown}: ${thrown}d${Number(sides)}-${thrown}`,
    dice.max > LIMITS.number && `that can total more than ${thousands(LIMITS.number)}.`,
  ].find(Boolean);
  if (fault) inspect.report(cell, `${owner} rolls ${quote(typed)}, but ${fault}`);
  return dice;
}

function checkAmount(inspect: Inspector, draft: MoveDraft, owner: string): Amount {
  const typed = typedAmount(draft).trim();
  const dice = DICE.exec(typed);
  if (dice) return checkDice(inspect, draft.min, dice, owner);
  if (/\dd|d\d/i.test(typed)) {
    inspect.report(
      draft.min,
      `${owner} rolls ${quote(typed)}. Write one kind of die and at most one number, as in 2d6+1.`,
    );
    return { min: NaN, max: NaN };
  }

  const isWhole = draft.max.text === '';
  const ends = isWhole ? endsOf(typed) : { min: draft.min.text, max: draft.max.text };
  const end = (cell: Cell, text: string, which: string): number =>
    inspect.take(cell, readNumber(text, `The ${which}${draft.kind.text} of ${owner}`, 0, LIMITS.number), NaN);
  const isLone = ends.max === ends.min;
  const min = end(draft.min, ends.min, isLone ? '' : 'least ');
  const max = isLone ? min : end(isWhole ? draft.min : draft.max, ends.max, 'most ');
  if (min > max)
    inspect.report(
      draft.min,
      `The range of ${owner} runs backwards. Put the smaller number first: ${max}-${min}`,
    );
  return { min, max };
}

function checkTerm(inspect: Inspector, key: TermKey, cell: Cell, owner: string): Terms {
  const { unit, bounds, mostShare, ifTrue, allowsPercentSign } = TERMS[key];
  const subject = `The ${key.endsWith('s') ? 'number of ' : ''}${key} of ${owner}`;
  if (unit === 'flag') return { [key]: Number(cell.text === 'true') };
  if (unit === 'word') return { [key]: inspect.take(cell, readElement(cell.text, subject), '') };
  if (ifTrue && /^(?:true|yes)$/i.test(cell.text.trim())) return { [key]: ifTrue };
  if (mostShare && isShare(cell.text))
    return { [key]: inspect.take(cell, readPercent(cell.text, subject, 1, mostShare), NaN), isShare: true };
  const read = unit === 'percent' || allowsPercentSign ? readPercent : readNumber;
  return { [key]: inspect.take(cell, read(cell.text, subject, ...bounds), NaN) };
}

function checkTrait(inspect: Inspector, key: TraitKey, cell: Cell, owner: string): Traits {
  const { unit, bounds } = TRAITS[key];
  if (unit === 'elements') return { [key]: inspect.take(cell, readAffinities(cell.text, owner), []) };
  const read = unit === 'percent' ? readPercent : readNumber;
  return { [key]: inspect.take(cell, read(cell.text, `The ${key} of ${owner}`, ...bounds), NaN) };
}

function checkEffect(inspect: Inspector, draft: MoveDraft, terms: Terms, owner: string): void {
  const effects = EFFECT_KINDS.filter((key) => key in terms);
  const [first, second] = effects;
  if (second)
    inspect.report(
      draft[second],
      `${owner} has ${listed(effects)}, but a move has one effect at most. Keep one.`,
    );
  else if (!first && (draft.kind.text === 'effect' || 'turns' in terms))
    inspect.report(
      'turns' in terms ? draft.turns : draft.kind,
      `${owner} has no effect${'turns' in terms ? ' for its turns to count' : ''}. Give it ${listed(EFFECT_KINDS, 'or')}.`,
    );
  else if (first && EFFECTS[first].costsTurn && (terms.turns ?? 1) > 1)
    inspect.report(draft.turns, `A stun costs one turn, and no more. Remove the turns from ${owner}.`);
}

function checkMove(inspect: Inspector, draft: MoveDraft, user: Traits): ArenaMove {
  const name = label(inspect, draft.name, 'The move’s name');
  const owner = name || 'this move';
  const kind = KINDS.find((each) => each === draft.kind.text) ?? 'damage';
  // A kind that is only a guess cannot be said to lack its amount.
  const isRolled = (kind === 'damage' || kind === 'heal') && !draft.kind.doubt;
  const amount = isRolled ? checkAmount(inspect, draft, owner) : undefined;
  const terms: Terms = {};
  for (const key of fittingTerms(draft))
    if (!isBlank(draft[key])) Object.assign(terms, checkTerm(inspect, key, draft[key], owner));
  checkEffect(inspect, draft, terms, owner);
  const { cost = 0, below = 100, above = 0 } = terms;
  if (cost > poolSizeOf(user))
    inspect.report(
      draft.cost,
      `${owner} costs ${cost} ${poolOf(user)}, but this fighter can hold only ${poolSizeOf(user)}.`,
    );
  if (above >= below)
    inspect.report(
      draft.above,
      `${owner} could never be made: no health is both above ${above}% and at most ${below}%.`,
    );
  return moveFrom(name, kind, terms, amount);
}

function checkFighter(inspect: Inspector, draft: FighterDraft, place: number): ArenaFighter {
  const name = label(inspect, draft.name, `The name of fighter ${place}`);
  const owner = name || `fighter ${place}`;
  const hp = inspect.number(draft.hp, `The health of ${owner}`, 1);
  const portrait = !isBlank(draft.portrait) && {
    portrait: label(inspect, draft.portrait, `The portrait of ${owner}`),
  };

  const faultsBefore = inspect.faults.length;
  const given: Traits = {};
  for (const key of TRAIT_KEYS)
    if (!isBlank(draft[key])) Object.assign(given, checkTrait(inspect, key, draft[key], owner));
  if ('mana' in given && given.energy)
    inspect.report(
      draft.mana,
      `${owner} has both energy and mana, but mana takes the place of energy. Keep one.`,
    );
  const traits = { energy: 'mana' in given ? 0 : USUAL_ENERGY, ...given };
  const moves = draft.moves.slice(0, MOST.moves).map((move) => checkMove(inspect, move, traits));
  const surplus = draft.moves[MOST.moves];
  if (surplus) inspect.report(surplus.name, `${owner} has more than ${MOST.moves} moves. Remove one.`);

  const fighter = { name, hp, ...traits, ...portrait, moves };
  if (inspect.faults.length === faultsBefore && !cellsIn(draft.moves).some(({ doubt }) => doubt))
    for (const { index, term, message } of flawsOf({ ...fighter, name: owner }))
      inspect.report(draft.moves[index]?.[term] ?? draft.name, message);
  return fighter;
}

const NOBODY: ArenaFighter = { name: '', hp: 0, energy: 0, moves: [] };

export function checkCast({ game, location, fighters }: ArenaDraft, inspect: Inspector): Cast {
  const place = !isBlank(location) && { location: label(inspect, location, 'The location') };
  if (fighters.length < 2 || fighters.length > MOST.fighters)
    inspect.report(
      fighters[MOST.fighters]?.name ?? null,
      `An arena has 2 to ${MOST.fighters} fighters, but this one has ${fighters.length}.`,
    );
  const [first = NOBODY, second = NOBODY, ...others] = fighters
    .slice(0, MOST.fighters)
    .map((fighter, at) => checkFighter(inspect, fighter, at + 1));
  return { game, ...place, fighters: [first, second, ...others] };
}
