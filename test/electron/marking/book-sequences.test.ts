/** Random sittings with a real stored class, beside a model. BOOK_STEPS=100000 makes the long run. */

import * as fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failure, success } from '#engine/basics';
import * as book from '#engine/marking';
import { Classes } from '../../../electron/disk/classes';
import { readDownload } from '../../../electron/main/marking/hand-ins';
import { scratch } from '../../support/cli';
import { Model, ROWS, verdictOf, type Decided, type Person } from '../../support/marking-model';
import { valueOf } from '../../support/results';

const STEPS_IN_A_RUN = 50;
const RUNS = Number(process.env.BOOK_STEPS ?? 1500) / STEPS_IN_A_RUN;
const NAMES = ['Ada Okafor', 'Bo Lindqvist', 'Cy Tanaka', 'Di Moreau', 'Zoë Müller'];
const SHEET = valueOf(
  book.readSheet(
    `Identifier,Full name,Grade,Maximum Grade\n${NAMES.map((name, id) => `Participant ${id},${name},,20.00\n`).join('')}`,
  ),
);

class Sitting {
  readonly model = new Model();
  private readonly id: string;
  private stored;
  private downloads: number[][][] = [];
  private versions = new Map<string, number>();
  private verdictFiles = new Map<string, number>();
  private comments = 0;

  constructor(private readonly root: string) {
    const scheme = book.schemeFor('final-fight', { rows: [{ id: 'own-a', title: 'Layout' }] });
    ({ id: this.id, stored: this.stored } = new Classes(root).begin(scheme));
  }

  get folder() {
    return join(this.root, this.id);
  }

  get listed() {
    return this.model.state.people.filter(({ isRemoved }) => !isRemoved);
  }

  real = ({ ids }: Person) =>
    [...this.stored.book.students.values()].find(({ identities }) => identities[0]!.id === String(ids[0]))!;

  /** Does one thing to the real book and to the model. */
  both(change: book.Change, act: () => void) {
    this.stored.record(change);
    this.model.change(act);
  }

  async add(entries: number[][]) {
    const folder = join(this.root, 'download');
    fs.rmSync(folder, { recursive: true, force: true });
    fs.mkdirSync(folder);
    for (const [id, version] of entries)
      fs.writeFileSync(join(folder, `${NAMES[id!]}_${id}_assignsubmission_file_main.cpp`), `// ${version}`);
    const { handIns } = valueOf(await readDownload(this.stored, folder));
    const change = book.addWork(this.stored.book, book.place(this.stored.book, handIns));
    if (!book.isEmpty(change)) this.stored.record(change);
    this.model.change(() => entries.forEach(([id, version]) => this.model.add(id!, version!)), false);
    for (const [at, { work }] of handIns.entries()) {
      this.versions.set(work, entries[at]![1]!);
      expect(this.stored.workOf(work)).toEqual(
        success(success({ sources: { 'main.cpp': `// ${entries[at]![1]}` } })),
      );
    }
    this.downloads.push(entries);
  }

  test() {
    for (const { attempt } of this.stored.marks.filter(({ isUntested }) => isUntested)) {
      const version = this.versions.get(attempt.work!)!;
      const checks = ROWS.slice(0, 3).map((id, at) => ({
        id,
        title: id,
        rule: '',
        message: '',
        status: verdictOf(version, at),
      }));
      const before = this.files();
      this.stored.keepVerdict(
        book.testKeyOf(attempt, this.stored.book.scheme),
        version ? success(checks) : failure('No.'),
      );
      this.stored.record();
      for (const file of this.files()) if (!before.includes(file)) this.verdictFiles.set(file, version);
      this.model.tested.add(version);
    }
  }

  files = () =>
    (fs.readdirSync(this.folder, { recursive: true }) as string[])
      .filter((name) => /^[^ ]+\.\w+$/.test(name))
      .sort();

  reopen() {
    expect(this.stored.record().ok).toBe(true);
    this.stored = valueOf(new Classes(this.root).open(this.id));
  }

  damage(which: number, how: number, where: number) {
    this.reopen();
    const files = this.files();
    const file = files[which % files.length]!;
    const path = join(this.folder, file);
    const bytes = fs.readFileSync(path);
    const at = where % Math.max(1, bytes.length - 1);
    if (how % 3 === 0) fs.rmSync(path);
    else if (how % 3 === 1) fs.writeFileSync(path, bytes.subarray(0, at));
    else fs.writeFileSync(path, bytes.fill(bytes[at]! ^ 1, at, Math.min(at + 1, bytes.length)));
    this.stored = valueOf(new Classes(this.root).open(this.id));
    this.model.tested.delete(this.verdictFiles.get(file)!);
    if (file.startsWith('journal') && how % 3 === 0)
      expect(this.stored.notices).toContainEqual(expect.stringContaining('missing'));
  }

