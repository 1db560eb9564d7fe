<script setup lang="ts">
import { onMounted } from 'vue';
import { scatter } from '../../../ui/art/scenery';
import { playFanfare } from '../../battle/sounds';
import { useSettingsStore } from '../../../shell/settings';
import FighterPortrait from '../../../ui/FighterPortrait.vue';
import GameIcon from '../../../ui/GameIcon.vue';

/** Covers the stage after the last win of a climb or a run. */
defineProps<{ look: string; title: string }>();
const settings = useSettingsStore();
onMounted(() => settings.preferences.sound && playFanfare());

const SPARKS = Array.from({ length: 26 }, (_, at) => ({
  left: `${scatter(at) * 100}%`,
  top: `${scatter(at + 40) * 88}%`,
  fontSize: `${0.6 + scatter(at + 80) * 1.1}rem`,
}));
</script>

<template>
  <section class="triumph stack" aria-labelledby="triumph">
    <GameIcon v-for="(style, at) in SPARKS" :key="at" class="spark" name="round-star" :style="style" />
    <GameIcon class="emblem" name="crown" />
    <FighterPortrait class="victor" :name="look" />
    <h2 id="triumph" class="title">{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
.triumph {
  --portrait: clamp(3rem, 8vh, 5rem);
  position: absolute;
  z-index: 4;
  inset: 0;
  align-items: center;
  justify-content: center;
  background: radial-gradient(60% 70% at 50% 35%, #4d3810, #12141cf5);
  text-align: center;
  animation: dawn calc(var(--beat) * 6) ease-in;
}

.victor {
  --portrait: clamp(5rem, 22vh, 11rem);
}

.spark {
  position: absolute;
  z-index: -1;
  color: var(--gold);
  opacity: 0.3;
  animation: shower calc(var(--beat) * 14) ease-out;
}

@keyframes dawn {
  from,
  60% {
    opacity: 0;
  }
}

@keyframes shower {
  from,
  25% {
    opacity: 1;
    transform: translateY(-24rem) rotate(-300deg);
  }
}
</style>
