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
  ClassList,
  Command,
  FileId,
  GauntletView,
  HistoryEntry,
  HomeView,
  Listed,
  LiveView,
  MoveReply,
  Offer,
  Opened,
  PackedBattle,
  RefusedFile,
  SaveState,
  Startup,
  TableCell,
  TestProgress,
} from './views';
export type { Watch } from './watch';
export { WIRES } from './wires';
