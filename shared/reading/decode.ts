import { windows1252toString } from '@exodus/bytes/single-byte.js';
import { utf16toString } from '@exodus/bytes/utf16.js';
import { utf8toString } from '@exodus/bytes/utf8.js';
import { failure, type Attempt } from '../attempt';
import { LIMITS } from '../scenario/scenario';
import { describeBinary, describeMarkup, NOT_TEXT } from './foreign';
import type { Report } from './report';

type Utf16 = 'uint8-le' | 'uint8-be';

/** Without a mark, UTF-16 shows in the zero byte that goes with each digit and space. */
function utf16Order(bytes: Uint8Array): Utf16 | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'uint8-le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'uint8-be';
  const isDigitOrSpace = (byte = 0): boolean => byte === 0x20 || (byte >= 0x30 && byte <= 0x39);
  let little = 0;
  let big = 0;
  for (let at = 0; at < Math.min(bytes.length, 4096); at += 2) {
    if (bytes[at + 1] === 0 && isDigitOrSpace(bytes[at])) little++;
    if (bytes[at] === 0 && isDigitOrSpace(bytes[at + 1])) big++;
  }
  if (Math.max(little, big) < 3) return undefined;
  return little > big ? 'uint8-le' : 'uint8-be';
}

function toText(bytes: Uint8Array, report: Report): string | undefined {
  const order = utf16Order(bytes);
  try {
    return order ? utf16toString(bytes, order) : utf8toString(bytes);
  } catch {
    if (order) return undefined;
    report.notices.push({
      line: null,
      message:
        'The file is not UTF-8, so it was read as Windows-1252. If a name looks wrong, save it as UTF-8.',
    });
    return windows1252toString(bytes).replace(/^ï»¿/, '');
  }
}

// Text has no NULs, and few other control characters; a stray one is reported on its own line later.
const isBinary = (text: string): boolean =>
  text.includes('\0') || text.slice(0, 2000).replace(/[^\p{Cc}]|\s/gu, '').length > 20;

const tidy = (text: string): string =>
  text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    // Byte order marks, and the zero-width spaces that come with text pasted from web pages.
    .replace(/[\ufeff\u200b]/g, '')
    // eslint-disable-next-line no-control-regex -- DOS tools end a file with Ctrl-Z.
    .replace(/\x1a$/, '');

/** Stage 1: bytes to text, with every line end as "\n". */
export function decode(bytes: Uint8Array, report: Report): Attempt<string> {
  const binary = describeBinary(bytes);
  if (binary) return failure(binary);
  if (bytes.length > LIMITS.fileBytes)
    return failure('The file is larger than 1 MiB, the most that Riposte reads.');

  const text = toText(bytes, report);
  if (text === undefined || isBinary(text)) return failure(NOT_TEXT);
  const markup = describeMarkup(text);
  return markup ? failure(markup) : { ok: true, value: tidy(text) };
}