  /** A file stands where the class's folder should be, which stops even root from writing. */
  whileDiskFails(act: () => void) {
    fs.renameSync(this.folder, `${this.folder}.away`);
    fs.writeFileSync(this.folder, '');
    act();
    expect(this.stored.record().ok).toBe(false);
    fs.rmSync(this.folder);
    fs.renameSync(`${this.folder}.away`, this.folder);
  }

  decide(kind: number, a: number, b: number, c: number) {
    const { model } = this;
    const person = this.listed[a % this.listed.length];
    const other = this.listed[b % this.listed.length];
    const row = ROWS[b % ROWS.length]!;
    const step = kind === 8 ? 'redo' : 'undo';
    const travel = book.replay(this.stored.changes)[step];
    if (kind >= 8) {
      if (travel) this.stored.record(travel);
      model.travel(step === 'undo' ? 'past' : 'future');
    } else if (kind === 0) {
      const points = { ...model.state.points, [row]: [0, 0.5, 1, 3, 7, 1000][c % 6]! };
      this.both(book.setScheme(this.stored.book, { points }), () => (model.state.points = points));
    }
    if (!person || kind === 0 || kind >= 8) return;
    const [student, last] = [this.real(person), person.tries.at(-1)!];
    const comment = `Comment ${this.comments++}.`;
    const share = (c % 8) / 7;
    if (kind === 1) this.both(book.setComment(student, comment), () => (last.comment = comment));
    else if (kind === 2 && other !== person)
      this.both(book.join(student, this.real(other!)), () => model.join(person, other!));
    else if (kind === 3) this.both(book.setRemoved(student, true), () => (person.isRemoved = true));
    else if (kind === 4)
      this.both((c % 2 ? book.keepEarlier : book.dropEarlier)(student), () =>
        model.settle(person, c % 2 === 1),
      );
    else if (kind === 5)
      this.both(book.give([student], ROWS, 0), () => ROWS.forEach((id) => (last.shares[id] = 0)));
    else this.both(book.give([student], [row], share), () => (last.shares[row] = share));
  }

  async step([kind, a, b, c]: number[]) {
    if (kind! < 10) this.decide(kind!, a!, b!, c!);
    else if (kind! < 12)
      await this.add(
        NAMES.flatMap((_, id) => (((a! | (1 << (b! % 5))) >> id) & 1 ? [[id, (b! + c! * id) % 28]] : [])),
      );
    else if (kind === 12 && this.downloads.length > 0)
      await this.add(this.downloads[a! % this.downloads.length]!);
    else if (kind === 13) this.test();
    else if (kind === 14) this.reopen();
    else if (kind === 15) this.damage(a!, b!, c!);
    else this.whileDiskFails(() => this.decide(a! % 10, b!, c!, a!));
  }

  check() {
    const { marks } = this.stored;
    const filled = valueOf(
      book.fillSheet(SHEET, SHEET.columns[0]!, marks, { replace: false, canHold: () => true }),
    );
    const cells = filled.text
      .split('\n')
      .slice(1, -1)
      .map((line) => line.split(',')[2]);
    const wanted: unknown[] = NAMES.map(() => '');
    expect(marks).toHaveLength(this.listed.length);
    for (const person of this.listed) {
      const { soFar, outOf, needsLook } = this.model.markOf(person);
      const score = needsLook ? null : expect.closeTo(soFar, 5);
      expect(marks.find(({ id }) => id === String(person.ids[0]))).toMatchObject({
        soFar: expect.closeTo(soFar, 5),
        outOf,
        score,
      });
      // One submission is never given to two rows, unless the teacher links them by hand.
      if (!needsLook && outOf > 0 && person.ids.length === 1)
        wanted[person.ids[0]!] = expect.toSatisfy(
          (cell: string) =>
            /^\d+(\.\d\d?)?$/.test(cell) && Math.abs(Number(cell) - (soFar / outOf) * 20) <= 0.00501,
        );
    }
    expect(cells).toEqual(wanted);

    const entered = (each?: Decided) => each && [each.shares, [...new Set(each.comment.split('\n'))].sort()];
    for (const person of this.model.state.people)
      expect(
        this.real(person).attempts.map(({ decisions, earlier }) => [entered(decisions), entered(earlier)]),
      ).toEqual(person.tries.map((each) => [entered(each), entered(each.offer)]));
  }
}

test(
  'after each step of a random sitting, every mark and all that was entered are as in the model',
  { timeout: 0 },
  async () => {
    const here = scratch();
    const step = fc.noBias(fc.tuple(fc.nat(16), fc.nat(9999), fc.nat(9999), fc.nat(99_999)));
    await fc.assert(
      fc.asyncProperty(
        fc.array(step, { minLength: STEPS_IN_A_RUN, maxLength: STEPS_IN_A_RUN }),
        async (steps) => {
          const root = fs.mkdtempSync(here.path('run'));
          const sitting = new Sitting(root);
          for (const each of steps) {
            await sitting.step(each);
            sitting.check();
          }
          fs.rmSync(root, { recursive: true });
        },
      ),
      { numRuns: RUNS, endOnFailure: true },
    );
  },
);
