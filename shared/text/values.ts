import { failure, success, type Result } from '../basics/result';
import { thousands } from '../basics/phrases';
import { LIMITS } from '../basics/limits';

const NUMERAL = /^[+\-−]?[\d０-９][\d０-９.,]*$/;
const GROUPED = /^[1-9]\d{0,2}(?:,\d{3}){1,3}$/;
// Spreadsheets export 12 as "12.0" or "12,00". Three zeros could be thousands, so they do not pass.
const WHOLE = /^([+-]?\d+)(?:[.,]00?)?$/;
const SCIENTIFIC = /^\d(?:[.,]\d+)?e\+?\d+$/i;
const LOOKALIKES: Record<string, string> = { O: '0', o: '0', l: '1', I: '1' };

const asciiDigits = (text: string): string =>
  text.replace(/[０-９]/g, (digit) => digit.normalize('NFKC')).replace('−', '-');

/** Whether text is meant as a number, even one that the rules refuse, such as -5 or 1.5. */
export const isNumeral = (text: string): boolean => NUMERAL.test(text);

/** Whether text is a number with commas between its thousands. */
export const isGrouped = (text: string): boolean => GROUPED.test(text);

/** The user's text for a message: in quotes, short, and with control characters made visible. */
export function quote(text: string): string {
  const short = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `“${short.replace(/\p{Cc}/gu, '�')}”`;
}

function numberFix(text: string, most: number): string {
  const digits = text.replace(/[OolI]/g, (letter) => LOOKALIKES[letter] ?? letter);
  if (/\d/.test(text) && /^\d{1,7}$/.test(digits)) return `Did you mean ${digits}, with digits only?`;
  return `Write it with digits only, such as ${most < 25 ? 2 : 25}.`;
}

/** `subject` starts the message: "The health of Ada". */
export function readNumber(typed: string, subject: string, least: number, most: number): Result<number> {
  const text = asciiDigits(typed.trim());
  const expected = (): string => `a whole number from ${least} to ${thousands(most)}`;
  if (text === '') return failure(`${subject} is missing. Add ${expected()}.`);

  if (SCIENTIFIC.test(text))
    return failure(
      `${subject} is ${quote(text)}, in scientific notation, which may have rounded it. Write out all its digits.`,
    );
  const digits = isGrouped(text) ? text.replaceAll(',', '') : WHOLE.exec(text)?.[1];
  if (digits === undefined)
    return failure(`${subject} is ${quote(text)}, which is not a whole number. ${numberFix(text, most)}`);
  const value = Number(digits);
  if (value < least || value > most)
    return failure(`${subject} is ${quote(text)}, but it must be ${expected()}.`);
  return success(Math.abs(value)); // "-0" is 0
}

/** Text that may hold spaces, and may be just a number. */
export function readLabel(typed: string, subject: string): Result<string> {
  const name = typed
    .replace(/[^\S\r\n]+/g, ' ')
    .trim()
    .normalize('NFC');
  if (name === '') return failure(`${subject} is missing.`);
  if (name.length > LIMITS.nameLength && Array.from(name).length > LIMITS.nameLength) {
    return failure(`${subject} ${quote(name)} is too long. Use at most ${LIMITS.nameLength} characters.`);
  }
  if (/[\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]/u.test(name)) {
    return failure(`${subject} ${quote(name)} holds an invisible control character. Type it afresh.`);
  }
  return success(name);
}

/** A name in a file where only its shape tells it from the numbers. */
export function readName(typed: string, subject: string): Result<string> {
  const name = readLabel(typed, subject);
  if (!name.ok || !isNumeral(name.value)) return name;
  return failure(`${subject} is just a number, ${quote(name.value)}. Add a letter to it.`);
}

/** A name that must be one word. */
export function readWord(typed: string, subject: string): Result<string> {
  const name = readName(typed, subject);
  if (!name.ok || !name.value.includes(' ')) return name;
  const joined = name.value.replaceAll(' ', '_');
  return failure(
    `${subject} ${quote(name.value)} has a space in it. Join the words with an underscore: ${joined}`,
  );
}
