/** Turns a file's bytes into text, and text back into bytes in the same encoding. */

import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';
import { utf8fromString } from '@exodus/bytes/utf8.js';
import { chardet } from 'jschardet';
import { LIMITS } from '../basics/limits';

/**
 * The encodings that the detector may pick, by its own name and the decoder's. With no such limit, it picks wrongly
 * more often.
 */
const UNICODE = { 'utf-8': 'utf-8', 'utf-16-le': 'utf-16le', 'utf-16-be': 'utf-16be' };
const EAST_ASIAN = { cp932: 'shift_jis', gb18030: 'gb18030', cp949: 'euc-kr', big5hkscs: 'big5' };
const WINDOWS_PAGES = [1250, 1251, 1252, 1253, 1254, 1255, 1256];
const ENCODINGS: Record<string, string> = {
  ascii: 'utf-8',
  ...UNICODE,
  ...EAST_ASIAN,
  ...Object.fromEntries(WINDOWS_PAGES.map((page) => [`cp${page}`, `windows-${page}`])),
};
const DETECTION = {
  includeEncodings: Object.keys(ENCODINGS),
  compatNames: false,
  maxBytes: LIMITS.fileBytes,
};

function encoderFor(encoding: string): (text: string) => Uint8Array {
  if (encoding === 'utf-8') return utf8fromString;
  if (encoding === 'utf-16le') return (text) => utf16fromString(text, 'uint8-le');
  if (encoding === 'utf-16be') return (text) => utf16fromString(text, 'uint8-be');
  return encoding.startsWith('windows')
    ? createSinglebyteEncoder(encoding)
    : createMultibyteEncoder(encoding);
}

/** How a file was saved, so that it can be saved that way again. */
export interface TextFormat {
  readonly encoding: string;
  readonly hasMark: boolean;
  readonly lineEnd: string;
  /** The file's text before tidying, if it had mixed line ends or invisible marks. */
  readonly untidy?: string;
}

export function decode(bytes: Uint8Array): { text: string; encoding: string } {
  const encoding =
    getBOMEncoding(bytes) ?? ENCODINGS[String(chardet.detect(bytes, DETECTION).encoding)] ?? 'utf-8';
  return { text: legacyHookDecode(bytes, encoding), encoding };
}

const tidied = (text: string): string =>
  // eslint-disable-next-line no-control-regex -- Marks, the web's zero-width spaces, and DOS's closing Ctrl-Z.
  text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').replace(/[\ufeff\u200b]|\x1a$/g, '');

/** A scenario file's text, with every line end as "\n". */
export function decodeFile(bytes: Uint8Array): { text: string; saving: TextFormat } {
  const { text: raw, encoding } = decode(bytes);
  const text = tidied(raw);
  const lineEnd = /\r\n?|\n/.exec(raw)?.[0] ?? '\n';
  const isTidy = raw === text || raw === text.replaceAll('\n', lineEnd);
  return {
    text,
    saving: { encoding, hasMark: getBOMEncoding(bytes) !== null, lineEnd, ...(!isTidy && { untidy: raw }) },
  };
}

/** Each line as the file had it, found by its place from the top or from the bottom. */
function untidied(text: string, { lineEnd, untidy = '' }: TextFormat): string {
  const was = untidy.split(/(?<=[\n\u0085\u2028\u2029]|\r(?!\n))/);
  const lines = text.split(/(?<=\n)/);
  const restore = (line: string, at: number): string =>
    [was[at], was[at + was.length - lines.length]].find((each) => each && tidied(each) === line) ??
    line.replace('\n', /\r?\n|\r/.exec(was[at] ?? '')?.[0] ?? lineEnd);
  return lines.map(restore).join('') + (was.at(-1) === '\x1a' ? '\x1a' : '');
}

/** Text to bytes, or undefined if the encoding lacks one of its letters. */
export function encode(text: string, saving: TextFormat): Uint8Array | undefined {
  try {
    return encoderFor(saving.encoding)((saving.hasMark ? '\ufeff' : '') + untidied(text, saving));
  } catch {
    return undefined;
  }
}

/** Gives the way to save a text as these bytes were saved, with its line ends left as they are. */
export function encodeLike(bytes: Uint8Array): (text: string) => Uint8Array {
  const encoder = encoderFor(decode(bytes).encoding);
  return (text) => encoder((getBOMEncoding(bytes) ? '\ufeff' : '') + text);
}

/** Windows names a zip's entries in the code page of its console, without saying which. */
const IN_ZIPS: Record<string, string> = { 'utf-8': 'utf-8', cp866: 'ibm866', ...EAST_ASIAN };

/** Gives the way to read these names, or nothing if they are in a Western page, as the format prescribes. */
export function decodeZipNames(names: Uint8Array): ((name: Uint8Array) => string) | undefined {
  const includeEncodings = [...Object.keys(IN_ZIPS), 'ascii', 'cp437', 'cp850', 'cp852'];
  const encoding = IN_ZIPS[String(chardet.detect(names, { ...DETECTION, includeEncodings }).encoding)];
  return encoding === undefined ? undefined : (name) => legacyHookDecode(name, encoding);
}
