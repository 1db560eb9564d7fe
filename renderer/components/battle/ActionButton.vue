<script setup lang="ts">
import type { IconName } from '../../art/catalogue';
import GameIcon from '../common/GameIcon.vue';

/** `waiting` is not `disabled`, which would drop the keyboard's focus during the computer's turn. */
defineProps<{
  icon: IconName;
  label: string;
  detail: string;
  shortcut: number;
  hint?: string;
  best?: boolean;
  waiting?: boolean;
}>();
</script>

<template>
  <button class="tile" :class="{ best }" :aria-disabled="waiting" :aria-keyshortcuts="String(shortcut)">
    <GameIcon :name="icon" />
    <span class="words">
      <strong class="clipped" :title="label">{{ label }}</strong>
      <span class="small muted">{{ detail }}</span>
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
