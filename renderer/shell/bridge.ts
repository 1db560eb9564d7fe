import { inject, type InjectionKey } from 'vue';
import type { Bridge } from '#engine/contract';

declare global {
  interface Window {
    readonly riposte: Bridge;
  }
}

export const BRIDGE: InjectionKey<Bridge> = Symbol('bridge');

export function useBridge(): Bridge {
  const bridge = inject(BRIDGE);
  if (!bridge) throw new Error('The bridge has not been provided.');
  return bridge;
}
