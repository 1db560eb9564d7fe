/** Which of the things that a program was seen to do made a failure, and what can be said of why. Nothing here is a guess. */

import { listed } from '../../basics/phrases';
import { readable } from '../conversation/terminal-text';
import type { Trail } from '../checks/exercise';
import { LEAST_HEALTH } from '../conversation/probes';

export type Deed =
  | { readonly kind: 'store'; readonly at: number; readonly from: number; readonly to: number }
  | { readonly kind: 'print'; readonly text: string }
  | { readonly kind: 'open'; readonly name: string; readonly how: 'reads' | 'empties' | 'adds' }
  | { readonly kind: 'seed'; readonly seed: number }
  | { readonly kind: 'end'; readonly hasReadFailed: boolean }
  | { readonly kind: 'read' | 'roll' | 'throw' | 'crash' };

/** A deed, with its place in the run and the number of entries that had been typed by then. */
export type Happening = Deed & { readonly number: number; readonly entries: number };
type Of<Kind> = Happening & { readonly kind: Kind };

interface Blame {
  /** The surest first. */
  readonly guilty: readonly Happening[];
  /** `at` says where one of the guilty happened, as in "line 41". */
  readonly cause?: ((at: (happening: Happening) => string) => string) | undefined;
}

const MOST_OF_A_KIND = 4;

const only = <Kind extends Deed['kind']>(kind: Kind, all: readonly Happening[]): Of<Kind>[] =>
  all.filter((each): each is Of<Kind> => each.kind === kind);

/** The stores that took one cell from a health to another. Of several cells, the copies get there later. */
function storesBetween(from: number, to: number, happenings: readonly Happening[]): Of<'store'>[] {
  const chains = new Map<number, Of<'store'>[]>();
  for (const store of only('store', happenings).filter((each) => each.from !== each.to)) {
    const chain = store.from === from ? [store] : chains.get(store.at)?.concat(store);
    if (chain && store.to === to) return chain;
    // A cell that is used for one thing after another holds no health.
    if (chain && chain.length < MOST_OF_A_KIND && Math.abs(store.to - from) < LEAST_HEALTH)
      chains.set(store.at, chain);
    else chains.delete(store.at);
  }
  return [];
}

function healthBlame({ changes = [] }: Trail, happenings: readonly Happening[]): Blame {
  const chains = changes.map(({ name, from, to }) =>
    storesBetween(from, to, happenings).map((store) => ({ name, store })),
  );
  const [first] = chains.flat();
  const during = happenings.filter(({ entries }) => entries === first?.store.entries);
  const inMove = chains
    .flat()
    .filter(({ store }) => store.entries === first?.store.entries)
    .sort((a, b) => a.store.number - b.store.number);
  const rolls = only('roll', during);
  // The amount is most often worked out on a line before the one that applies it.
  const amounts = inMove.flatMap(({ store }) =>
    only('store', during)
      .filter(
        ({ to, number }) =>
          to === Math.abs(store.from - store.to) && number > (rolls[0]?.number ?? 0) && number < store.number,
      )
      .slice(0, 2),
  );
  // A potion that is added and then capped changes health twice, and rightly.
  const isCap =
    inMove.length === 2 &&
    inMove[0]?.name === inMove[1]?.name &&
    inMove.some(({ store }) => store.to > store.from);
  const each = (at: (happening: Happening) => string): string[] =>
    inMove.map(({ name, store }) => `${name}’s from ${store.from} to ${store.to} at ${at(store)}`);
  return {
    guilty: [...chains.flat().map(({ store }) => store), ...amounts, ...rolls.slice(0, MOST_OF_A_KIND)],
    cause:
      inMove.length > 1 && !isCap
        ? (at) =>
            `Health changed ${inMove.length === 2 ? 'twice' : `${inMove.length} times`} in one move: ${listed(each(at))}.`
        : undefined,
  };
}

/** The prints that made up these lines of the screen. */
function printsOf(lines: readonly string[], happenings: readonly Happening[]): Happening[] {
  const guilty: Happening[] = [];
  let line = { text: '', prints: new Set<Happening>() };
  const close = (): void => {
    const prints = [...line.prints];
    if (lines.includes(readable(line.text).trim())) guilty.push(...prints.slice(0, 16));
    line = { text: '', prints: new Set() };
  };
  for (const each of happenings)
    if (each.kind === 'read') close();
    else if (each.kind === 'print')
      for (const [at, piece] of each.text.split('\n').entries()) {
        if (at > 0) close();
        line.text += piece;
        if (piece) line.prints.add(each);
      }
  close();
  return guilty;
}

function diceBlame(all: readonly Happening[]): Blame {
  const [seeding] = only('seed', all);
  const [roll] = only('roll', all);
  if (seeding && roll && seeding.number < roll.number)
    return {
      guilty: [seeding],
      cause: (at) => `The dice are seeded with ${seeding.seed}, at ${at(seeding)}.`,
    };
  return {
    guilty: roll ? [roll] : [],
    cause: roll && ((at) => `rand is called at ${at(roll)}, and srand has not been called before it.`),
  };
}

function fileBlame(how: 'read' | 'written', all: readonly Happening[]): Blame {
  const opens = only('open', all).filter((each) => (each.how === 'reads') === (how === 'read'));
  const emptied = opens.filter(
    (each, at) => each.how === 'empties' && opens.slice(0, at).some(({ name }) => name === each.name),
  );
  const [again] = emptied;
  return {
    guilty: [...emptied.slice(0, 1), ...opens.slice(0, MOST_OF_A_KIND)],
    cause: again && ((at) => `${again.name} is opened again at ${at(again)}, which empties it.`),
  };
}

export function blame(trail: Trail, all: readonly Happening[]): Blame {
  const crash = trail.hasCrashed && all.findLast(({ kind }) => kind === 'crash' || kind === 'throw');
  if (crash) return { guilty: [crash] };
  if (trail.about === 'dice' && only('roll', all).length > 0) return diceBlame(all);

  const during = all.filter(({ entries }) => entries >= trail.from);
  const health = healthBlame(trail, during);
  const file =
    trail.about === 'input' || trail.about === 'results'
      ? fileBlame(trail.about === 'input' ? 'read' : 'written', all)
      : undefined;
  const said = printsOf(trail.lines ?? [], during);
  const reads = only('read', during).slice(0, 1);
  const found = [
    ...(trail.about === 'entry' ? reads : []),
    ...(file?.guilty ?? []),
    ...(trail.about === 'words'
      ? [...said, ...health.guilty]
      : [...health.guilty, ...(health.guilty.length > 0 ? said.slice(0, 1) : said)]),
  ];
  const [read] = reads;
  const isStuck =
    read && trail.about === 'entry' && only('end', all).some(({ hasReadFailed }) => hasReadFailed);
  return {
    guilty: found.length > 0 ? found : reads,
    cause: isStuck
      ? (at) =>
          `The read at ${at(read)} failed, and cin was still in its failed state when the run ended. In that state it reads nothing.`
      : (file?.cause ?? health.cause),
  };
}
