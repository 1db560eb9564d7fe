<script setup lang="ts">
import type { Cell } from '#engine';
import { useEditorStore } from '../../stores/editor';

/** A `word` takes no spaces: each one typed becomes an underscore. */
const props = defineProps<{ cell: Cell; kind: 'word' | 'name' | 'number' }>();
const editor = useEditorStore();

function onInput(event: Event): void {
  const input = event.target as HTMLInputElement;
  const isComposing = event instanceof InputEvent && event.isComposing;
  if (props.kind === 'word' && !isComposing && /\s/.test(input.value)) {
    const caret = input.selectionStart;
    input.value = input.value.replace(/\s/g, '_');
    input.setSelectionRange(caret, caret);
  }
  editor.setText(props.cell, input.value);
}
</script>

<template>
  <input
    class="input"
    :value="cell.text"
    :inputmode="kind === 'number' ? 'numeric' : 'text'"
    :aria-invalid="editor.faultOf(cell) !== undefined"
    @input="onInput"
  />
</template>
