<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { forTerminal } from '#engine/grading';
import { useTerminal } from './terminal';
import { useWorkbenchStore } from './workbench';

const LONGEST_ENTRY = 1000;

const bench = useWorkbenchStore();
const terminal = useTerminal(useTemplateRef('screen'));
const soFar = computed(() => (bench.played?.ok ? bench.played.value : null));

const status = computed(() => {
  if (!bench.session) return 'Run it, and type its entries here.';
  if (!bench.played) return 'Building and starting…';
  if (!bench.played.ok) return bench.played.reason;
  const lead = bench.isReplay ? 'Played again, with the test’s file and dice. ' : '';
  return (
    lead +
    (soFar.value?.wants ? 'It is waiting for an entry.' : (soFar.value?.trouble ?? 'The program exited.'))
  );
});

/** How many of the program's printings are on the screen, and the line that is being typed. */
let shown = 0;
let entry: string[] = [];
const echo = (text: string): string => `\x1b[1;33m${text}\x1b[0m`;

function draw(): void {
  const { played } = bench;
  if (!played?.ok) {
    terminal.reset();
    shown = 0;
    entry = [];
    return;
  }
  // What is being typed ahead is taken off, and put back after the program's reply.
  terminal.write('\b \b'.repeat(entry.length));
  for (const text of played.value.printed.slice(shown)) {
    const before = played.lines[shown++ - 1];
    terminal.write((before === undefined ? '' : `${echo(before)}\n`) + forTerminal(text));
  }
  terminal.write(echo(entry.join('')));
  terminal.focus();
}
onMounted(draw);
watch(() => bench.played, draw, { flush: 'sync' });

// eslint-disable-next-line no-control-regex -- The arrow keys send escapes, which a line has no use for.
const ESCAPES = /\x1b[[O][\d;]*[A-Za-z~]/g;

terminal.onData((data) => {
  for (const sign of soFar.value?.wants ? data.replace(ESCAPES, '') : '') {
    if (soFar.value?.wants === 'key') void bench.type(sign.replace(/\p{Cc}/u, ''));
    else if (sign === '\r') {
      terminal.write('\b \b'.repeat(entry.length));
      void bench.type(entry.splice(0).join(''));
    } else if (sign === '\x7f') terminal.write(entry.pop() ? '\b \b' : '');
    else if (sign >= ' ' && entry.length < LONGEST_ENTRY) {
      entry.push(sign);
      terminal.write(echo(sign));
    }
  }
});
</script>

<template>
  <div class="frame panel night grow"><div ref="screen" class="screen" /></div>
  <p class="small status" role="status" aria-label="The program">{{ status }}</p>
  <details v-for="(text, name) in soFar?.written" :key="name" class="small" :open="!soFar?.wants">
    <summary>{{ name }}, as it wrote it</summary>
    <pre class="scrolls" tabindex="0">{{ text || 'It is empty so far.' }}</pre>
  </details>
</template>

<style scoped>
.frame {
  min-height: 8rem;
  background: #0b0d12;
}

.screen {
  height: 100%;
}

.screen :deep(.xterm-viewport) {
  background: none;
}

.status {
  white-space: pre-wrap;
}

pre {
  max-height: 8rem;
}
</style>
