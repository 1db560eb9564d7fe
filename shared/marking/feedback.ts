/** What a student is told of their mark: as a page, as plain text, or in a line. None of these names anyone else. */

import type { CheckResult } from '../grading/checks/exercise';
import type { Scheme } from './book';
import { asMarked, pointsText, type Mark, type MarkedRow } from './marks';
import {
  detailsOf,
  inTutorsOrder,
  placeText,
  remarkText,
  REPORT,
  waitingIn,
} from '../grading/reports/report';

class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | undefined | readonly Part[];

const written = (part: Part): string =>
  part instanceof Markup
    ? part.text
    : typeof part === 'object'
      ? part.map(written).join('')
      : String(part ?? '').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A template tag that escapes each value put into it, except the `Markup` that it made itself. */
const markup = (around: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(around.map((text, at) => text + written(parts[at])).join(''));

const STYLE = new Markup(`
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
section { margin: .6rem 0; padding: .1rem 1rem; border-left: 4px solid #777 }
.pass { border-color: #1a7f37 } .fail { border-color: #cf222e }
h2 { margin: .3rem 0 0; font-size: 1.05rem } h2 small { float: right; font-weight: 400 } p { margin: .3rem 0 }
pre { padding: .7rem 1rem; border-radius: .4rem; background: #16181d; color: #e6e6e6; white-space: pre-wrap }
blockquote { margin: 1rem 0; white-space: pre-wrap }
kbd { color: #ffd866; font-weight: 700 }`);

const VERDICTS = { pass: 'Passed', fail: 'Failed', 'not-checked': 'Not checked' };

function earnedIn(row: MarkedRow | undefined): string {
  if (row?.points === undefined) return '';
  return `${pointsText(row.points)} of ${row.worth}${row.given === undefined ? '' : ', from your teacher'}`;
}

interface Contents {
  readonly heading: string;
  readonly verdict: string;
  readonly comment: string;
  /** How many checks passed, or why none could be made. */
  readonly summary: string;
  readonly checks: readonly { readonly check: CheckResult; readonly earned: string }[];
  /** The rows that only the teacher marked. */
  readonly byHand: readonly MarkedRow[];
  readonly notes: readonly string[];
}

function contentsOf(mark: Mark, { title, latePercent }: Scheme): Contents {
  const { name, late, score, outOf, rows } = mark;
  const marked = asMarked(mark);
  const penalty =
    late && latePercent > 0 ? ` That is after ${latePercent}% was taken off for being late.` : '';
  return {
    heading: `${title ? `${title}: feedback` : 'Feedback'} for ${name}`,
    verdict:
      score === null
        ? 'No mark yet: a person needs to look at this.'
        : `Mark: ${pointsText(score)} of ${pointsText(outOf)}.${penalty}`,
    comment: mark.attempt.decisions.comment,
    summary: marked.checks.ok ? REPORT.summary(marked) : marked.checks.reason,
    checks: inTutorsOrder(marked).map((check) => ({
      check,
      earned: earnedIn(rows.find(({ id }) => id === check.id)),
    })),
    byHand: rows.filter(({ given, result }) => given !== undefined && !result),
    notes: [
      ...waitingIn(marked, (check) => `“${check.title}”`),
      ...(marked.checks.remarks ?? []).map(
        (remark) => `A remark, which costs no points: ${remarkText(remark)}`,
      ),
    ],
  };
}

function sectionOf(check: CheckResult, earned: string): Markup {
  const { status, title, message, rule, evidence, where } = check;
  const terminal = evidence?.exchanges.map(({ printed, typed }) =>
    typed === undefined ? printed : markup`${printed}<kbd>${typed}⏎</kbd>\n`,
  );
  const details =
    evidence &&
    markup`<p><b>The rule:</b> ${rule}</p>
<p><b>Expected:</b> ${evidence.expected}<br><b>Seen:</b> ${evidence.seen}</p>
${evidence.exchanges.length > 0 ? markup`<pre>${terminal}</pre>` : ''}
${evidence.cause && markup`<p><b>The cause:</b> ${evidence.cause}</p>`}
<details><summary>To repeat it</summary><pre>${evidence.input ?? 'No input file.'}</pre><p>Type: ${evidence.keys || 'nothing'}</p></details>`;
  return markup`<section class="${status}"><h2>${VERDICTS[status]}: ${title} <small>${earned}</small></h2>
<p>${message}</p>${where?.length ? markup`<ul>${where.map((place) => markup`<li>${placeText(place)}</li>`)}</ul>` : ''}${details}</section>\n`;
}

export function feedbackPage(mark: Mark, scheme: Scheme): string {
  const { heading, verdict, comment, summary, checks, byHand, notes } = contentsOf(mark, scheme);
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${heading}</title><style>${STYLE}</style></head>
<body><main><h1>${heading}</h1><p><b>${verdict}</b></p>
${comment && markup`<blockquote>${comment}</blockquote>`}
${mark.checks.ok ? markup`<p>${summary}</p>` : markup`<pre>${summary}</pre>`}
${checks.map(({ check, earned }) => sectionOf(check, earned))}
${byHand.map((row) => markup`<section><h2>${row.title} <small>${earnedIn(row)}</small></h2></section>\n`)}
${notes.map((note) => markup`<p>${note}</p>\n`)}</main></body></html>\n`.text;
}

export function feedbackText(mark: Mark, scheme: Scheme): string {
  const { heading, verdict, comment, summary, checks, byHand, notes } = contentsOf(mark, scheme);
  const sections = checks.map(({ check, earned }) =>
    `${VERDICTS[check.status]}: ${check.title}${earned && ` (${earned})`}\n${check.message}\n${detailsOf(check)}`.trim(),
  );
  const own = byHand.map((row) => `${row.title}: ${earnedIn(row)}`);
  return `${[heading, verdict, comment, summary, ...sections, ...own, ...notes].filter(Boolean).join('\n\n')}\n`;
}

/** The comment and the failures, for a cell of a site's sheet. */
export function feedbackSummary(mark: Mark): string {
  const marked = asMarked(mark);
  const failures = inTutorsOrder(marked)
    .filter(({ status }) => status === 'fail')
    .map(({ title, message }) => `Failed: ${title}. ${message}`);
  const rest = marked.checks.ok ? waitingIn(marked, ({ title }) => `“${title}”`) : [REPORT.summary(marked)];
  return [mark.attempt.decisions.comment, ...failures, ...rest].join(' ').trim();
}

/** Gives each student's page a file name that every system allows and can tell from the others. */
export function pageNamesOf(marks: readonly Mark[]): string[] {
  const taken = new Set<string>();
  const words = (text: string): string =>
    Array.from(
      text
        .normalize()
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
        .trim(),
    )
      .slice(0, 28)
      .join('');
  return marks.map(({ name, id }) => {
    const stem = `${[...new Set([words(name), words(id ?? '')])].join(' ').trim()} feedback`.trim();
    let unique = stem;
    for (let copy = 2; taken.has(unique.toUpperCase()); copy++) unique = `${stem} ${copy}`;
    taken.add(unique.toUpperCase());
    return `${unique}.html`;
  });
}
