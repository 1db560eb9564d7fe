export const LIMITS = {
  number: 1_000_000,
  nameLength: 100,
  monsters: 10_000,
  fileBytes: 2 ** 20,
  recordBytes: 16 * 2 ** 20,
} as const;
