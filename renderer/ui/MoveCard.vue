<script setup lang="ts">
import { HUES } from './art/catalogue';
import { hueOf } from './art/match';
import type { MoveFace } from './cards';
import GameIcon from './GameIcon.vue';
import SupplyRow from './SupplyRow.vue';
import TagPill from './TagPill.vue';
import { displayName } from './words';

/** A move, as a button if it has a key, and otherwise as a brief item of a list. The slot stands at its foot. */
defineProps<{ face: MoveFace; shortcut?: number }>();
</script>

<template>
  <component
    :is="shortcut ? 'button' : 'li'"
    class="move night"
    :class="{ barred: face.isBarred, brief: !shortcut, deadly: face.isDeadly }"
    :style="{ '--hue': HUES[face.icon] ?? hueOf(face.icon) }"
    :aria-keyshortcuts="shortcut && String(shortcut)"
  >
    <GameIcon :name="face.icon" />
    <span class="name clipped">{{ shortcut ? face.label : displayName(face.name ?? face.label) }}</span>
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

/* A tag that does not fit is left out whole. */
.tags {
  flex-wrap: wrap;
  align-content: start;
  overflow: hidden;
}

@media (width < 1100px) {
  .name {
    font-size: var(--text-2);
  }

  button.move > .icon {
    font-size: var(--text-5);
  }
}

.barred,
[aria-disabled='true'] {
  --tint: var(--edge);
  border-color: var(--line);
  background: #151722;
  color: var(--muted);
}

/* The number is never cut: the cost and the tags move to a line of their own instead. */
.brief {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  padding: var(--space-1) var(--space-2) var(--space-1) 2.8rem;
}

.brief > .icon {
  position: absolute;
  left: var(--space-2);
}

.brief .name {
  width: 100%;
  font-size: var(--text-2);
}

.brief .amount {
  flex: 1 0 auto;
  max-width: 100%;
}

.brief .figure-text {
  font-size: var(--figure-size, var(--text-4));
}

.brief .tags {
  order: 1;
}

.brief.deadly {
  border: 2px solid var(--harm);
}

@container moves (width < 11.5rem) {
  .brief {
    padding-left: var(--space-2);
  }

  .brief > .icon {
    display: none;
  }
}

button .figure-text {
  font-size: var(--figure-size, var(--text-5));
}

.terms {
  position: absolute;
  inset: var(--terms-place, auto 0 calc(100% + var(--space-1)));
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
