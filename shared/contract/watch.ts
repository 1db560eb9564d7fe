declare global {
  /** Node and the window both have it. The engine only passes it on. */
  interface AbortSignal {
    readonly aborted: boolean;
  }
}

/** How whoever asks for slow work stops it, and hears how it is getting on. */
export interface Watch<Progress> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}
