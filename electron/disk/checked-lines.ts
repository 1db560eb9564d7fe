/** Lines of text that each begin with their checksum. A changed digit in a mark would otherwise still be valid JSON. */

import { crc32 } from 'node:zlib';
import { failure, type Result } from '#engine/basics';
import type { ClassPart } from '#engine/storage';

const checksumOf = (text: string): string => crc32(text).toString(16).padStart(8, '0');

export function checkedLine<T>(part: ClassPart<T>, value: T): string {
  const json = part.write(value);
  return `${checksumOf(json)} ${json}\n`;
}

export function parseCheckedLine<T>(part: ClassPart<T>, line: string): Result<T> {
  const json = line.slice(line.indexOf(' ') + 1).trimEnd();
  return line.startsWith(`${checksumOf(json)} `) ? part.parse(json) : failure('It is damaged.', 'damaged');
}
