import { foeOf, type Side } from '#engine/basics';
import { knobsOf, type Knob } from '#engine/design';
import { gameOf, type Matchup, type Scenario } from '#engine/games';
import { plainKey } from '#engine/games/arena';
import { usageError } from './exit';

const plain = (name: string): string => name.normalize('NFC').replace(/\s+/g, ' ').trim();

/**
 * The indexes of the fighters that some text could mean: by exact name, or else by name in any letter case, or else by
 * number from 1.
 */
function placesOf(names: readonly string[], text: string): number[] {
  const tests = [
    (name: string) => name === plain(text),
    (name: string) => name.toLowerCase() === plain(text).toLowerCase(),
    (_: string, at: number) => String(at + 1) === plain(text),
  ];
  return (
    tests
      .map((fits) => names.flatMap((name, at) => (fits(name, at) ? at : [])))
      .find(({ length }) => length > 0) ?? []
  );
}

const listOf = (names: readonly string[]): string => names.map((name, at) => `${at + 1} ${name}`).join(', ');

export function placeOfFighter(names: readonly string[], typed: string): number {
  const [place, other] = placesOf(names, typed);
  if (place !== undefined && other === undefined) return place;
  throw usageError(`“${typed}” must be one fighter, by name or place: ${listOf(names)}.`);
}

/** The scenario cut down to the two that `--matchup` names. A name may have a comma in it, so each comma is tried. */
export function pickMatchup(scenario: Scenario, typed: string): Scenario {
  const { cast, title } = gameOf(scenario);
  if (!cast) throw usageError(`--matchup goes with a cast of fighters, and this is a ${title}.`);
  const names = cast.fighters(scenario).map(({ name }) => name);
  const [pair, other] = [...typed.matchAll(/,/g)].flatMap(({ index }) =>
    placesOf(names, typed.slice(0, index)).flatMap((first) =>
      placesOf(names, typed.slice(index + 1)).map((second) => [first, second] as const),
    ),
  );
  if (pair && !other) return cast.pair(scenario, pair);
  const fault = other
    ? 'fits more than one pair. Give their places'
    : 'must be two fighters with a comma between, by name or place';
  throw usageError(`--matchup “${typed}” ${fault}: ${listOf(names)}.`);
}

/**
 * The knob that `--by` names. A move's name may hold dots, so the text is matched whole. In a mirror match the knob is
 * `side`'s.
 */
export function knobNamed(matchup: Matchup, typed: string, side: Side): { side: Side; knob: Knob } {
  const all = [side, foeOf(side)].flatMap((each) =>
    knobsOf(matchup, each).map((knob) => ({
      side: each,
      knob,
      name: matchup.fighters[each].name,
      path: knob.path.join('.'),
    })),
  );
  const wanted = [typed, typed.replace(/[^.]*$/, plainKey)].map((each) => plain(each).toLowerCase());
  const found = all.find(({ side: own, name, path }) =>
    [name, own + 1].some((owner) => wanted.includes(`${owner}.${path}`.toLowerCase())),
  );
  if (found) return found;
  const choices = new Set(all.map(({ name, path }) => `${name}.${path}`));
  throw usageError(
    `--by “${typed}” is no number of the two who meet; --matchup picks others. Choose from: ${[...choices].join(', ')}.`,
  );
}
