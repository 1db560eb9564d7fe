export type { Cell } from './cells';
export { decode, decodeZipNames } from './decode';
export type { ColumnChoice, Columns, Remark } from './report';
