import { failure, success } from '#engine';
import type { HandlersOf, Services } from '../services';

export function programHandlers({ lab, dialogs, places, messenger }: Services): HandlersOf<'program'> {
  return {
    'program:choose': async (kind) => {
      const path = await dialogs.chooseProgram(kind);
      return path === null ? null : lab.admit(path);
    },
    'program:test': (request) =>
      lab.test(request, (news) => {
        messenger.notify('program:news', news);
      }),
    'program:cancel': () => lab.cancel(),
    'program:save-report': () => {
      const files = Object.entries(lab.report).map(([name, text]) => places.write(name, text));
      for (const { state } of files)
        if (!state.ok) return failure(`The report was not saved. ${state.reason}`);
      return success(files.map(({ path }) => places.short(path)).join(' and '));
    },
  };
}
