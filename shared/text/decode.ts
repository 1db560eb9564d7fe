import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';
import { utf8fromString } from '@exodus/bytes/utf8.js';
import { chardet } from 'jschardet';
import { LIMITS } from '../limits';

// Left to choose among all that it knows, the detector garbles short Windows-1252 files.
const DETECTION = {
  includeEncodings: ['ascii', 'utf-8', 'windows-1252', 'utf-16-le', 'utf-16-be'],
  maxBytes: LIMITS.fileBytes,
};

/** The detector's names for encodings, as the decoder knows them. */
const LABELS: Record<string, string> = {
  'Windows-1252': 'windows-1252',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
};

const ENCODERS: Record<string, (text: string) => Uint8Array> = {
  'utf-16le': (text) => utf16fromString(text, 'uint8-le'),
  'utf-16be': (text) => utf16fromString(text, 'uint8-be'),
  'windows-1252': windows1252fromString,
};

/** How a file was saved, so that it can be saved that way again. */
export interface Saving {
  readonly encoding: string;
  readonly hasMark: boolean;
  readonly lineEnd: string;
  /** Its text before tidying, where that took more than one kind of line end. */
  readonly untidy?: string;
}

export function decode(bytes: Uint8Array): { text: string; encoding: string } {
  const encoding =
    getBOMEncoding(bytes) ?? LABELS[String(chardet.detect(bytes, DETECTION).encoding)] ?? 'utf-8';
  return { text: legacyHookDecode(bytes, encoding), encoding };
}

const tidied = (text: string): string =>
  // eslint-disable-next-line no-control-regex -- Marks, the web's zero-width spaces, and DOS's closing Ctrl-Z.
  text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').replace(/^ï»¿|[\ufeff\u200b]|\x1a$/g, '');

/** A scenario file's text, with every line end as "\n". */
export function decodeFile(bytes: Uint8Array): { text: string; saving: Saving } {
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
function untidied(text: string, { lineEnd, untidy = '' }: Saving): string {
  const was = untidy.split(/(?<=[\n\u0085\u2028\u2029]|\r(?!\n))/);
  const lines = text.split(/(?<=\n)/);
  const restore = (line: string, at: number): string =>
    [was[at], was[at + was.length - lines.length]].find((each) => each && tidied(each) === line) ??
    line.replace('\n', /\r?\n|\r/.exec(was[at] ?? '')?.[0] ?? lineEnd);
  return lines.map(restore).join('') + (was.at(-1) === '\x1a' ? '\x1a' : '');
}

/** Text to bytes, or undefined if the encoding lacks one of its letters. */
export function encode(text: string, saving: Saving): Uint8Array | undefined {
  try {
    return (ENCODERS[saving.encoding] ?? utf8fromString)(
      (saving.hasMark ? '\ufeff' : '') + untidied(text, saving),
    );
  } catch {
    return undefined;
  }
}
