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
    <div class="welcome panel night stack">
      <StageBackdrop :clues="['castle']" />
      <h1 v-focus>Choose your battle</h1>
      <div class="ways grid">
        <div class="panel inline drop">
          <button class="button primary large" @click="opening.choose">Open file…</button>
          <p class="grow small muted">
            or drop a characterInfo.txt, rpg-data.txt, monsters.txt or arena.yaml here
          </p>
          <GameIcon class="emblem" name="scroll-unfurled" />
        </div>
        <div v-if="history.home.unfinished" class="panel inline">
          <FacingPortraits :names="history.home.unfinished.looks" />
          <div class="grow">
            <p class="name clipped">{{ history.home.unfinished.names.map(displayName).join(' vs ') }}</p>
            <p class="small muted">
              Unfinished after
              {{ describeLength(history.home.unfinished.game, history.home.unfinished.moves) }}
            </p>
          </div>
          <button class="button primary" @click="fighting.resume(history.home.unfinished.id)">
            Resume battle
          </button>
        </div>
      </div>
    </div>
    <section v-if="history.home.recentFiles.length > 0" class="stack" aria-labelledby="recent">
      <h2 id="recent" class="eyebrow">Recent files</h2>
      <div class="recent grid">
        <button
          v-for="{ file, name, folder } in history.home.recentFiles"
          :key="file"
          class="tile words"
          @click="opening.read(file)"
        >
          <span class="clipped">{{ name }}</span>
          <span class="clipped small muted" :title="folder">{{ folder }}</span>
        </button>
      </div>
    </section>
    <HomeDoors />
    <SampleShelves />
  </div>
</template>

<style scoped>
.welcome {
  gap: var(--space-3);
  justify-content: space-between;
  min-height: min(14rem, 30vh);
}

.ways {
  --least: 22rem;
}

.drop {
  border: 1px dashed var(--edge);
}

.recent {
  grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
  gap: var(--space-2);
}
</style>
