<script setup lang="ts" generic="T">
import { ref, useId, watch } from 'vue';
import type { Result } from '#engine/basics';

/** A field whose text is taken whole, when it is left or Enter is pressed. Text that `read` refuses stays, with the reason. */
const { value, read } = defineProps<{
  label: string;
  value: string | number | undefined;
  read: (typed: string) => Result<T>;
}>();
const emit = defineEmits<{ enter: [value: T] }>();
defineOptions({ inheritAttrs: false });

const text = ref('');
const fault = ref('');
const faultId = useId();
const stored = (): string => String(value ?? '');

function reset(): void {
  text.value = stored();
  fault.value = '';
}
watch(() => value, reset, { immediate: true });

function take(): void {
  const typed = read(text.value);
  fault.value = typed.ok || text.value === stored() ? '' : typed.reason;
  if (typed.ok && text.value !== stored()) emit('enter', typed.value);
}
</script>

<template>
  <span class="checked">
    <input
      v-model="text"
      v-bind="$attrs"
      class="input"
      :aria-label="label"
      :aria-invalid="fault !== ''"
      :aria-describedby="faultId"
      @blur="take"
      @keydown.enter="take"
      @keydown.esc="reset"
    />
    <span v-if="fault" :id="faultId" class="callout bad small" role="alert"
      >{{ fault }} It was not taken.</span
    >
  </span>
</template>

<style scoped>
.checked {
  position: relative;
  display: inline-block;
}

.callout {
  position: absolute;
  top: 100%;
  right: 0;
  z-index: 2;
  width: 11rem;
  color: var(--text);
  text-align: left;
  white-space: normal;
  pointer-events: none;
}
</style>
