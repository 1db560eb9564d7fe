/** Messages for the files that people open by mistake. */

import { windows1252toString } from '@exodus/bytes/single-byte.js';

const SAVE_AS_TEXT = 'Save it as plain text (.txt) and open that.';
const SAVE_AS_CSV = 'Save the sheet as CSV and open that.';
const OPEN_TEXT = 'Open the text file that lists the fighters or monsters.';
const PDF = 'This is a PDF document. Copy its text into a plain text file (.txt) and open that.';

const PICTURE = /^(?:‰PNG|ÿØÿ|GIF8[79]a|BM.{4}\0\0|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftyp(?:hei|avif|mif))/s;

export const NOT_TEXT = `This is not a text file that Riposte can read: it holds a zero byte. If it is text, save it as UTF-8. ${OPEN_TEXT}`;

/** Knows the common binary formats by their first bytes. */
export function describeBinary(bytes: Uint8Array): string | undefined {
  const content = windows1252toString(bytes);
  if (PICTURE.test(content)) return `This is a picture, not a text file. ${OPEN_TEXT}`;
  if (content.startsWith('%PDF-')) return PDF;
  if (content.startsWith('PK\x03')) {
    if (/word\/|opendocument\.text/.test(content))
      return `This is a Word or other word-processor document. ${SAVE_AS_TEXT}`;
    if (/xl\/|opendocument\.spreadsheet/.test(content))
      return `This is an Excel or other spreadsheet workbook. ${SAVE_AS_CSV}`;
    return 'This is a zip archive. Unpack it and open the text file inside.';
  }
  if (content.startsWith('ÐÏ\x11')) {
    return 'This is a Word or Excel file. Save it as plain text (.txt) or as CSV and open that.';
  }
  return undefined;
}

/** Formats that are text, but not plain text. */
export function describeMarkup(text: string): string | undefined {
  const start = text.slice(0, 200).trimStart();
  if (start.startsWith('{\\rtf')) {
    return `This file is rich text, with fonts and styles. ${SAVE_AS_TEXT} In TextEdit, choose Format, Make Plain Text.`;
  }
  if (/^<(?:!doctype html|html[\s>]|\?xml )/i.test(start))
    return `This is a web page or XML. ${SAVE_AS_TEXT}`;
  return undefined;
}

export const isJson = (text: string): boolean => /^\s*(?:\[\s*[[{"\]]|\{\s*["}])/.test(text);

export const RESULTS = `This is a results file, the log of a battle already fought. ${OPEN_TEXT}`;
