import type { WebContents } from 'electron';
import { WIRES, type Notifications } from '#engine';

/** Sends notifications to the window, and holds them while it is not listening yet. */
export class Messenger {
  private listener: WebContents | null = null;
  private readonly waiting: [string, unknown][] = [];

  notify<N extends keyof Notifications>(name: N, payload: Notifications[N]): void {
    if (this.listener && !this.listener.isDestroyed()) this.listener.send(WIRES.notify, name, payload);
    else this.waiting.push([name, payload]);
  }

  connect(listener: WebContents): void {
    this.listener = listener;
    for (const [name, payload] of this.waiting.splice(0)) listener.send(WIRES.notify, name, payload);
  }

  disconnect(): void {
    this.listener = null;
  }
}
