<script setup lang="ts">
import { HUES } from './art/catalogue';
import { hueOf } from './art/match';
import type { MoveFace } from './cards';
import GameIcon from './GameIcon.vue';
import SupplyRow from './SupplyRow.vue';
import TagPill from './TagPill.vue';

/** A move, as a button if it has a key, and otherwise as a brief item of a list. The slot stands at its foot. */
defineProps<{ face: MoveFace; shortcut?: number }>();
</script>

<template>
  <component
    :is="shortcut ? 'button' : 'li'"
    class="move night"
    :class="{ barred: face.isBarred, brief: !shortcut }"
    :style="{ '--hue': HUES[face.icon] ?? hueOf(face.icon) }"
    :aria-keyshortcuts="shortcut && String(shortcut)"
  >
    <GameIcon :name="face.icon" />
    <span class="name clipped">{{ face.label }}</span>
    {{ ' '
    }}<span class="amount"
      ><span class="figure-text">{{ face.figure }}</span>
      <span class="small muted">{{ ` ${face.unit}` }}</span></span
    >
    <span class="tags inline"><TagPill v-for="tag in face.tags.slice(0, 2)" :key="tag.text" :tag /></span>
    <span class="foot inline small">
      <SupplyRow v-if="face.cost" :supply="face.cost" />
      <span class="muted clipped grow">{{ face.price }}</span>
      <kbd v-if="shortcut" aria-hidden="true">{{ shortcut }}</kbd>
    </span>
    <slot />
    <span v-if="face.terms" class="terms panel small">{{ face.terms }}</span>
  </component>
</template>

<style scoped>
.move {
  --tint: oklch(0.8 0.12 var(--hue));
  display: grid;
  flex: 1;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0 var(--space-2);
  align-items: center;
  min-width: 0;
  padding: var(--space-2);
  overflow: visible;
  border: 1px solid oklch(0.55 0.08 var(--hue));
  border-radius: var(--corner-2);
  background: linear-gradient(160deg, oklch(0.34 0.05 var(--hue)), #1a1d2c 70%);
}

.move:hover {
  z-index: 2;
  border-color: var(--tint);
}

.move > .icon {
  padding: 0.15em;
  border-radius: var(--round);
  background: var(--tint);
  color: var(--ground);
  font-size: var(--text-6);
}

button > :nth-child(n + 3) {
  grid-column: 1 / -1;
}

button .inline {
  height: 1.5rem;
}

button:focus-visible {
  outline-color: var(--gold);
}

.inline {
  gap: var(--space-1);
}

.tags > * {
  min-width: 0;
}

.barred,
[aria-disabled='true'] {
  --tint: var(--edge);
  border-color: var(--line);
  background: #151722;
  color: var(--muted);
}

.brief {
  flex: none;
  grid-template-columns: auto minmax(0, 1fr) auto;
  padding-block: var(--space-1);
}

.brief > .icon {
  grid-row: span 2;
}

.brief .name {
  grid-column: 2 / -1;
}

/* The unit drops out of sight where there is no room for it. */
.brief .amount {
  height: 1.4rem;
  overflow: hidden;
}

.brief .figure-text {
  font-size: var(--text-4);
}

.brief .tags {
  grid-area: 3 / 2 / auto / -1;
}

.brief .foot {
  grid-area: 2 / 3;
}

.terms {
  position: absolute;
  inset: auto 0 calc(100% + var(--space-1));
  display: none;
  padding: var(--space-2);
  color: var(--text);
  white-space: pre-line;
  pointer-events: none;
}

.move:is(:hover, :focus-visible) .terms {
  display: block;
}
</style>
