/**
 * Ranks the operations that a program was traced doing by how likely each is to lie behind a failure. A cell is an
 * address in the program's memory. A role or a cause says only what was traced.
 */

import { listed } from '../../basics/phrases';
import type { SourceLine, TraceTarget } from '../checks/exercise';
import { numbersIn } from '../conversation/probe-files';
import { LARGEST_COUNT, LEAST_HEALTH } from '../conversation/probes';
import { readable } from '../conversation/terminal-text';

export type Operation =
  | { readonly kind: 'store'; readonly at: number; readonly from: number; readonly to: number }
  | { readonly kind: 'load'; readonly at: number; readonly value: number }
  | { readonly kind: 'compare'; readonly value: number; readonly other: number }
  | { readonly kind: 'print'; readonly text: string; readonly isToFile: boolean }
  | { readonly kind: 'open'; readonly name: string; readonly how: 'reads' | 'empties' | 'adds' }
  | { readonly kind: 'seed'; readonly seed: number }
  | { readonly kind: 'end'; readonly hasReadFailed: boolean }
  | { readonly kind: 'read' | 'roll' | 'throw' | 'crash' };

/** An operation, with its place in the run and the number of entries that had been typed by then. */
export type TracedOperation = Operation & { readonly number: number; readonly entries: number };
type Of<Kind> = TracedOperation & { readonly kind: Kind };
type Trace = readonly TracedOperation[];

interface Suspect {
  readonly operation: TracedOperation;
  readonly role: string;
  readonly weight: number;
}

interface Blame {
  readonly suspects: readonly Suspect[];
  /** `at` says where a suspect happened, as in "line 41". */
  readonly cause?: ((at: (operation: TracedOperation) => string) => string) | undefined;
}

const MOST_LINES = 5;
const MOST_STEPS = 4;
/** A value that is compared, printed or stored was loaded within this many operations before. */
const NEAR = 12;
/** The share of a suspect's weight that goes to the line which called it, and to the stores that its value came by. */
const CALLER = 0.8;
const ORIGIN = 0.85;
const COPY = 0.4;

/** How strongly each kind of operation is suspected, for each kind of failure. They were set by planting slips. */
const WEIGHTS = {
  health: { print: 4, health: 10, condition: 7, state: 3, read: 0 },
  words: { print: 10, health: 3, condition: 4, state: 2, read: 0 },
  results: { print: 10, health: 0, condition: 2, state: 0, read: 0 },
  input: { print: 10, health: 0, condition: 6, state: 0, read: 0 },
  entry: { print: 4, health: 0, condition: 9, state: 5, read: 10 },
  turn: { print: 6, health: 2, condition: 7, state: 10, read: 0 },
  end: { print: 8, health: 7, condition: 10, state: 6, read: 0 },
  potions: { print: 3, health: 4, condition: 10, state: 7, read: 0 },
  dice: { print: 2, health: 5, condition: 0, state: 0, read: 0 },
};

const only = <Kind extends Operation['kind']>(kind: Kind, all: Trace): Of<Kind>[] =>
  all.filter((each): each is Of<Kind> => each.kind === kind);

/** Larger numbers are addresses, or the rubbish in a variable that was never set. */
const isPlain = (value: number): boolean => Math.abs(value) < 50_000 && Number.isInteger(value);

/** The stores through which a value reached an operation, from the last back to where it was first set or read. */
function storesBehind(value: number, user: TracedOperation, all: Trace): Of<'store'>[] {
  const at = all.indexOf(user);
  const loads = only('load', all.slice(Math.max(0, at - NEAR), at));
  // A counter is loaded from the cell that it is stored in again.
  const load =
    loads.findLast((each) => each.value === value) ??
    loads.findLast((each) => 'at' in user && each.at === user.at && each.value <= LARGEST_COUNT);
  const store =
    load &&
    all.findLast(
      (each): each is Of<'store'> =>
        each.number < load.number && each.kind === 'store' && each.at === load.at,
    );
  return store && store.to === load.value ? [store, ...storesBehind(store.to, store, all)] : [];
}

