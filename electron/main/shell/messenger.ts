import type { Notifications } from '#engine/contract';

/** Sends notifications to the window, and holds them while it is not listening yet. */
export class Messenger {
  private waiting: [string, unknown][] | null = [];

  constructor(private readonly send: (name: string, payload: unknown) => void) {}

  notify<N extends keyof Notifications>(name: N, payload: Notifications[N]): void {
    if (this.waiting) this.waiting.push([name, payload]);
    else this.send(name, payload);
  }

  readonly warn = (warning: string): void => {
    this.notify('warning', warning);
  };

  connect(): void {
    const held = this.waiting ?? [];
    this.waiting = null;
    for (const [name, payload] of held) this.send(name, payload);
  }

  disconnect(): void {
    this.waiting ??= [];
  }
}
