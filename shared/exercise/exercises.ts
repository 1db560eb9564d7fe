import { duel, skirmish } from '../games/bout';
import { boutExercise } from '../games/bout/exercise';
import { fightExercise } from '../games/final-fight/exercise';
import type { Exercise } from './exercise';

/** The games that students write as programs. */
export const EXERCISES = ['duel', 'skirmish', 'final-fight'] as const;
export type ExerciseName = (typeof EXERCISES)[number];

export const exerciseFor = (game: ExerciseName): Exercise =>
  game === 'final-fight' ? fightExercise() : boutExercise(game, { duel, skirmish }[game]);
