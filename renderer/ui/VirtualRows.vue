<script setup lang="ts" generic="T">
import { useVirtualList } from '@vueuse/core';
import { computed } from 'vue';

/** `rowHeight` is in pixels and is read once: give the list a new key when it changes. */
const props = defineProps<{ rows: readonly T[]; rowHeight: number; label: string }>();
defineSlots<{ default(props: { row: T; index: number }): unknown }>();

const { list, containerProps, wrapperProps, scrollTo } = useVirtualList(
  computed(() => [...props.rows]),
  { itemHeight: props.rowHeight, overscan: 3 },
);

/** Scrolls to a row, unless it is in view already. */
function reveal(index: number): void {
  const { scrollTop = 0, clientHeight = 0 } = containerProps.ref.value ?? {};
  const top = index * props.rowHeight;
  if (top < scrollTop || top + props.rowHeight > scrollTop + clientHeight) scrollTo(index);
}

defineExpose({ reveal });
</script>

<template>
  <div v-bind="containerProps" role="group" :aria-label="label">
    <div v-bind="wrapperProps">
      <div v-for="{ data, index } in list" :key="index" :style="{ height: `${rowHeight}px` }">
        <slot :row="data" :index="index" />
      </div>
    </div>
  </div>
</template>
