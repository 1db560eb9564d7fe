import { useEventListener } from '@vueuse/core';
import { ref, type Ref } from 'vue';

/** The size of one rem in pixels, which steps with the window's size. */
export function useRem(): Ref<number> {
  const measure = (): number => parseFloat(getComputedStyle(document.documentElement).fontSize);
  const rem = ref(measure());
  useEventListener('resize', () => (rem.value = measure()));
  return rem;
}
