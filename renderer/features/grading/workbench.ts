import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Attempt } from '#engine/basics';
import { MAX_SEED } from '#engine/battle';
import type { ProgramTexts } from '#engine/contract';
import { writeDraft, draftOf } from '#engine/files';
import { GAME_INFO } from '#engine/games';
import type { Replay, Session, SessionSoFar, SourceLine } from '#engine/grading';
import { useTask } from '../../shell/slow-work';
import { useGradingStore } from './store';

export const PANES = ['Source', 'Terminal'] as const;

/** What stands beside one program's verdicts: its source, and a terminal to run it in. */
export const useWorkbenchStore = defineStore('workbench', () => {
  const grading = useGradingStore();
  const reading = useTask();
  const running = useTask();

  const pane = ref<(typeof PANES)[number]>('Source');
  const texts = shallowRef<ProgramTexts | null>(null);
  /** The lines that the user asked to see. Until they ask, those of the next step are marked. */
  const asked = shallowRef<readonly SourceLine[] | null>(null);
  const usesOwnInput = ref(true);
  const session = shallowRef<Session | null>(null);
  const isReplay = ref(false);
  /** How far the session has got. `lines` are those that it had by then. */
  const played = shallowRef<(Attempt<SessionSoFar> & { lines: readonly string[] }) | null>(null);

  const inputName = computed(() => GAME_INFO[grading.game].input);
  const sample = computed(() => {
    const { own, standard } = GAME_INFO[grading.game].samples;
    return (standard ?? own[0]).scenario;
  });

  async function read(): Promise<void> {
    const { program, game, isClass } = grading;
    await reading.start(async (ask) => {
      texts.value = program && !isClass ? await ask('grading:read', { program: program.id, game }) : null;
    });
  }

  let isCatchingUp = false;

  /** One request at a time, since stopping one would end the thread that holds the built program. */
  async function catchUp(): Promise<void> {
    if (isCatchingUp) return;
    isCatchingUp = true;
    await running
      .start(async (ask) => {
        while (grading.program && session.value && played.value?.lines !== session.value.lines) {
          const { files, seed, lines } = session.value;
          const request = { program: grading.program.id, game: grading.game, files, seed, lines: [...lines] };
          const soFar = await ask('grading:run', request);
          if (session.value?.files === files) played.value = { ...soFar, lines };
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
    await read();
    const text = (usesOwnInput.value ? texts.value?.ownInput : null) ?? writeDraft(draftOf(sample.value));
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

  // A test begins at each save, and what was typed belongs to the program as it was before.
  watch(
    () => [grading.program, grading.game, grading.isClass, grading.testsBegun],
    () => {
      session.value = played.value = asked.value = null;
      pane.value = 'Source';
      void read();
    },
    { immediate: true },
  );

  return {
    ...{ pane, texts, asked, usesOwnInput, session, isReplay, played, inputName, sample },
    ...{ run, replay, type, show },
  };
});
