import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { ChosenProgram, Intake } from '#engine/contract';
import { addWork, place, replaceWork, type Owner, type Placement, type Student } from '#engine/marking';
import { useBridge } from '../../shell/bridge';
import { useShellStore } from '../../shell/store';
import { useMarkingStore } from './store';

interface Proposal extends Pick<Intake, 'leftOut'> {
  readonly placements: readonly Placement[];
  /** The student whose work turned out to be a whole section's. */
  readonly section?: Student | undefined;
}

/** Work on its way into the class that is open. Nothing changes until the teacher accepts what it would do. */
export const useIntakeStore = defineStore('intake', () => {
  const bridge = useBridge();
  const shell = useShellStore();
  const marking = useMarkingStore();
  const proposal = shallowRef<Proposal | null>(null);

  function propose({ handIns, leftOut }: Intake, isLoose: boolean, section?: Student): void {
    proposal.value = { placements: place(marking.book, handIns, isLoose), leftOut, section };
  }

  function assign(ownerOf: (placement: Placement) => Owner | undefined): void {
    proposal.value &&= {
      ...proposal.value,
      placements: proposal.value.placements.map((each) => ({ ...each, owner: ownerOf(each) })),
    };
  }

  /** Once a class's testing has begun, new work is tested as it comes. */
  async function testing(recorded: () => Promise<void>): Promise<void> {
    const hasBegun = marking.marks.some(({ attempt, isUntested }) => attempt.work !== null && !isUntested);
    await recorded();
    if (hasBegun && marking.untested.length > 0) void marking.test();
  }

  /** `isWhole` is false to take only the work whose owner is known. */
  async function accept(isWhole = true): Promise<void> {
    if (!proposal.value) return;
    const { placements, leftOut, section } = proposal.value;
    const open = placements.filter(({ owner }) => owner === undefined);
    if (isWhole && open.length > 0) return;
    proposal.value = open.length > 0 ? { placements: open, leftOut: [] } : null;
    const change = addWork(
      marking.book,
      placements.filter((each) => !open.includes(each)),
      leftOut,
    );
    const removed = section ? [{ ...section, isRemoved: true }] : [];
    await testing(() => marking.record({ ...change, students: [...(change.students ?? []), ...removed] }));
  }

  /** A new class's own table shows who was found, so only what is in doubt is asked about. */
  async function begin(download: ChosenProgram | null): Promise<boolean> {
    const begun = download && (await bridge.ask('marking:begin', download.id));
    if (!shell.succeeded(begun)) return false;
    marking.show(begun.value);
    propose(begun.value, false);
    await accept(false);
    return true;
  }

  async function intakeOf(chosen: ChosenProgram | null, isOne: boolean): Promise<Intake | undefined> {
    if (!chosen || marking.id === null) return undefined;
    const intake = await bridge.ask('marking:read', { book: marking.id, program: chosen.id, isOne });
    return shell.succeeded(intake) ? intake.value : undefined;
  }

  async function read(chosen: ChosenProgram | null, isOne: boolean): Promise<void> {
    const intake = await intakeOf(chosen, isOne);
    if (intake) propose(intake, isOne);
  }

  const choose = async (kind: 'zip' | 'folder' | 'one'): Promise<void> =>
    read(await bridge.ask('grading:choose', kind === 'folder' ? 'folder' : 'file'), kind === 'one');

  async function replace(key: number): Promise<void> {
    const [handIn] = (await intakeOf(await bridge.ask('grading:choose', 'file'), true))?.handIns ?? [];
    const student = marking.book.students.get(key);
    if (student && handIn) await testing(() => marking.record(replaceWork(student, handIn)));
  }

  async function split(section: Student): Promise<boolean> {
    const intake =
      marking.id === null ? null : await bridge.ask('marking:split', { book: marking.id, key: section.key });
    if (!shell.succeeded(intake)) return false;
    propose(intake.value, false, section);
    return true;
  }

  return { proposal, assign, accept, begin, read, choose, replace, split };
});
