export { cellFor, cellsIn, isBlank, isCell, type Cell } from './cells';
export { decode, decodeZipNames, encodeLike } from './decode';
export type { ColumnChoice, Columns, Remark } from './report';