/** The stores between a value's first and last are mostly copies into a function's parameters, and count for less. */
const originsOf = (value: number, user: TracedOperation, weight: number, all: Trace): Suspect[] =>
  storesBehind(value, user, all).map((store, at, { length }) => ({
    operation: store,
    role: isPlain(store.to)
      ? `set a value to ${store.to}, which was then used`
      : 'set a value that was then used',
    weight:
      weight *
      (at === length - 1
        ? ORIGIN
        : at === 0 && store.from !== store.to && isPlain(store.from)
          ? ORIGIN * 0.9
          : COPY),
  }));

/**
 * The stores that took one cell from one health to another. If several cells did so, the first is taken, since the
 * others are copies.
 */
function storesBetween(from: number, to: number, during: Trace): Of<'store'>[] {
  const chains = new Map<number, Of<'store'>[]>();
  for (const store of only('store', during).filter((each) => each.from !== each.to)) {
    const chain = store.from === from ? [store] : chains.get(store.at)?.concat(store);
    if (chain && store.to === to) return chain;
    // A cell that is used for one thing after another holds no health.
    if (chain && chain.length < MOST_STEPS && Math.abs(store.to - from) < LEAST_HEALTH)
      chains.set(store.at, chain);
    else chains.delete(store.at);
  }
  return [];
}

function healthBlame({ changes = [] }: TraceTarget, during: Trace, all: Trace, weight: number): Blame {
  const stores = changes.flatMap(({ name, from, to }) =>
    storesBetween(from, to, during).map((store) => ({ name, store })),
  );
  const entries = stores[0]?.store.entries ?? during[0]?.entries;
  const inMove = stores
    .filter(({ store }) => store.entries === entries)
    .sort((a, b) => a.store.number - b.store.number);
  const rolls = only('roll', during)
    .filter((roll) => roll.entries === entries)
    .slice(0, 2);
  const fromFile = new Set([
    ...only('store', all).flatMap(({ to, entries: then }) => (then < (entries ?? 0) ? to : [])),
  ]);
  // A health that is set to something far from it is never shown as a health again.
  const others = only('store', during).filter(
    (store) =>
      store.entries === entries &&
      store.from >= LEAST_HEALTH &&
      isPlain(store.from) &&
      store.to !== store.from &&
      changes.every(({ to }) => to !== store.to) &&
      fromFile.has(store.from),
  );
  // The ends of a roll's range are loaded just after the dice are rolled.
  const rangeOf = (roll: TracedOperation): Suspect[] => {
    const after = all.slice(all.indexOf(roll) + 1, all.indexOf(roll) + 6);
    return only('load', after).flatMap(({ value }) =>
      isPlain(value) ? originsOf(value, after.at(-1) ?? roll, weight, all) : [],
    );
  };
  const suspects = [
    ...stores.flatMap(({ name, store }) => [
      { operation: store, role: `changed ${name}’s health from ${store.from} to ${store.to}`, weight },
      ...[store.to, Math.abs(store.from - store.to)].flatMap((value) => originsOf(value, store, weight, all)),
    ]),
    ...others.slice(0, 2).map((store) => ({
      operation: store,
      role: `changed a value from ${store.from} to ${store.to}`,
      weight: weight * 0.9,
    })),
    ...rolls.flatMap((roll) => [
      { operation: roll, role: 'rolled the dice', weight: weight * 0.9 },
      ...rangeOf(roll),
    ]),
  ];
  // A potion that is added and then capped changes health twice, and rightly.
  const isCap =
    inMove.length === 2 &&
    inMove[0]?.name === inMove[1]?.name &&
    inMove.some(({ store }) => store.to > store.from);
  const cause: Blame['cause'] = (at) =>
    `Health changed ${inMove.length} times in one move: ${listed(inMove.map(({ name, store }) => `${name}’s from ${store.from} to ${store.to} at ${at(store)}`))}.`;
  return { suspects, cause: inMove.length > 1 && !isCap ? cause : undefined };
}

/**
 * Suspects the prints that made the first occurrence of each of these lines, in a file or on the screen, and the stores
 * that their numbers came from.
 */
