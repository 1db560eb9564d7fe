export {
  countedAttempt,
  exerciseKeyOf,
  LONGEST_COMMENT,
  MOST_POINTS,
  NOTHING_HANDED_IN,
  rowsOf,
  schemeFor,
  testKeyOf,
  worthOf,
  type Attempt,
  type Book,
  type Points,
  type Scheme,
  type Student,
} from './book';
export {
  addComment,
  countAttempt,
  dropEarlier,
  give,
  isBlank,
  keepEarlier,
  OWN_ROW,
  pickProgram,
  setComment,
  setLate,
  setScheme,
  typedNumber,
} from './decisions';
export { sendersIn, SITES, withReceipt, type LeftOut, type Sender, type SenderList } from './download';
export { feedbackPage, feedbackText, pageNamesOf } from './feedback';
export { faultIn, fillSheet, type Filled, type FilledRow } from './fill-sheet';
export { isEmpty, parseJournal, replay, type Change } from './journal';
export { hasFailed, markOf, marksOf, mostFailed, pointsText, type Mark, type MarkedRow } from './marks';
export { takeRoster } from './match-rows';
export {
  addWork,
  effectOn,
  join,
  linkRows,
  newStudent,
  place,
  rename,
  replaceWork,
  setRemoved,
  type HandIn,
  type Owner,
  type Placement,
} from './roster';
export { columnIn, readSheet, type GradeColumn, type Sheet } from './sheet';
export { gradescopeJson, marksCsv } from './tables';
