/** The one shape of anything that can be expected to fail. */
export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export interface Failure {
  readonly ok: false;
  /** Why the attempt failed, in words for the user. */
  readonly reason: string;
  /** Given where a caller acts on the kind of failure. */
  readonly cause?:
    'damaged' | 'newer' | 'stale' | 'dice' | 'rules' | 'changed' | 'needs-native' | 'several' | 'crowded';
}

export const success = <T>(value: T): Result<T> => ({ ok: true, value });

export const failure = (reason: string, cause?: Failure['cause']): Failure => ({
  ok: false,
  reason,
  ...(cause && { cause }),
});
