import { duel, skirmish } from '../../games/duel-skirmish/definition';
import { duelSkirmishExercise } from './duel-skirmish/declared';
import { fightExercise } from './final-fight';
import type { Exercise } from './exercise';

/** The games that students write as programs. */
export const EXERCISES = ['duel', 'skirmish', 'final-fight'] as const;
export type ExerciseName = (typeof EXERCISES)[number];

export const exerciseFor = (game: ExerciseName): Exercise =>
  game === 'final-fight' ? fightExercise() : duelSkirmishExercise(game, { duel, skirmish }[game]);
