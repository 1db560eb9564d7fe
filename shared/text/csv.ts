import Papa from 'papaparse';

/** A table for a spreadsheet, in which no text is taken for a formula. Its first character tells Excel that it is UTF-8. */
export const writeCsv = (fields: string[], data: unknown[][]): string =>
  `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: /^\s*[=+\-@\t\r]/, quotes: true })}\r\n`;
