export { withDownload } from './download';
export { Tester, type Test } from './tester';
export { workAt, type Work } from './work';
