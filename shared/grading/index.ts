export { endOf } from './checks/evidence';
export type { Conversation, Files, ProgramUnderTest } from './conversation/conversation';
export { asText, forTerminal } from './conversation/terminal-text';
export type {
  Check,
  CheckResult,
  Exercise,
  ProgramRemark,
  SourceLine,
  Submission,
  Tested,
} from './checks/exercise';
export {
  exerciseFor,
  EXERCISES,
  FILE_NAME,
  MOST_POTIONS,
  type ExerciseName,
  type ExerciseTerms,
} from './checks/exercises';
export type {
  Answer,
  ProgramRun,
  Replay,
  RunSetup,
  Session,
  SessionSoFar,
  WatchedRun,
} from './conversation/run';
export { typedAhead } from './conversation/typed-ahead';
export { watched } from './conversation/watched';
export { blame, likeliestLines, type Operation, type TracedOperation } from './reports/blame';
export { changesSince, nextStep } from './reports/next-step';
export { remarksOn } from './reports/remarks';
export { REPORT } from './reports/report';
export { inCode, SOURCES, type Project } from './sources';
export { testProgram } from './test-program';
