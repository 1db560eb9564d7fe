import { computed, type ComputedRef } from 'vue';
import type { Preferences } from '#engine/storage';
import { useSettingsStore } from '../shell/settings';

const PAUSE_MS: Record<Preferences['speed'], number> = { slow: 1800, normal: 1100, fast: 500, instant: 0 };

/** The pause before a move that nobody pressed for, so that it can be followed. */
export function usePace(): ComputedRef<number> {
  const settings = useSettingsStore();
  return computed(() => PAUSE_MS[settings.preferences.speed]);
}
