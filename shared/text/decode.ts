import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';
import { utf8fromString } from '@exodus/bytes/utf8.js';
import { chardet } from 'jschardet';
import { failure, success, type Attempt } from '../attempt';
import { LIMITS } from '../limits';
import { describeBinary, NOT_TEXT } from './foreign';

const ENCODERS: Record<string, (text: string) => Uint8Array> = {
  'utf-8': utf8fromString,
  'utf-16le': (text) => utf16fromString(text, 'uint8-le'),
  'utf-16be': (text) => utf16fromString(text, 'uint8-be'),
  'windows-1252': windows1252fromString,
};

/** How a file was saved, so that it can be saved that way again. */
export interface Saving {
  readonly encoding: string;
  readonly hasMark: boolean;
  readonly lineEnd: string;
}

// Left to choose among all that it knows, the detector garbles short Windows-1252 files.
const DETECTION = { includeEncodings: ['ascii', 'utf-8', 'windows-1252'], maxBytes: LIMITS.fileBytes };

function encodingOf(bytes: Uint8Array): string {
  // The detector goes by letters, and takes a UTF-16 table of digits for Chinese. Only UTF-16 is full of zeros.
  if (bytes.filter((byte) => byte === 0).length > 4)
    return bytes.lastIndexOf(0) % 2 === 1 ? 'utf-16le' : 'utf-16be';
  return chardet.detect(bytes, DETECTION).encoding?.replace('ascii', 'utf-8') ?? 'utf-8';
}

/** Bytes to text, with every line end as "\n". */
export function decode(bytes: Uint8Array): Attempt<{ text: string; saving: Saving }> {
  const binary = describeBinary(bytes);
  if (binary) return failure(binary);
  if (bytes.length > LIMITS.fileBytes)
    return failure('The file is larger than 1 MiB, the most that Riposte reads.');

  const decoder = new TextDecoder(encodingOf(bytes), { ignoreBOM: true, fatal: true });
  let raw: string;
  try {
    raw = decoder.decode(bytes);
  } catch {
    return failure(NOT_TEXT);
  }
  if (raw.includes('\0')) return failure(`${NOT_TEXT} This one holds a zero byte, which text never does.`);

  const text = raw
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    // eslint-disable-next-line no-control-regex -- Marks, the web's zero-width spaces, and DOS's closing Ctrl-Z.
    .replace(/^ï»¿|[\ufeff\u200b]|\x1a$/g, '');
  const lineEnd = /\r\n?|\n/.exec(raw)?.[0] ?? '\n';
  return success({
    text,
    saving: { encoding: decoder.encoding, hasMark: raw.startsWith('\ufeff'), lineEnd },
  });
}

/** Text to bytes. Letters that Windows-1252 lacks make it UTF-8. */
export function encode(text: string, { encoding, hasMark, lineEnd }: Saving): Uint8Array {
  const whole = (hasMark ? '\ufeff' : '') + text.replaceAll('\n', lineEnd);
  try {
    return (ENCODERS[encoding] ?? utf8fromString)(whole);
  } catch {
    return utf8fromString(whole);
  }
}
