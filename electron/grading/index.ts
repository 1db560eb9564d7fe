export { withDownload } from './submissions/download';
export { Tester, type Test } from './tester';
export { programFilesAt, type ProgramFiles } from './submissions/program-files';
