import { isTypedRange } from '../reading/bout-layout';
import { isBoutHeader, startsWithHeader } from '../reading/header';
import { splitFields } from '../reading/lines';
import type { Cell, Draft } from '../scenario/draft';
import { ACTIONS } from '../scenario/scenario';
import { isNumeral } from '../scenario/values';

/** Quotes a name only where the reader would take part of it for something else. */
function nameOf({ text }: Cell): string {
  const name = text.trim();
  const hasSyntax = /^(?:#|\/\/|sep=|```|["“]|[|:+ ]*(?:---|===))|\s["“#/]|;|,(?!_)|^,/.test(name);
  const hasNumber = name.split(/\s+/).some((word) => isNumeral(word) || isTypedRange(word));
  const fields = /\s/.test(name) ? splitFields(name, 1) : [];
  const isMisread = hasSyntax || hasNumber || isBoutHeader({ fields }) || startsWithHeader(fields);
  return isMisread ? `"${name.replaceAll('"', '""')}"` : name;
}

const row = (...parts: (Cell | string)[]): string =>
  `${parts.map((part) => (typeof part === 'string' ? part : part.text.trim())).join(' ')}\n`;

/** The plain documented layout of a draft, legal or not. */
export function writeDraft(draft: Draft): string {
  if (draft.game === 'final-fight') {
    return draft.monsters
      .map(({ name, hp, attack, defense }) => row(nameOf(name), hp, attack, defense))
      .join('');
  }
  return [
    ...(draft.game === 'skirmish' ? [row(nameOf(draft.location))] : []),
    ...draft.fighters.map(({ name, hp, ability }) => row(nameOf(name), hp, nameOf(ability))),
    ...ACTIONS.map((action) => row(draft[action].min, draft[action].max)),
  ].join('');
}
