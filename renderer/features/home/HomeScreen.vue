<script setup lang="ts">
import FacingPortraits from '../../ui/FacingPortraits.vue';
import GameIcon from '../../ui/GameIcon.vue';
import StageBackdrop from '../../ui/StageBackdrop.vue';
import { vFocus } from '../../ui/focus';
import { useFighting } from '../battle/fighting';
import { useOpening } from '../files/opening';
import { useHistoryStore } from '../history/store';
import { describeLength, displayName } from '../../ui/words';
import HomeDoors from './HomeDoors.vue';
import SampleShelves from './SampleShelves.vue';

const history = useHistoryStore();
const opening = useOpening();
const fighting = useFighting();
</script>

<template>
  <div class="page">
    <div class="welcome night">
      <StageBackdrop :clues="['castle']" />
      <h1 v-focus>Choose your battle</h1>
      <div class="way drop">
        <button class="button primary large" @click="opening.choose">Open file…</button>
        <p class="about small muted">
          or drop a characterInfo.txt, rpg-data.txt, monsters.txt or arena.yaml here
        </p>
        <GameIcon name="scroll-unfurled" />
      </div>
      <div v-if="history.home.unfinished" class="way">
        <FacingPortraits :names="history.home.unfinished.looks" />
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
      <section v-if="history.home.recentFiles.length > 0" class="recent" aria-labelledby="recent">
        <h2 id="recent" class="eyebrow">Recent files</h2>
        <button
          v-for="{ file, name, folder } in history.home.recentFiles"
          :key="file"
          class="tile"
          @click="opening.read(file)"
        >
          <span class="clipped">{{ name }}</span>
          <span class="clipped small muted" :title="folder">{{ folder }}</span>
        </button>
      </section>
    </div>
    <HomeDoors />
    <SampleShelves />
  </div>
</template>

<style scoped>
.page {
  gap: 1rem;
}

.welcome {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(22rem, 40%), 1fr));
  gap: 0.7rem 1rem;
  align-content: space-between;
  min-height: min(14rem, 30vh);
  padding: 1rem 1.25rem 1.25rem;
  border-radius: 1rem;
}

h1 {
  grid-column: 1 / -1;
  font-size: 2.2rem;
}

.way {
  display: flex;
  gap: 1rem;
  align-items: center;
  padding: 0.8rem 1rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--well);
}

.drop {
  border: 1px dashed var(--edge);
}

.way > .icon {
  color: var(--gold);
  font-size: 2.5rem;
}

.about {
  flex: 1;
  min-width: 0;
}

.recent {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
  gap: 0.4rem 0.6rem;
  padding: 0.5rem 1rem 0.7rem;
  border-radius: var(--radius);
  background: var(--well);
}

.recent h2 {
  grid-column: 1 / -1;
}

.tile {
  display: grid;
  padding: 0.3rem 0.7rem;
}
</style>
