/** A key that changes with the numbers of a matchup or a fighter, and not with its names. */
export const numbersOf = (subject: object | null): string =>
  JSON.stringify(subject, (key, value: unknown) =>
    typeof value === 'string' && !['game', 'kind', 'element'].includes(key) ? undefined : value,
  );

/** Long enough that a number typed in one go is solved once. */
export const TYPING_PAUSE_MS = 150;
