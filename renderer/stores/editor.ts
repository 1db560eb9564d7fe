import { defineStore } from 'pinia';
import { computed, ref, toRaw, watch } from 'vue';
import { checkDraft, draftOf, GAME_INFO, writeDraft } from '#engine';
import type { Cell, Draft, FileId, Game, Scenario } from '#engine';
import { useBridge } from '../bridge';
import { useSetupStore } from './setup';
import { useShellStore } from './shell';

const STARTING_NUMBERS = {
  attack: { min: 5, max: 30 },
  ability: { min: 12, max: 22 },
  potion: { min: 15, max: 35 },
};
const FIGHTERS = [
  { name: 'Knight', hp: 100, ability: 'Fireball' },
  { name: 'Goblin', hp: 100, ability: 'Poison_Dart' },
] as const;

/** A new scenario starts out legal, so that its odds show at once. */
const TEMPLATES: Record<Game, Scenario> = {
  duel: { game: 'duel', fighters: FIGHTERS, ...STARTING_NUMBERS },
  skirmish: {
    game: 'skirmish',
    location: 'Old_Mill',
    fighters: FIGHTERS,
    ...STARTING_NUMBERS,
    attack: { min: 1, max: 60 },
  },
  'final-fight': { game: 'final-fight', monsters: [{ name: 'Goblin', hp: 60, attack: 25, defense: 10 }] },
};

/** The scenario being written. It lasts while the user visits other screens. */
export const useEditorStore = defineStore('editor', () => {
  const bridge = useBridge();
  const shell = useShellStore();
  const setup = useSetupStore();

  const draft = ref<Draft>(draftOf(TEMPLATES.duel));
  const file = ref<FileId | null>(null);
  const fileName = ref<string | null>(null);
  const revision = ref(0);

  // Checking goes by the revision, because tracking each cell of a 10,000-monster roster would slow typing.
  const snapshot = computed(() => ({ revision: revision.value, draft: toRaw(draft.value) }));
  const text = computed(() => writeDraft(snapshot.value.draft));
  const checked = computed(() => checkDraft(snapshot.value.draft));
  const scenario = computed(() => (checked.value.ok ? checked.value.scenario : null));
  const faults = computed(
    () => new Map(checked.value.ok ? [] : checked.value.faults.map(({ cell, message }) => [cell, message])),
  );

  const savedText = ref(text.value);
  const isUnsaved = computed(() => text.value !== savedText.value);
  const title = computed(() => fileName.value ?? `New ${GAME_INFO[draft.value.game].title}`);

  watch(isUnsaved, (unsaved) => bridge.ask('app:unsaved', unsaved));

  const faultOf = (cell: Cell | null): string | undefined => faults.value.get(toRaw(cell));

  /** Every change to the draft goes through here. */
  function edit(change: () => unknown): void {
    change();
    revision.value++;
  }

  function setText(cell: Cell, typed: string): void {
    edit(() => (cell.text = typed));
  }

  async function save(asNew: boolean): Promise<boolean> {
    if (!scenario.value) {
      shell.go('editor');
      shell.warn('The scenario cannot be saved until its marked fields are corrected.');
      return false;
    }
    const written = text.value;
    const saved = await bridge.ask('file:save', { file: file.value, scenario: scenario.value, asNew });
    if (saved?.ok === false) shell.warn(saved.reason);
    if (!saved?.ok) return false;
    file.value = saved.value.file;
    fileName.value = saved.value.name;
    savedText.value = written;
    shell.tell(`Saved ${saved.value.name}`);
    return true;
  }

  /** Whether the draft may be let go of: it is saved, or the user says so. */
  async function mayDiscard(): Promise<boolean> {
    if (!isUnsaved.value) return true;
    const answer = await shell.ask({
      title: `Save your changes to ${title.value}?`,
      detail: 'The editor has changes that are not saved.',
      answers: ['Save', 'Discard changes'],
    });
    return answer === 'Save' ? save(false) : answer !== null;
  }

  async function open(next: Draft, from: FileId | null, name: string | null): Promise<void> {
    // Coming back to what the editor holds already, after playing it, loses nothing and needs no question.
    if (name === title.value && writeDraft(next) === text.value && isUnsaved.value) {
      shell.go('editor');
      return;
    }
    if (!(await mayDiscard())) return;
    edit(() => (draft.value = structuredClone(next)));
    file.value = from;
    fileName.value = name;
    savedText.value = text.value;
    shell.go('editor');
  }

  const create = (game: Game): Promise<void> => open(draftOf(TEMPLATES[game]), null, null);

  function play(): void {
    if (!scenario.value) return;
    setup.prepare({
      title: title.value,
      scenario: scenario.value,
      file: isUnsaved.value ? null : file.value,
    });
  }

  return {
    draft,
    file,
    text,
    scenario,
    faults,
    isUnsaved,
    title,
    faultOf,
    edit,
    setText,
    save,
    mayDiscard,
    open,
    create,
    play,
  };
});
