export { asText, endOf, forTerminal } from './checks/evidence';
export { examine } from './checks/examine';
export type {
  Check,
  CheckResult,
  Exercise,
  Files,
  ProgramRemark,
  ProgramUnderTest,
  SourceLine,
} from './checks/exercise';
export {
  exerciseFor,
  EXERCISES,
  FILE_NAME,
  MOST_POTIONS,
  type ExerciseName,
  type Terms,
} from './checks/exercises';
export {
  itemsOf,
  LONGEST_COMMENT,
  markIn,
  subjectOf,
  submissionOf,
  UNTOUCHED,
  verdictsOf,
  type BookEntry,
  type Scheme,
  type Work,
} from './class/book';
export { columnIn, fillSheet, readSheet, type Sheet } from './class/sheet';
export { studentsIn, withReceipt, type LeftOut, type StudentList, type Student } from './class/download';
export {
  lessonsOf,
  markOf,
  MOST_POINTS,
  pointsFor,
  statusOf,
  type Mark,
  type Points,
  type Submission,
  type Tested,
} from './class/marks';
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
export { blame, type Deed, type Happening } from './reports/blame';
export { feedbackFor } from './reports/feedback';
export { changesSince, nextStep } from './reports/next-step';
export { remarksOn } from './reports/remarks';
export { REPORT } from './reports/report';
export { inCode, SOURCES, type Project } from './sources';
