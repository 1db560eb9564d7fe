<script setup lang="ts">
import type { IconName } from '../../ui/art/catalogue';
import type { Button } from '../../games/game';
import GameIcon from '../../ui/GameIcon.vue';

/** `waiting` is not `disabled`, which would drop the keyboard's focus during the computer's turn. */
defineProps<{
  icon: IconName;
  label: string;
  detail: string;
  now?: Button['now'];
  shortcut: number;
  hint?: string;
  best?: boolean;
  waiting?: boolean;
}>();
</script>

<template>
  <button
    class="tile"
    :class="{ best }"
    :aria-disabled="waiting || now?.tone === 'barred'"
    :aria-keyshortcuts="String(shortcut)"
  >
    <GameIcon :name="icon" />
    <span class="words">
      <strong class="clipped" :title="label">{{ label }}</strong>
      <span class="small muted">{{ detail }}</span>
      <span v-if="now" class="now small" :class="now.tone">{{ now.text }}</span>
      <span v-if="hint !== undefined" class="hint small">{{ hint }}</span>
    </span>
    <kbd aria-hidden="true">{{ shortcut }}</kbd>
  </button>
</template>

<style scoped>
button {
  position: relative;
  display: flex;
  flex: 1;
  gap: 0.8rem;
  align-items: center;
  min-width: 0;
  min-height: 6rem;
  padding: 0.6rem 0.6rem 0.6rem 1rem;
}

button:not([aria-disabled='true']):active {
  translate: 0 1px;
}

button.best {
  border-color: var(--gold);
}

.icon {
  color: var(--gold);
  font-size: 2.4rem;
}

[aria-disabled='true'] {
  background: none;
  color: var(--muted);
}

[aria-disabled='true'] .icon {
  color: var(--edge);
}

.words {
  display: grid;
}

.now {
  min-height: 1.45em;
}

.good {
  color: var(--heal);
}

.bad {
  color: var(--harm);
}

/* With four or five in the row, the icon joins the name so that the words have the whole width. */
button:has(.now) {
  align-items: start;
  height: 7.4rem;
  padding: 0.55rem 0.3rem 0.3rem 0.65rem;
  contain: strict;
}

button:has(.hint):has(.now) {
  height: 8.5rem;
}

button:has(.now) .icon {
  position: absolute;
  font-size: 1.5rem;
}

button:has(.now) strong {
  margin: 0 0 0.25rem 1.9rem;
}

button:has(.now) .small {
  font-size: 0.78rem;
  line-height: 1.35;
}

.hint {
  min-height: 1.45em;
  color: var(--gold);
}

kbd {
  position: absolute;
  right: 0.45rem;
  bottom: 0.45rem;
}

@media (max-width: 1100px), (max-height: 660px) {
  button {
    gap: 0.5rem;
    min-height: 5.25rem;
    padding: 0.4rem 0.4rem 0.4rem 0.6rem;
  }

  .icon {
    font-size: 1.6rem;
  }

  kbd {
    right: 0;
    bottom: 0.1rem;
    border: 0;
  }
}
</style>
