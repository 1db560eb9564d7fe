export {
  REQUESTS,
  type Bridge,
  type Channel,
  type Handlers,
  type Notifications,
  type Progress,
  type Reply,
  type Request,
} from './contract';
export type {
  BattleView,
  ChosenProgram,
  ProgramTexts,
  BookView,
  ClassSummary,
  Command,
  FileId,
  GauntletView,
  HistoryEntry,
  HomeView,
  LiveView,
  MoveReply,
  Offer,
  Opened,
  PackedBattle,
  RefusedFile,
  SaveState,
  Startup,
  TableCell,
} from './views';
export type { Watch } from './watch';
export { WIRES } from './wires';
