<script setup lang="ts">
import { computed } from 'vue';
import { lookOf, SIDES, type Player } from '#engine/basics';
import { optionOf, type GauntletFight } from '#engine/campaign';
import { matchupOf, type Scenario } from '#engine/games';
import { screensOf } from '../../../games';
import { placeOf, PLAYER_NAMES } from '../../../ui/words';
import FighterPortrait from '../../../ui/FighterPortrait.vue';
import StageBackdrop from '../../../ui/StageBackdrop.vue';

/** The hero as `hero` has them, facing the fight's foe. */
const props = defineProps<{ fight: GauntletFight; hero: Scenario; level: Player }>();
const matchups = computed(
  () => [matchupOf(props.hero, null), matchupOf(optionOf(props.fight).scenario, null)] as const,
);
const place = computed(() => placeOf(matchups.value[1]) ?? '');
</script>

<template>
  <div class="meeting night">
    <StageBackdrop :clues="[place]" />
    <div v-for="side in SIDES" :key="side" class="corner" :class="`side-${side}`">
      <div class="face"><FighterPortrait :name="lookOf(matchups[side].fighters[side])" /></div>
      <section :aria-label="side === 0 ? 'Your hero' : 'Your foe'">
        <div class="who">
          <h2 class="name tinted">{{ matchups[side].fighters[side].name }}</h2>
          <p class="small">
            <strong>{{ matchups[side].fighters[side].hp }} health</strong>
            <span v-if="side === 1" class="muted"> · {{ place }} · {{ PLAYER_NAMES[level] }}</span>
          </p>
        </div>
        <component :is="screensOf(matchups[side]).Sheet" :matchup="matchups[side]" :side="side" />
        <p v-if="side === 1" class="trick small">{{ fight.trick }}</p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.meeting {
  display: grid;
  flex: 1 0 auto;
  grid-template: minmax(3.5rem, 1fr) auto / repeat(auto-fit, minmax(max(19rem, 35%), 1fr));
  gap: 0.4rem 4%;
  padding: 0.6rem 0.9rem 0.9rem;
  border-radius: 1rem;
}

.corner {
  display: grid;
  grid-row: span 2;
  grid-template-rows: subgrid;
}

/* The portraits take whatever height the rewards leave. */
.face {
  display: grid;
  place-items: center;
  min-height: 3.5rem;
  container-type: size;
}

.portrait {
  --portrait: min(100cqh, 14rem);
}

section {
  display: flex;
  flex-direction: column;
  padding: 0.6rem 0.9rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--ground);
}

.who {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.7rem;
  align-items: baseline;
  justify-content: space-between;
}

h2 {
  font-size: 1.25rem;
}

.trick {
  margin-top: auto;
  color: var(--gold);
}
</style>
