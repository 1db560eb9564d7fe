export { feedbackPages, feedbackZip, sheetAt, type SheetFile } from './giving-back';
export { withDownload, type Download, type Upload } from './submissions/download';
export { Tester, type Test } from './tester';
export { programFilesAt, type ProgramFiles } from './submissions/program-files';
export { ownInputBeside, withInputRemarks } from './submissions/own-input';
