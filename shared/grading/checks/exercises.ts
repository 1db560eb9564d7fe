import { duel, skirmish } from '../../games/duel-skirmish/definition';
import { POTIONS } from '../../games/duel-skirmish/rules/rules';
import { finalFight } from '../../games/final-fight/definition';
import { duelSkirmishExercise } from './duel-skirmish/declared';
import { fightExercise } from './final-fight';
import type { Exercise } from './exercise';

/** The games that students write as programs. */
export const EXERCISES = ['duel', 'skirmish', 'final-fight'] as const;
export type ExerciseName = (typeof EXERCISES)[number];

/** The parts of an exercise that teachers change from term to term. */
export interface ExerciseTerms {
  readonly input?: string | undefined;
  readonly results?: string | undefined;
  readonly potions?: number | undefined;
}

/**
 * The most potions that an exercise may have. More would push a health out of the range that the checks tell fighters
 * apart by.
 */
export const MOST_POTIONS = 9;
/** Matches a file's name that has no folder in it. */
export const FILE_NAME = /^[\p{L}\p{N}_][^\\/:*?"<>|\p{Cc}]{0,99}$/u;

const GAMES = { duel, skirmish, 'final-fight': finalFight };

export const titleOf = (game: ExerciseName): string => GAMES[game].title;

export function exerciseFor(game: ExerciseName, terms: ExerciseTerms = {}): Exercise {
  const usual = GAMES[game];
  const files = { input: terms.input ?? usual.input, results: terms.results ?? usual.results };
  return game === 'final-fight'
    ? fightExercise(files)
    : duelSkirmishExercise(game, files, terms.potions ?? POTIONS);
}
