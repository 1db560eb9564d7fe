import { cellsIn, type Cell } from '../../text/cells';
import { splitFields } from '../../text/lines';
import { changesBetween, spliced, writeName } from '../../text/revise';
import { isBoutHeader } from './layout';
import { ACTIONS, RANGE_NAMES, type Bout, type BoutDraft } from './scenario';

const nameOf = ({ text }: Cell): string => writeName(text, isBoutHeader({ fields: splitFields(text, 1) }));

export function writeBout(draft: BoutDraft): string {
  return [
    ...(draft.game === 'skirmish' ? [nameOf(draft.location)] : []),
    ...draft.fighters.map(({ name, hp, ability }) => `${nameOf(name)} ${hp.text.trim()} ${nameOf(ability)}`),
    ...ACTIONS.map((action) => `${draft[action].min.text.trim()} ${draft[action].max.text.trim()}`),
    '',
  ].join('\n');
}

export function reviseBout(text: string, original: BoutDraft, draft: BoutDraft): string {
  const names = new Set([draft.location, ...draft.fighters.flatMap(({ name, ability }) => [name, ability])]);
  const write = (cell: Cell): string => (names.has(cell) ? nameOf(cell) : cell.text.trim());
  return spliced(text, changesBetween(text, cellsIn(original), cellsIn(draft), write));
}

export function describeBout(bout: Bout): string[] {
  const names = RANGE_NAMES[bout.game];
  return [
    bout.game === 'skirmish' ? `Skirmish at ${bout.location}` : 'Duel',
    ...bout.fighters.map(({ name, hp, ability }) => `  ${name}: ${hp} health, ${names.ability} ${ability}`),
    ...ACTIONS.map((action) => `  ${names[action]}: ${bout[action].min} to ${bout[action].max}`),
  ];
}

export const plainBout = {
  pitfalls: (bout: Bout): string[] => [
    ...(bout.game === 'skirmish' && bout.location.includes(' ') ? ['spaces in the location'] : []),
    ...(ACTIONS.some((each) => bout[each].min === bout[each].max) ? ['a minimum equal to its maximum'] : []),
  ],
  copy: (bout: Bout): Bout =>
    bout.game === 'skirmish' ? { ...bout, location: bout.location.replaceAll(' ', '_') } : bout,
};
