<script setup lang="ts">
import type { Cell } from '#engine/text';
import { useDraftStore } from './draft';

/** A `word` takes no spaces: each one typed becomes an underscore. */
const props = defineProps<{ cell: Cell; kind: 'word' | 'name' | 'number' }>();
const work = useDraftStore();

function onInput(event: Event): void {
  const input = event.target;
  if (!(input instanceof HTMLInputElement)) return;
  const isComposing = event instanceof InputEvent && event.isComposing;
  if (props.kind === 'word' && !isComposing && /\s/.test(input.value)) {
    const caret = input.selectionStart;
    input.value = input.value.replace(/\s/g, '_');
    input.setSelectionRange(caret, caret);
  }
  work.setText(props.cell, input.value, true);
}
</script>

<template>
  <input
    class="input"
    :value="cell.text"
    :inputmode="kind === 'number' ? 'numeric' : 'text'"
    :aria-invalid="work.faultOf(cell) !== undefined"
    @input="onInput"
    @blur="work.endTyping"
  />
</template>
