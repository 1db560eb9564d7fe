/** Reading who a line says has won. Wording is free, so it may not be possible to tell. */

import { foeOf, type Side } from '../../../basics/sides';
import { wordingOf } from '../../conversation/probe-files';

/**
 * Phrases that name a winner beyond doubt, since a program is failed on them. W stands for the winner, and L for the
 * loser.
 */
const CERTAIN = [
  /W (?:wins|won|has won|(?:is|stands|emerges) victorious|triumphs|is (?:the|our) (?:winner|victor|champion)|(?:has )?(?:defeated|defeats|beats|slain) L)(?! the (?:fight|clash|roll|round))/,
  /(?:(?:winner|victor|champion)(?: is)?|victory (?:for|goes to|belongs to)|congratulations) W(?: you| wins|$| loser)/,
  /L (?:loses$|has (?:lost$|died|fallen|been defeated)|(?:is|was) (?:dead|defeated))/,
];

const lettered = (wording: string, winner: Side): string =>
  wording.replace(/@(?:name|player)(\d)/g, (_, side) => (Number(side) === winner ? 'W' : 'L'));

export const saysWon = (line: string, side: Side): boolean =>
  CERTAIN.some((words) => words.test(lettered(wordingOf(line).replace(/@player\d/g, 'player'), side)));

const BEATEN =
  '(?:defeat|beat|slain|slay|slew|kill|vanquish|best|conquer|destroy|crush|knock|overc[ao]me|fell|eliminat|derrot)\\w*';
const WINS =
  /\b(?:win(?:s|ner)?|won|victor\w*|triumph\w*|champion|prevail\w*|congrat\w*|hail|surviv\w*|stands|standing|remains|glory|crown\w*|laurels|reigns|walks away|(?:takes|carries|claims) the (?:day|duel|battle|field|match)|gan(?:a|ó|ador\w*|ado)|venc\w+|gewinnt|gewonnen|sieg\w*|gagn\w+|vainqueur|vince|vincitore)\b/u;
const LOSES = new RegExp(
  `\\b(?:los(?:es?|er|t)|falls?|fallen|dead|die[sd]|perish\\w*|collaps\\w+|faint\\w*|succumb\\w*|crumples|lies|bites the dust|rip|rest in peace|is (?:down|out|no more)|out of (?:hp|health)|k o|ko|pierde|caído|verliert|(?:is|was|been|got) ${BEATEN})\\b|[WL] (?:defeated|slain|fell)$`,
  'u',
);
const BEATS = new RegExp(`\\b${BEATEN}`);
const DENIES = /\b(?:not|never|nobody|neither|no one|draw|tie)\b/;

/**
 * Whether a clause says that W won, that W lost, or neither. The clause is taken to be about the first fighter that it
 * names.
 */
function verdictOf(clause: string): boolean | undefined {
  const [subject, ...others] = clause.match(/[WL]/g) ?? [];
  const loses = LOSES.test(clause);
  const beatsAt = loses ? -1 : clause.search(BEATS);
  const wins = WINS.test(clause);
  if (!subject || DENIES.test(clause) || (loses && wins) || (!loses && !wins && beatsAt < 0))
    return undefined;
  // "You defeated L" names only the one who lost.
  const isObject = beatsAt >= 0 && beatsAt < clause.indexOf(subject);
  if (isObject && others.length > 0) return undefined;
  return (subject === 'W') !== (loses || isObject);
}

/** Whether an ending plainly says that this side won. This only ever passes a program: what it cannot read, a person does. */
export function fitsWinner(lines: readonly string[], winner: Side): boolean {
  const verdictsIn = (parts: readonly string[]): boolean[] =>
    parts.flatMap((part) => verdictOf(lettered(wordingOf(part), winner)) ?? []);
  const verdicts = lines.flatMap((line) => {
    const clauses = verdictsIn(line.split(/[.,;!|]|\s(?:and|but|while|as|[-–—]+)\s|\s{2,}(?=\p{L}+:)/iu));
    return clauses.length > 0 ? clauses : verdictsIn([line]);
  });
  // A banner may have its word on one line and its name on the next.
  const whole =
    verdicts.length > 0
      ? verdicts
      : verdictsIn([lines.join(' ')]).filter(
          () => !lines.some((line) => wordingOf(line).includes(`@name${foeOf(winner)}`)),
        );
  return whole.length > 0 && whole.every(Boolean);
}
