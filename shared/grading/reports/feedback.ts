/** A page for each student, which needs nothing but a browser and names nobody else. */

import type { Check, CheckResult } from '../checks/exercise';
import { markOf, pointsFor, worthOf, type Points, type Submission } from '../class/marks';
import { inTutorsOrder, placesOf, remarkText, REPORT, waitingIn } from './report';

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

/** Whatever is put into it stays text, unless it was made by it. */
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

interface Setting {
  readonly title?: string;
  readonly latePercent?: number;
  /** The pages are named as the course's site wants them in a zip. */
  readonly isForSite?: boolean;
}

function earnedIn(submission: Submission, check: Check, points: Points): string {
  const earned = pointsFor(submission, check, points);
  const by = submission.teacher?.marks[check.id] === undefined ? '' : ', from your teacher';
  return earned === undefined ? '' : `${earned} of ${worthOf(check, points)}${by}`;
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
<p>${message}</p>${where?.length ? markup`<p><b>Where:</b> ${placesOf(where)}</p>` : ''}${details}</section>\n`;
}

function pageOf(
  submission: Submission,
  all: readonly Check[],
  points: Points,
  { title, latePercent = 0 }: Setting,
): string {
  const { name, checks, teacher, late } = submission;
  const { score, outOf } = markOf(submission, all, points, latePercent);
  const penalty =
    late && latePercent > 0 ? ` That is after ${latePercent}% was taken off for being late.` : '';
  const verdict =
    score === null ? 'No mark yet: a person needs to look at this.' : `Mark: ${score} of ${outOf}.${penalty}`;
  const shown = inTutorsOrder(submission);
  const byHand = all
    .filter(({ id }) => teacher?.marks[id] !== undefined && !shown.some((check) => check.id === id))
    .map(
      (item) =>
        markup`<section><h2>${item.title} <small>${earnedIn(submission, item, points)}</small></h2></section>\n`,
    );
  const body = checks.ok
    ? [
        markup`<p>${REPORT.summary(submission)}</p>`,
        shown.map((check) => sectionOf(check, earnedIn(submission, check, points))),
        waitingIn(submission, (check) => `“${check.title}”`).map(
          (line) => markup`<section class="fail"><p>${line}</p></section>\n`,
        ),
        checks.remarks?.map(
          (remark) => markup`<p><b>A remark, which costs no points:</b> ${remarkText(remark)}</p>\n`,
        ),
      ]
    : markup`<pre>${checks.reason}</pre>`;
  const heading = `${title ? `${title}: feedback` : 'Feedback'} for ${name}`;
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${heading}</title><style>${STYLE}</style></head>
<body><main><h1>${heading}</h1><p><b>${verdict}</b></p>
${teacher?.comment ? markup`<blockquote>${teacher.comment}</blockquote>` : ''}
${body}${byHand}<p><small>${REPORT.notCovered}</small></p></main></body></html>\n`.text;
}

/** The pages, by file names that every system allows and can tell apart. */
export function feedbackFor(
  submissions: readonly Submission[],
  all: readonly Check[],
  points: Points,
  setting: Setting = {},
): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    submissions.map((submission) => {
      const plain = [submission.name, submission.id ?? ''].map((part) =>
        Array.from(
          part
            .normalize()
            .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
            .trim(),
        )
          .slice(0, 28)
          .join(''),
      );
      const stem = `${[...new Set(plain)].join(' ').trim()} feedback`.trim();
      let name = stem;
      for (let copy = 2; taken.has(name.toUpperCase()); copy++) name = `${stem} ${copy}`;
      taken.add(name.toUpperCase());
      return [
        (setting.isForSite ? submission.returnAs : undefined) ?? `${name}.html`,
        pageOf(submission, all, points, setting),
      ];
    }),
  );
}
