import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Result } from '#engine/basics';
import { MAX_SEED } from '#engine/battle';
import { writeDraft, draftOf } from '#engine/files';
import { GAME_INFO } from '#engine/games';
import type { ExerciseName, Replay, Session, SessionSoFar, SourceLine } from '#engine/grading';
import { useTask } from '../../shell/slow-work';

export const PANES = ['Source', 'Terminal'] as const;

interface Subject {
  readonly sources: Readonly<Record<string, string>>;
  readonly game: ExerciseName;
  readonly inputName: string;
  readonly main?: string | undefined;
  /** The input file beside the program: null if there is none, and undefined if the program has no folder of its own. */
  readonly ownInput?: string | null;
}

/** What stands beside one program's verdicts: its source, and a terminal to run it in. */
export const useWorkbenchStore = defineStore('workbench', () => {
  const running = useTask();

  const pane = ref<(typeof PANES)[number]>('Source');
  const subject = shallowRef<Subject | null>(null);
  /** The lines that the user asked to see. Until they ask, those of the next step are marked. */
  const asked = shallowRef<readonly SourceLine[] | null>(null);
  const usesOwnInput = ref(true);
  const session = shallowRef<Session | null>(null);
  const isReplay = ref(false);
  /** How far the session has got. `lines` are those that it had by then. */
  const played = shallowRef<(Result<SessionSoFar> & { lines: readonly string[] }) | null>(null);

  const inputName = computed(() => subject.value?.inputName ?? '');
  const sample = computed(() => {
    const { own, standard } = GAME_INFO[subject.value?.game ?? 'duel'].samples;
    return (standard ?? own[0]).scenario;
  });

  let isCatchingUp = false;
  const isCurrent = (files: Session['files']): boolean => session.value?.files === files;

  /** One request at a time, since stopping one would end the thread that holds the built program. */
  async function catchUp(): Promise<void> {
    if (isCatchingUp) return;
    isCatchingUp = true;
    await running
      .start(async (ask) => {
        while (subject.value && session.value && played.value?.lines !== session.value.lines) {
          const { files, seed, lines } = session.value;
          const request = {
            sources: subject.value.sources,
            main: subject.value.main,
            files,
            seed,
            lines: [...lines],
          };
          const soFar = await ask('grading:run', request);
          if (isCurrent(files)) played.value = { ...soFar, lines };
        }
      })
      .finally(() => (isCatchingUp = false));
  }

  async function begin(start: Session): Promise<void> {
    pane.value = 'Terminal';
    played.value = null;
    session.value = start;
    await catchUp();
  }

  async function run(): Promise<void> {
    const text = (usesOwnInput.value ? subject.value?.ownInput : null) ?? writeDraft(draftOf(sample.value));
    isReplay.value = false;
    await begin({
      files: { [inputName.value]: text },
      seed: Math.floor(Math.random() * MAX_SEED),
      lines: [],
    });
  }

  function replay({ input, inputAs, seed, lines }: Replay): Promise<void> {
    isReplay.value = true;
    return begin({ files: input === null ? {} : { [inputAs ?? inputName.value]: input }, seed, lines });
  }

  async function type(line: string): Promise<void> {
    if (!session.value) return;
    session.value = { ...session.value, lines: [...session.value.lines, line] };
    await catchUp();
  }

  function show(where: readonly SourceLine[]): void {
    pane.value = 'Source';
    asked.value = [...where];
  }

  /** Shows another program, and forgets what was typed into the last one. */
  function open(next: Subject | null): void {
    subject.value = next;
    session.value = played.value = asked.value = null;
    pane.value = 'Source';
  }

  return {
    ...{ pane, subject, asked, usesOwnInput, session, isReplay, played, inputName, sample },
    ...{ open, run, replay, type, show },
  };
});
