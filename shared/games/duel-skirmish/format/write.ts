import { cellsIn, type Cell } from '../../../text/cells';
import { splitFields } from '../../../text/lines';
import { changesBetween, spliced, writeName } from '../../../text/revise';
import { isDuelSkirmishHeader } from './layout';
import { ACTIONS, RANGE_NAMES, type DuelSkirmish, type DuelSkirmishDraft } from '../rules/scenario';

const nameOf = ({ text }: Cell): string =>
  writeName(text, isDuelSkirmishHeader({ fields: splitFields(text, 1) }));

export function writeDuelSkirmish(draft: DuelSkirmishDraft): string {
  return [
    ...(draft.game === 'skirmish' ? [nameOf(draft.location)] : []),
    ...draft.fighters.map(({ name, hp, ability }) => `${nameOf(name)} ${hp.text.trim()} ${nameOf(ability)}`),
    ...ACTIONS.map((action) => `${draft[action].min.text.trim()} ${draft[action].max.text.trim()}`),
    '',
  ].join('\n');
}

export function reviseDuelSkirmish(
  text: string,
  original: DuelSkirmishDraft,
  draft: DuelSkirmishDraft,
): string {
  const names = new Set([draft.location, ...draft.fighters.flatMap(({ name, ability }) => [name, ability])]);
  const write = (cell: Cell): string => (names.has(cell) ? nameOf(cell) : cell.text.trim());
  return spliced(text, changesBetween(text, cellsIn(original), cellsIn(draft), write));
}

export function describeDuelSkirmish(matchup: DuelSkirmish): string[] {
  const names = RANGE_NAMES[matchup.game];
  return [
    matchup.game === 'skirmish' ? `Skirmish at ${matchup.location}` : 'Duel',
    ...matchup.fighters.map(
      ({ name, hp, ability }) => `  ${name}: ${hp} health, ${names.ability} ${ability}`,
    ),
    ...ACTIONS.map((action) => `  ${names[action]}: ${matchup[action].min} to ${matchup[action].max}`),
  ];
}

export const plainDuelSkirmish = {
  pitfalls: (matchup: DuelSkirmish): string[] => [
    ...(matchup.game === 'skirmish' && matchup.location.includes(' ') ? ['spaces in the location'] : []),
    ...(ACTIONS.some((each) => matchup[each].min === matchup[each].max)
      ? ['a minimum equal to its maximum']
      : []),
  ],
  copy: (matchup: DuelSkirmish): DuelSkirmish =>
    matchup.game === 'skirmish' ? { ...matchup, location: matchup.location.replaceAll(' ', '_') } : matchup,
};
