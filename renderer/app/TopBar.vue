<script setup lang="ts">
import { computed } from 'vue';
import { gameOf } from '#engine/games';
import { useOpening } from '../features/files/opening';
import { useNavigation, type Destination, type Screen } from '../shell/routes';
import { useBattleStore } from '../features/battle/store';
import { useShellStore } from '../shell/store';
import { capitalised } from '../ui/words';
import GameIcon from '../ui/GameIcon.vue';

const shell = useShellStore();
const battle = useBattleStore();
const opening = useOpening();
const { screen, canGoBack, go, back } = useNavigation();

const TABS: { label: string; to: Destination; screens: Screen[] }[] = [
  { label: 'Play', to: ['home'], screens: ['home', 'setup', 'battle', 'problem', 'ladder', 'gauntlet'] },
  { label: 'Editor', to: ['editor'], screens: ['editor'] },
  { label: 'History', to: ['history'], screens: ['history', 'replay', 'review', 'practice'] },
  { label: 'Test a program', to: ['grading', {}], screens: ['grading'] },
  { label: 'Marking', to: ['classes'], screens: ['classes', 'class', 'student'] },
];

const context = computed(() => {
  if (screen.value !== 'battle' || !battle.view) return '';
  const { matchup, lineup, turns } = battle.view;
  const { title, rules } = gameOf(matchup);
  return `${title} · ${lineup.title} · ${capitalised(rules.step)} ${turns.length + (battle.isUnderWay ? 1 : 0)}`;
});
</script>

<template>
  <header class="inline">
    <span class="brand title inline"><GameIcon name="crossed-swords" /><span>Riposte</span></span>
    <button class="quiet back" aria-label="Back" title="Back" :disabled="!canGoBack" @click="back">
      <span>↑</span>
    </button>
    <nav aria-label="Main">
      <button
        v-for="tab in TABS"
        :key="tab.label"
        :aria-current="tab.screens.includes(screen) ? 'page' : undefined"
        @click="go(...tab.to)"
      >
        {{ tab.label }}
      </button>
    </nav>
    <span class="context grow clipped small muted">{{ context }}</span>
    <button class="quiet" @click="shell.sheet = 'help'">How to play</button>
    <button class="quiet" @click="shell.sheet = 'settings'">Settings</button>
    <button v-if="screen !== 'home'" class="button" @click="opening.choose">Open file…</button>
  </header>
</template>

<style scoped>
header {
  flex: none;
  gap: var(--space-1);
  height: 3rem;
  padding: 0 var(--space-4);
  border-bottom: 1px solid var(--line);
  background: var(--bar);
  contain: strict;
}

/* Our font has no left arrow, and looking for one among the system's fonts slows the launch. */
.back span {
  display: inline-block;
  rotate: -90deg;
}

.brand,
nav {
  flex: none;
}

nav button,
.quiet {
  padding: var(--space-2);
  color: var(--muted);
  font-size: var(--text-2);
  white-space: nowrap;
}

.back:disabled {
  opacity: 0.35;
}

nav [aria-current],
nav button:hover,
.quiet:hover {
  color: var(--text);
}

nav [aria-current] {
  font-weight: 700;
  text-decoration: underline 2px var(--gold);
  text-underline-offset: var(--space-2);
}

.context {
  text-align: center;
}

@media (max-width: 720px) {
  .brand {
    display: none;
  }

  header,
  nav button,
  .quiet {
    gap: 0;
    padding-inline: var(--space-1);
  }
}
</style>
