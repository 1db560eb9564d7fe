/** The result of something that can be expected to fail, with the reason in words for the user. */
export type Attempt<T> = { readonly ok: true; readonly value: T } | Failure;

export interface Failure {
  readonly ok: false;
  readonly reason: string;
}

export const failure = (reason: string): Failure => ({ ok: false, reason });
