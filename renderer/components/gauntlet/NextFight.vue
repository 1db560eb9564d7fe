<script setup lang="ts">
import { computed } from 'vue';
import { lookOf, matchupOf, optionOf, SIDES, type Leg, type Player, type Scenario } from '#engine';
import { screensOf } from '../../games';
import { placeOf, PLAYER_NAMES } from '../../words';
import FighterPortrait from '../common/FighterPortrait.vue';
import StageBackdrop from '../common/StageBackdrop.vue';

/** The hero as `hero` has them, facing the leg's foe. */
const props = defineProps<{ leg: Leg; hero: Scenario; level: Player }>();
const matchups = computed(
  () => [matchupOf(props.hero, null), matchupOf(optionOf(props.leg).scenario, null)] as const,
);
const place = computed(() => placeOf(matchups.value[1]) ?? '');
</script>

<template>
  <div class="meeting night">
    <StageBackdrop :clues="[place]" />
    <section
      v-for="side in SIDES"
      :key="side"
      :class="`side-${side}`"
      :aria-label="side === 0 ? 'Your hero' : 'Your foe'"
    >
      <div class="who">
        <FighterPortrait :name="lookOf(matchups[side].fighters[side])" />
        <div>
          <h2 class="name tinted">{{ matchups[side].fighters[side].name }}</h2>
          <p class="small">
            {{ matchups[side].fighters[side].hp }} health<span v-if="side === 1" class="muted">
              · {{ place }} · {{ PLAYER_NAMES[level] }}</span
            >
          </p>
        </div>
      </div>
      <component :is="screensOf(matchups[side]).Sheet" :matchup="matchups[side]" :side="side" />
      <p v-if="side === 1" class="trick small">{{ leg.trick }}</p>
    </section>
  </div>
</template>

<style scoped>
.meeting {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(19rem, 35%), 1fr));
  gap: 0.8rem 6%;
  padding: 0.9rem;
  border-radius: 1rem;
}

section {
  display: flex;
  flex-direction: column;
  gap: 0.2rem;
  padding: 0.7rem 0.9rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--ground);
}

.who {
  display: flex;
  gap: 0.7rem;
  align-items: center;
}

h2 {
  font-size: 1.25rem;
  line-height: 1.2;
}

.trick {
  margin-top: auto;
  color: var(--gold);
}
</style>