function printBlame(
  { lines = [], about }: TraceTarget,
  during: Trace,
  all: Trace,
  weight: number,
): Suspect[] {
  const suspects: Suspect[] = [];
  for (const isToFile of about === 'results' ? [true, false] : [false]) {
    const wanted = new Set(lines);
    let text = '';
    let prints: Of<'print'>[] = [];
    const close = (): void => {
      const role = isToFile ? 'wrote it to the file' : 'printed it';
      for (const print of wanted.delete(readable(text).trim()) ? prints.slice(0, 16) : [])
        suspects.push(
          { operation: print, role, weight: isToFile || about !== 'results' ? weight : weight * CALLER },
          ...numbersIn(print.text).flatMap((value) =>
            value > LARGEST_COUNT ? originsOf(value, print, weight / 2, all) : [],
          ),
        );
      text = '';
      prints = [];
    };
    for (const each of during)
      if (each.kind === 'read' && !isToFile) close();
      else if (each.kind === 'print' && each.isToFile === isToFile)
        for (const [at, piece] of each.text.split('\n').entries()) {
          if (at > 0) close();
          text += piece;
          if (piece) prints.push(each);
        }
    close();
  }
  return suspects;
}

/** Suspects a move's comparisons, and the small values that it stores, such as a count of potions or whose turn it is. */
function flowBlame(
  { about }: TraceTarget,
  move: Trace,
  all: Trace,
  weights: (typeof WEIGHTS)['health'],
): Suspect[] {
  // The test for a division by zero that follows a roll is the compiler's own.
  const isGuard = (compare: Of<'compare'>): boolean =>
    compare.other === 0 &&
    compare.value > 1 &&
    only('roll', move).some(({ number }) => compare.number > number && compare.number < number + NEAR);
  const compares = only('compare', move)
    .filter((each) => isPlain(each.value) && isPlain(each.other) && !isGuard(each))
    .slice(0, 60);
  const lastPrint =
    move.findLast(
      (each) => each.kind === 'print' && numbersIn(each.text).some((value) => value > LARGEST_COUNT),
    )?.number ?? 0;
  const bearingOf = ({ value, other, number }: Of<'compare'>, at: number): number => {
    const isOfHealth = Math.max(value, other) >= LEAST_HEALTH;
    if (about === 'end' || about === 'turn')
      return 0.6 + (0.4 * (at + 1)) / compares.length - (Math.abs(other) > 2 ? 0.2 : 0);
    if (about === 'potions') return Math.max(value, other) <= LARGEST_COUNT ? 1 : 0.4;
    if (about === 'entry') return isOfHealth ? 0.3 : 1 - (0.3 * at) / compares.length;
    // The test of whether the battle goes on is made at every move, and has no bearing on what a move does.
    return isOfHealth && other <= 1
      ? 0.3
      : number < lastPrint && Math.max(value, other) > LARGEST_COUNT
        ? 1.2
        : 0.7;
  };
  const conditions = compares.flatMap((compare, at) => {
    const weight = weights.condition * bearingOf(compare, at);
    return [
      { operation: compare, role: `compared ${compare.value} with ${compare.other}`, weight },
      ...[compare.value, compare.other].flatMap((value) =>
        originsOf(value, compare, about === 'potions' ? weight : weight * ORIGIN, all),
      ),
    ];
  });
  // A store matters to a later turn only if an earlier turn, or the opening, set the same cell.
  const earlier = new Set(
    only('store', all).flatMap(({ at, entries }) => (entries < (move[0]?.entries ?? 0) ? at : [])),
  );
  const states = only('store', move)
    .filter(({ at, from, to }) => earlier.has(at) && Math.max(Math.abs(from), Math.abs(to)) <= LARGEST_COUNT)
    .slice(-20)
    .map((store) => ({
      operation: store,
      role: `set a value from ${store.from} to ${store.to}`,
      weight: weights.state,
    }));
  return [...conditions, ...states];
}

