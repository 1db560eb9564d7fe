<script setup lang="ts">
import { lookOf } from '#engine/basics';
import { GAME_INFO, GAMES, matchupOf, SAMPLES } from '#engine/games';
import { useNavigation } from '../../shell/routes';
import FacingPortraits from '../../ui/FacingPortraits.vue';

const { go } = useNavigation();
</script>

<template>
  <section class="stack" aria-labelledby="samples">
    <h2 id="samples" class="eyebrow">Samples</h2>
    <div class="grid">
      <section v-for="game in GAMES" :key="game" :aria-label="GAME_INFO[game].title">
        <div>
          <h3 class="name gold">{{ GAME_INFO[game].title }}</h3>
          <p class="small muted">{{ GAME_INFO[game].about }}</p>
        </div>
        <div class="stack">
          <button
            v-for="sample in SAMPLES.filter(({ scenario }) => scenario.game === game)"
            :key="sample.title"
            class="tile inline"
            @click="go('setup', { offer: { ...sample, file: null } })"
          >
            <FacingPortraits :names="matchupOf(sample.scenario, 0).fighters.map(lookOf)" />
            <span class="words">
              <strong>{{ sample.title }}</strong>
              <span class="small muted">{{ sample.blurb }}</span>
            </span>
          </button>
        </div>
      </section>
    </div>
  </section>
</template>

<style scoped>
.grid {
  --least: 15.5rem;
  --portrait: 2.3rem;
}

section section {
  display: grid;
  grid-row: span 2;
  grid-template-rows: subgrid;
}

/* Later samples start below the window's edge, so launch need not lay them out. */
.tile:nth-child(n + 3) {
  content-visibility: auto;
  contain-intrinsic-height: auto 4rem;
}
</style>
