<script setup lang="ts">
import { computed } from 'vue';
import { GAME_INFO } from '#engine';
import { useBattleStore } from '../../stores/battle';
import { useFilesStore } from '../../stores/files';
import { useShellStore, type Screen } from '../../stores/shell';
import GameIcon from '../common/GameIcon.vue';

const shell = useShellStore();
const files = useFilesStore();
const battle = useBattleStore();

const TABS: readonly { label: string; screens: readonly [Screen, ...Screen[]] }[] = [
  { label: 'Play', screens: ['home', 'setup', 'battle', 'problem'] },
  { label: 'Editor', screens: ['editor'] },
  { label: 'History', screens: ['history', 'replay', 'review'] },
];

const context = computed(() => {
  if (shell.screen !== 'battle' || !battle.view) return '';
  const { matchup, lineup, turns } = battle.view;
  const step = `${matchup.game === 'final-fight' ? 'Round' : 'Move'} ${turns.length + (battle.isUnderWay ? 1 : 0)}`;
  return `${GAME_INFO[matchup.game].title} · ${lineup.title} · ${step}`;
});
</script>

<template>
  <header>
    <span class="brand name"><GameIcon name="crossed-swords" /><span>Riposte</span></span>
    <nav aria-label="Main">
      <button
        v-for="{ label, screens } in TABS"
        :key="label"
        :aria-current="screens.includes(shell.screen) ? 'page' : undefined"
        @click="shell.go(screens[0])"
      >
        {{ label }}
      </button>
    </nav>
    <span class="context clipped small muted">{{ context }}</span>
    <button class="quiet" @click="shell.sheet = 'help'">How to play</button>
    <button class="quiet" @click="shell.sheet = 'settings'">Settings</button>
    <button v-if="shell.screen !== 'home'" class="button" @click="files.choose">Open file…</button>
  </header>
</template>

<style scoped>
header {
  display: flex;
  flex: none;
  gap: 0.5rem;
  align-items: center;
  height: 3.25rem;
  padding: 0 1.25rem;
  border-bottom: 1px solid var(--line);
  background: var(--bar);
  contain: strict;
}

.brand {
  display: flex;
  gap: 0.55rem;
  align-items: center;
  margin-right: 1rem;
  color: var(--gold);
  font-size: 1.25rem;
}

nav {
  display: flex;
}

nav button,
.quiet {
  padding: 0.4rem 0.65rem;
  border-radius: 0.4rem;
  color: var(--muted);
  font-size: 0.875rem;
  white-space: nowrap;
}

nav button:hover,
.quiet:hover {
  color: var(--text);
}

nav [aria-current] {
  color: var(--text);
  font-weight: 700;
  text-decoration: underline 2px var(--gold);
  text-underline-offset: 0.5rem;
}

.context {
  flex: 1;
  text-align: center;
}

@media (max-width: 720px) {
  .brand span,
  .context {
    display: none;
  }

  nav {
    flex: 1;
  }
}
</style>
