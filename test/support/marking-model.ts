/** What a marking book should do, written plainly and apart from the real one. Work is known by a version number. */

export interface Decided {
  shares: Record<string, number>;
  comment: string;
}
interface Try extends Decided {
  version: number;
  offer?: Decided;
}
export interface Person {
  ids: number[];
  tries: Try[];
  isRemoved: boolean;
}

export const ROWS = ['transcript', 'invalid-entry', 'libraries', 'own-a'];

/** Version 0 does not build. In the others each digit, in base 3, is one check's verdict. */
export const verdictOf = (version: number, row: number) =>
  version === 0 || row === 3
    ? 'not-checked'
    : (['pass', 'fail', 'not-checked'] as const)[Math.floor((version - 1) / 3 ** row) % 3]!;

const isBlank = ({ shares, comment }: Decided) => Object.keys(shares).length === 0 && !comment;
const both = (older: Decided | undefined, newer: Decided): Decided => ({
  shares: { ...older?.shares, ...newer.shares },
  comment: [older?.comment, newer.comment].filter(Boolean).join('\n'),
});

export class Model {
  state = { points: {} as Record<string, number>, people: [] as Person[] };
  tested = new Set<number>();
  past: (typeof this.state)[] = [];
  future: (typeof this.state)[] = [];

  change(act: () => void, isAlwaysAStep = true) {
    const before = structuredClone(this.state);
    act();
    if (!isAlwaysAStep && JSON.stringify(before) === JSON.stringify(this.state)) return;
    this.past.push(before);
    this.future = [];
  }

  travel(from: 'past' | 'future') {
    if (this[from].length === 0) return;
    this[from === 'past' ? 'future' : 'past'].push(this.state);
    this.state = this[from].pop()!;
  }

  count(person: Person, next: Try) {
    const last = person.tries.at(-1)!;
    const offer = both(last.offer, last);
    person.tries.push({ ...next, offer: isBlank(next) && !isBlank(offer) ? offer : next.offer });
  }

  add(id: number, version: number) {
    const fresh = { version, shares: {}, comment: '' };
    const person = this.state.people.find(({ ids }) => ids.includes(id));
    if (!person) this.state.people.push({ ids: [id], tries: [fresh], isRemoved: false });
    else if (!person.tries.some((each) => each.version === version)) {
      this.count(person, fresh);
      person.isRemoved = false;
    }
  }

  join(from: Person, into: Person) {
    this.count(into, from.tries.pop()!);
    into.tries.unshift(...from.tries);
    into.ids.push(...from.ids);
    this.state.people.splice(this.state.people.indexOf(from), 1);
  }

  settle(person: Person, keeps: boolean) {
    const last = person.tries.at(-1)!;
    Object.assign(last, keeps ? both(last.offer, last) : {}, { offer: undefined });
  }

  worth = (row: string) => this.state.points[row] ?? 1;

  markOf({ tries }: Person) {
    const { version, shares, offer } = tries.at(-1)!;
    const points = ROWS.map((row, at) => {
      const verdict = this.tested.has(version) ? verdictOf(version, at) : 'not-checked';
      const share = shares[row] ?? { pass: 1, fail: 0, 'not-checked': undefined }[verdict];
      return this.worth(row) === 0 ? 0 : share === undefined ? undefined : share * this.worth(row);
    });
    const soFar = points.reduce<number>((sum, each) => sum + (each ?? 0), 0);
    const outOf = ROWS.reduce((sum, row) => sum + this.worth(row), 0);
    return { soFar, outOf, needsLook: offer !== undefined || points.includes(undefined) };
  }
}
