import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextStep } from '#engine/grading';
import { checksOfModel, FAULTS, type Fault, type Style } from '../../support/model-program';

const RUNS = Number(process.env.STYLES ?? 4);

const styles: fc.Arbitrary<Style> = fc.noBias(
  fc.record({
    game: fc.constantFrom('duel', 'skirmish'),
    words: fc.uniqueArray(fc.stringMatching(/^([bgkzžþ][aiouöé]){2,3}( ([bgkz][aiou]){2})?$/), {
      minLength: 12,
      maxLength: 12,
    }),
    hasBoard: fc.boolean(),
    hasHealthInPrompt: fc.boolean(),
    isPassive: fc.boolean(),
    hasOwnFileWords: fc.boolean(),
  }),
);

const notPassed = async (style: Style, fault?: Fault) =>
  (await checksOfModel(style, fault)).filter(({ status, waitsOn }) => status !== 'pass' && !waitsOn);

test('a correct program passes every check, in any language and layout', async () => {
  await fc.assert(
    fc.asyncProperty(styles, async (style) => {
      expect(await notPassed(style)).toEqual([]);
    }),
    { numRuns: 5 * RUNS, endOnFailure: true },
  );
});

test.each(Object.entries(FAULTS) as [Fault, string][])('where %s, %s alone fails', async (fault, id) => {
  await fc.assert(
    fc.asyncProperty(styles, async (style) => {
      const found = await notPassed(
        {
          ...style,
          hasHealthInPrompt: style.hasHealthInPrompt || fault.includes('prompt gives'),
          hasOwnFileWords: style.hasOwnFileWords && !fault.includes('told'),
        },
        fault,
      );
      expect(found.map((each) => `${each.id} ${each.status}: ${each.message}`)).toEqual([
        expect.stringMatching(`^${id} fail`),
      ]);
    }),
    { numRuns: RUNS, endOnFailure: true },
  );
});

test('a turn that never passes is the next step', async () => {
  for (const style of fc.sample(styles, RUNS))
    expect(nextStep(await checksOfModel(style, 'the turn never passes'))?.message).toMatch(
      /it is not Korvax’s turn/,
    );
});
