/** The three IPC channels that carry the contract. `drop` is apart so that the window cannot send it a path. */
export const WIRES = { ask: 'riposte:ask', notify: 'riposte:notify', drop: 'riposte:drop' } as const;