function diceBlame(all: Trace): Blame {
  const [seeding] = only('seed', all);
  const [roll] = only('roll', all);
  if (!roll) return { suspects: [] };
  return seeding && seeding.number < roll.number
    ? {
        suspects: [{ operation: seeding, role: 'seeded the dice', weight: 20 }],
        cause: (at) => `The dice are seeded with ${seeding.seed}, at ${at(seeding)}.`,
      }
    : {
        suspects: [{ operation: roll, role: 'rolled the dice', weight: 20 }],
        cause: (at) => `rand is called at ${at(roll)}, and srand has not been called before it.`,
      };
}

function fileBlame(isRead: boolean, all: Trace): Blame {
  const opens = only('open', all).filter(({ how }) => (how === 'reads') === isRead);
  const again = opens.find(
    (each, at) => each.how === 'empties' && opens.slice(0, at).some(({ name }) => name === each.name),
  );
  return {
    suspects: [...opens.slice(0, MOST_STEPS), ...(again ? [again] : [])].map((open) => ({
      operation: open,
      role: `opened ${open.name}`,
      weight: open === again ? 20 : isRead ? 9 : 4,
    })),
    cause: again && ((at) => `${again.name} is opened again at ${at(again)}, which empties it.`),
  };
}

/** The stores that first took the input file's numbers. */
function readingBlame(all: Trace): Suspect[] {
  const opened = all.findIndex((each) => each.kind === 'open' && each.how === 'reads');
  const stores = only('store', all.slice(opened, opened + 6 * NEAR)).filter(
    ({ to }) => to >= LEAST_HEALTH && isPlain(to),
  );
  return stores
    .slice(0, MOST_STEPS)
    .map((store) => ({ operation: store, role: `set a value to ${store.to}`, weight: 8.5 }));
}

export function blame(target: TraceTarget, all: Trace): Blame {
  const { about = 'health', from, hasCrashed } = target;
  const weights = WEIGHTS[about];
  const during = all.filter(({ entries }) => entries >= from);
  const move = during.filter(({ entries }) => entries <= from + 1);
  const health = healthBlame(target, during, all, weights.health);
  const own =
    about === 'dice'
      ? diceBlame(all)
      : about === 'input' || about === 'results'
        ? fileBlame(about === 'input', all)
        : undefined;
  const crash = hasCrashed && all.findLast(({ kind }) => kind === 'crash' || kind === 'throw');
  const [read] = only('read', during);
  const suspects = [
    ...(crash ? [{ operation: crash, role: 'crashed', weight: 30 }] : []),
    ...(read ? [{ operation: read, role: 'read the entry', weight: weights.read }] : []),
    ...(own?.suspects ?? []),
    ...(from === 0 && about !== 'results' ? readingBlame(all) : []),
    ...health.suspects,
    ...printBlame(target, during, all, weights.print),
    ...flowBlame(target, move, all, weights),
  ].filter(({ weight }) => weight > 0);
  const isStuck = read && about === 'entry' && only('end', all).some(({ hasReadFailed }) => hasReadFailed);
  if (crash) return { suspects };
  return {
    suspects,
    cause: isStuck
      ? (at) =>
          `The read at ${at(read)} failed, and cin was still in its failed state when the run ended. In that state it reads nothing.`
      : (own?.cause ?? health.cause),
  };
}

/** `stackOf` gives the student's lines that were running at an operation, the innermost first. */
export function likeliestLines(
  suspects: readonly Suspect[],
  stackOf: (operation: TracedOperation) => SourceLine[],
): SourceLine[] {
  const weighed = suspects.flatMap(({ operation, role, weight }) =>
    stackOf(operation).map((place, depth, stack) => ({
      place: { ...place, role: depth === 0 ? role : `called line ${stack[depth - 1]?.line ?? ''}` },
      weight: weight * CALLER ** depth,
    })),
  );
  const lines = new Map<string, SourceLine>();
  for (const { place } of weighed.sort((a, b) => b.weight - a.weight))
    if (!lines.has(`${place.file}:${place.line}`)) lines.set(`${place.file}:${place.line}`, place);
  return [...lines.values()].slice(0, MOST_LINES);
}
