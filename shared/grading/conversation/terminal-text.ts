/** Taking a terminal's control codes out of what a program prints. */

const NOT_TEXT =
  // eslint-disable-next-line no-control-regex -- Terminal escapes are made of them.
  /\x1b(?:\[[\d;?]*[ -/]*[@-~]|\][^\x07\x1b]*\x07?|[()]?[\w])|[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

export const asText = (output: string): string => output.replace(NOT_TEXT, '');

/** Output that may colour, clear and move about a terminal, and can do nothing else to it. */
export const forTerminal = (output: string): string =>
  // eslint-disable-next-line no-control-regex -- As above.
  output.replace(NOT_TEXT, (found) => (/^(?:\x1b\[[\d;]*[A-HJKfm]|[\r\x08])$/.test(found) ? found : ''));

/** Output without its colours, and with a bar of a block for each point of health cut short. */
export const readable = (output: string): string =>
  asText(output.replace(/\r(?!\n)/g, '\n')).replace(/((.)\2{39})\2+/gu, '$1');
