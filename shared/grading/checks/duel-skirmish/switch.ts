import { ACTIONS } from '../../../games/duel-skirmish/rules/scenario';
import { SOURCES } from '../../sources';
import { type PlayedBattle } from '../../conversation/played-battle';
import { failAt } from './fail-at';
import { numbersIn } from '../../conversation/probe-files';
import { LARGE_POTION, LARGEST_COUNT, WIDE_FIGHT } from '../../conversation/probes';
import { readable } from '../../conversation/terminal-text';
import { notChecked, pass, type CheckJudgement } from '../exercise';
import type { Examiner } from './examiner';

const isNewsAfter =
  (opening: string) =>
  (number: number): boolean =>
    number > LARGEST_COUNT && !numbersIn(opening).includes(number);

const beforeLast = ({ screens }: PlayedBattle): string =>
  screens
    .slice(0, -1)
    .map(({ text }) => text)
    .join('\n');

/** Whether a switch ran after the last entry, and before anything that came of it was printed. */
function switchesFirst(battle: PlayedBattle): boolean {
  const { screens, run } = battle;
  const move = screens.at(-1);
  const entries = screens.slice(0, -1).flatMap(({ exchanges }) => exchanges).length;
  let printed = '';
  for (const [at, exchange] of move?.exchanges.entries() ?? []) {
    const before = run.beforeSwitch?.[entries + at];
    if (before !== undefined)
      return !numbersIn(printed + readable(before)).some(isNewsAfter(beforeLast(battle)));
    printed += `${exchange.printed}\n`;
  }
  return false;
}

export async function usesSwitch(examiner: Examiner): Promise<CheckJudgement> {
  const sources = Object.values(examiner.program.subject.source ?? {});
  const hasSwitch = sources.some((text) => /\bswitch\s*\(/.test(SOURCES.codeOf(text)));
  // The first move may follow a title menu, whose own switch is still running then.
  const lead = (await examiner.known()).stopped ? [] : ['potion' as const];
  const battles = await Promise.all(
    ACTIONS.map((action) => examiner.play({ attack: WIDE_FIGHT, potion: LARGE_POTION }, [...lead, action])),
  );
  const [first] = battles;
  if (hasSwitch && !first?.run.beforeSwitch)
    return pass('Its source has a switch statement. Outside the sandbox it cannot be seen to run.');
  // A move that shows nothing new, such as a drawn Fight, cannot say which came first.
  const telling = battles.filter((battle) =>
    numbersIn(battle.moves.at(-1)?.text ?? '').some(isNewsAfter(beforeLast(battle))),
  );
  if (!first || (telling.length > 0 ? telling : battles).some(switchesFirst))
    return pass('A switch statement chooses the action.');
  if (hasSwitch && battles.every(({ changes }) => changes.every(({ from, to }) => from === to)))
    return notChecked('This needs an action that does something.', ['attack', 'ability']);
  return failAt(first, 1, 1, {
    message: `No switch statement runs between an entry and its action${hasSwitch ? ', though the source has one elsewhere' : ''}.`,
    expected: 'A switch that chooses the action',
    seen: hasSwitch ? 'The action is chosen in another way' : 'No switch in the source',
    about: 'entry',
  });
}
