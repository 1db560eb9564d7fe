import { failure, listed } from '#engine/basics';
import type { Exercise, Project, Tested } from '#engine/grading';

/** The most programs in one project that are built and tried. */
const MOST_MAINS = 8;

const also = (mains: readonly string[], what: string): string =>
  mains.length > 0
    ? ` ${listed(mains)} ${mains.length > 1 ? 'each have' : 'has'} a main too, and ${what}.`
    : '';

/**
 * Tests the one of a project's programs that plays the game. Failing any, the likeliest stands for it. If several
 * do, none is judged: they may be a draft and a final, or several students' work. In a class the same goes for one
 * that names the input file but does not build, since nobody is there to say which was meant.
 */
export async function testOnlyPlayer(
  { programs }: Project,
  { exercise, isHandIn }: { readonly exercise: Exercise; readonly isHandIn?: boolean | undefined },
  test: (units: readonly string[]) => Promise<Tested>,
): Promise<Tested> {
  const tried: { main: string; tested: Tested; plays: boolean; mayPlay: boolean }[] = [];
  for (const { main, builds, namesInput } of programs.slice(0, MOST_MAINS)) {
    if (tried.filter(({ plays }) => plays).length > 1) break;
    let tested: Tested | undefined;
    for (const units of builds) {
      const result: Tested = tested?.ok ? tested : await test(units);
      if (result.ok || !tested) tested = result;
    }
    if (tested)
      tried.push({
        main,
        tested,
        plays: tested.ok && exercise.plays(tested.value),
        mayPlay: !tested.ok && namesInput,
      });
  }

  const players = tried.filter(({ plays }) => plays);
  const chosen = players[0] ?? tried[0];
  if (!chosen) return failure('There is no program here.');
  const others = tried.filter((each) => each !== chosen);
  const untried = programs.slice(tried.length).map(({ main }) => main);
  const unbuilt = others.flatMap(({ main, tested }) => (tested.ok ? [] : main));
  const idle = others.flatMap(({ main, tested, plays }) => (tested.ok && !plays ? main : []));
  const rest =
    also(unbuilt, 'did not build') + also(idle, 'was not seen to play') + also(untried, 'was not tried');
  if (players.length > 1)
    return failure(
      `It holds more than one program that plays the game: ${listed(players.map(({ main }) => main))}.${rest}`,
      'several',
    );
  const isInDoubt = others.some(({ mayPlay }) => mayPlay) || untried.length > 0;
  if (isHandIn && isInDoubt && chosen.tested.ok)
    return failure(`It holds more than one program. ${chosen.main} builds.${rest}`, 'several');
  return rest ? { ...chosen.tested, choice: `${chosen.main} was tested.${rest}` } : chosen.tested;
}
