<script setup lang="ts">
import { GAME_INFO, matchupOf, SAMPLES, type Scenario } from '#engine';
import FacingPortraits from '../components/common/FacingPortraits.vue';
import GameIcon from '../components/common/GameIcon.vue';
import { vFocus } from '../composables/focus';
import { useFighting } from '../flows/fighting';
import { useOpening } from '../flows/opening';
import { useNavigation } from '../routes';
import { useHistoryStore } from '../stores/history';
import { describeLength, displayName, namesOf } from '../words';

const history = useHistoryStore();
const [opening, fighting] = [useOpening(), useFighting()];
const { go } = useNavigation();

const facesOf = (scenario: Scenario): readonly string[] => namesOf(matchupOf(scenario, 0));
</script>

<template>
  <div class="page">
    <div class="welcome">
      <div class="stack">
        <h1 v-focus>Choose your battle</h1>
        <p class="muted">Fight a friend or the computer, and learn the true odds of every move.</p>
        <p class="small muted">
          Writing the game in C++? <button class="link" @click="go('test', {})">Test a program</button>
        </p>
      </div>
      <div class="drop-zone">
        <GameIcon name="scroll-unfurled" />
        <p class="small muted">Drop a characterInfo.txt, rpg-data.txt or monsters.txt here</p>
        <button class="button primary large" @click="opening.choose">Open file…</button>
      </div>
    </div>

    <div v-if="history.home.unfinished" class="unfinished panel row">
      <FacingPortraits :names="history.home.unfinished.names" />
      <div class="about">
        <p class="name clipped">{{ history.home.unfinished.names.map(displayName).join(' vs ') }}</p>
        <p class="small muted">
          Unfinished after {{ describeLength(history.home.unfinished.game, history.home.unfinished.moves) }}
        </p>
      </div>
      <button class="button primary" @click="fighting.resume(history.home.unfinished.id)">
        Resume battle
      </button>
    </div>

    <section class="stack" aria-labelledby="samples">
      <h2 id="samples" class="eyebrow">Samples</h2>
      <div class="samples">
        <button
          v-for="sample in SAMPLES"
          :key="sample.title"
          class="tile"
          @click="go('setup', { offer: { ...sample, file: null } })"
        >
          <FacingPortraits :names="facesOf(sample.scenario)" />
          <span class="name">{{ sample.title }}</span>
          <span class="small muted">{{ sample.blurb }}</span>
          <span class="game eyebrow">{{ GAME_INFO[sample.scenario.game].title }}</span>
        </button>
      </div>
    </section>

    <section v-if="history.home.recentFiles.length > 0" class="stack" aria-labelledby="recent">
      <h2 id="recent" class="eyebrow">Recent files</h2>
      <div class="recent">
        <button
          v-for="{ file, name, folder } in history.home.recentFiles"
          :key="file"
          class="tile"
          @click="opening.read(file)"
        >
          <span class="clipped">{{ name }}</span>
          <span class="clipped small muted" :title="folder">{{ folder }}</span>
        </button>
      </div>
    </section>
  </div>
</template>

<style scoped>
.welcome {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(22rem, 40%), 1fr));
  gap: 1rem;
  align-items: center;
  padding: 0.75rem 0;
}

h1 {
  font-size: 2.4rem;
}

.drop-zone {
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: space-between;
  padding: 1.4rem 1.25rem;
  border: 1px dashed var(--edge);
  border-radius: var(--radius);
  background: var(--well);
}

.drop-zone .icon {
  color: var(--gold);
  font-size: 2.5rem;
}

.unfinished {
  gap: 1rem;
  padding-block: 0.6rem;
}

.about {
  flex: 1;
  min-width: 0;
}

.samples,
.recent {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
  gap: 0.85rem;
}

.samples .tile {
  --portrait: 4.5rem;

  position: relative;
  display: grid;
  gap: 0.15rem;
  align-content: start;
  padding: 1.1rem;
}

.samples .tile:first-child {
  border-color: var(--gold);
}

.samples .name {
  margin-top: 0.65rem;
  font-size: 1.02rem;
}

.game {
  position: absolute;
  top: 0.9rem;
  right: 1rem;
  width: 4rem;
  font-size: 0.66rem;
  text-align: right;
}

.recent .tile {
  display: grid;
  padding: 0.5rem 0.9rem;
}
</style>
