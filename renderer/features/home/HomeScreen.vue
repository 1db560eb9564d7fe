<script setup lang="ts">
import { computed } from 'vue';
import { lookOf } from '#engine/basics';
import { FOES, HEROES } from '#engine/campaign';
import { GAME_INFO, matchupOf, SAMPLES, type Scenario } from '#engine/games';
import FacingPortraits from '../../ui/FacingPortraits.vue';
import GameIcon from '../../ui/GameIcon.vue';
import StageBackdrop from '../../ui/StageBackdrop.vue';
import { describeClimb } from '../campaign/ladder/climb';
import { vFocus } from '../../ui/focus';
import { useFighting } from '../battle/fighting';
import { useOpening } from '../files/opening';
import { useNavigation } from '../../shell/routes';
import { useHistoryStore } from '../history/store';
import { describeLength, displayName } from '../../ui/words';

const history = useHistoryStore();
const opening = useOpening();
const fighting = useFighting();
const { go } = useNavigation();

const facesOf = (scenario: Scenario): readonly string[] => matchupOf(scenario, 0).fighters.map(lookOf);

const isRunning = computed(() => ['waiting', 'reward', 'fight'].includes(history.home.gauntlet?.phase ?? ''));

const climb = computed(() => {
  const { progress } = history.home;
  const hero = HEROES.find(({ id }) => id === progress?.hero);
  const beaten = progress?.stars[hero?.id ?? '']?.length ?? 0;
  const foe = FOES[Math.min(beaten, FOES.length - 1)];
  const news = describeClimb(progress, hero?.id);
  return { news, faces: [hero ?? HEROES[0], foe].flatMap((each) => (each ? lookOf(each) : [])) };
});
</script>

<template>
  <div class="page">
    <div class="welcome night">
      <StageBackdrop :clues="['castle']" />
      <h1 v-focus>Choose your battle</h1>
      <div class="way">
        <GameIcon name="scroll-unfurled" />
        <p class="small muted">Drop a characterInfo.txt, rpg-data.txt, monsters.txt or arena.yaml here</p>
        <button class="button primary large" @click="opening.choose">Open file…</button>
      </div>
      <div class="way" :class="{ suggested: !history.home.progress?.hero }">
        <FacingPortraits :names="climb.faces" />
        <p class="small muted">{{ climb.news }}</p>
        <div class="modes">
          <button class="button large" @click="go('ladder')">The ladder</button>
          <button class="link small" @click="go('gauntlet')">
            {{ isRunning ? 'Resume the Gauntlet' : 'The Gauntlet' }}
          </button>
        </div>
      </div>
    </div>

    <div v-if="history.home.unfinished" class="unfinished panel row">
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

    <section class="stack" aria-labelledby="samples">
      <div class="page-head">
        <h2 id="samples" class="eyebrow">Samples</h2>
        <p class="small muted">
          Writing the game in C++?
          <button class="link" @click="go('grading', {})">Test your program</button> · Teaching it?
          <button class="link" @click="go('classes')">Mark a class</button>
        </p>
      </div>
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
  align-content: space-between;
  min-height: min(19rem, 42vh);
  padding: 1.25rem;
  border-radius: 1rem;
}

h1 {
  grid-column: 1 / -1;
  font-size: 2.4rem;
}

.way {
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: space-between;
  padding: 0.9rem 1rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--well);
}

.way > .icon {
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
  --portrait: 3.4rem;

  position: relative;
  display: grid;
  gap: 0.15rem;
  align-content: start;
  padding: 1.1rem;
}

/* These start below the window's edge, so launch need not lay them out. */
.samples .tile:nth-child(n + 9) {
  content-visibility: auto;
  contain-intrinsic-height: auto 7rem;
}

.suggested {
  border-color: var(--gold);
}

.modes {
  display: grid;
  justify-items: center;
  margin-bottom: -0.6rem;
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
