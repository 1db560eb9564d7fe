import { gameOf, type Scenario } from '#engine/games';
import { usageError } from './exit';

const plain = (name: string): string => name.normalize('NFC').replace(/\s+/g, ' ').trim();

/** The places that some text could mean: a name as it is written, or else in any letter case, or else a place from 1. */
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
