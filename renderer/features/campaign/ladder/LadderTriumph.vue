<script setup lang="ts">
import { computed } from 'vue';
import { lookOf } from '#engine/basics';
import { FOES, HEROES } from '#engine/campaign';
import { useHistoryStore } from '../../history/store';
import FighterPortrait from '../../../ui/FighterPortrait.vue';
import { describeClimb } from './climb';
import StarRow from './StarRow.vue';
import TriumphBanner from './TriumphBanner.vue';

const props = defineProps<{ heroId: string }>();
const history = useHistoryStore();
void history.loadHome();

const hero = HEROES.find(({ id }) => id === props.heroId);
const stars = computed(() => history.home.progress?.stars[props.heroId] ?? []);
</script>

<template>
  <TriumphBanner
    v-if="hero && stars.length === FOES.length"
    :look="lookOf(hero)"
    :title="`${hero.name} has climbed the ladder`"
  >
    <ol class="inline" aria-label="Foes beaten">
      <li v-for="(foe, step) in FOES" :key="step" class="words">
        <FighterPortrait :name="lookOf(foe)" />
        <span class="visually-hidden">{{ foe.name }}</span>
        <StarRow :stars="stars[step] ?? 1" />
      </li>
    </ol>
    <p>{{ describeClimb(history.home.progress, heroId) }}</p>
  </TriumphBanner>
</template>
