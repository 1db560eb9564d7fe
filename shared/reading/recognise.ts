import { GAME_INFO, GAMES, type Game } from '../scenario/scenario';
import { rowsOf } from './bout-layout';
import { looksLikeFighter, looksLikeMonster, shapeOf, type Line } from './lines';

/** The game whose standard file name this one starts with, in any letter case. */
export function gameNamedBy(fileName: string): Game | undefined {
  return GAMES.find((game) =>
    fileName.toLowerCase().startsWith(GAME_INFO[game].input.replace('.txt', '').toLowerCase()),
  );
}

const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/**
 * Whether the content is a bout or a roster. A faulty file is neither exactly, so this weighs the signs of
 * each: the refusal should speak of the game that the user meant.
 */
export function recognise(
  lines: readonly Line[],
  hasHeader: boolean,
  named: Game | undefined,
): 'bout' | 'roster' | undefined {
  const rows = rowsOf(lines.filter((line) => !line.isComment));
  const shape = shapeOf(rows.flat());
  const rangeRows = rows.filter((row) => shapeOf(row) === 'NN').length;
  if (hasHeader && rangeRows < 2) return 'roster';
  if (shape.endsWith('WNWWNWNNNNNN')) return 'bout';
  if (!shape.includes('N') || !shape.includes('W'))
    return named && (named === 'final-fight' ? 'roster' : 'bout');

  const monsterRows = rows.filter(looksLikeMonster).length;
  const fighterRows = rows.filter(looksLikeFighter).length;
  const isFlat = rows.length === 1 || monsterRows + fighterRows === 0;
  const boutSigns = rangeRows + (isFlat ? occurrences(shape, /WN(?=W)/g) : fighterRows);
  const rosterSigns = isFlat ? occurrences(shape, /WNNN/g) : monsterRows;

  if (boutSigns !== rosterSigns) return boutSigns > rosterSigns ? 'bout' : 'roster';
  if (shape.endsWith('NNNNNN')) return 'bout';
  if (rosterSigns > 0 || named === 'final-fight' || shape.endsWith('WNN')) return 'roster';
  return named && 'bout';
}
