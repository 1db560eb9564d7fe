import type { Result } from '#engine/basics';

export function valueOf<T>(result: Result<T>) {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}
