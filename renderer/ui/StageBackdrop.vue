<script setup lang="ts">
import { computed, useId } from 'vue';
import { BACKDROPS, placeFor } from './art/backdrops';
import { HEIGHT, scatter, WIDTH } from './art/scenery';

/** A landscape that fills its parent. `clues` are the location and the names that choose which landscape. */
const props = defineProps<{ clues: readonly string[] }>();
const id = useId();
const backdrop = computed(() => BACKDROPS[placeFor(props.clues)]);

const STARS = Array.from(
  { length: 70 },
  (_, at) => `M${scatter(at) * WIDTH} ${scatter(at + 99) * 280}h0`,
).join('');

const layers = computed(() => {
  const { sky, layers } = backdrop.value;
  const haze = `color-mix(in srgb, ${sky[2]} 35%, ${sky[1]})`;
  return layers().map((outline, at, { length }) => ({
    outline,
    fill: `color-mix(in srgb, ${haze} ${88 - (at / (length - 1)) * 66}%, #0b0b14)`,
  }));
});
</script>

<template>
  <svg
    class="backdrop"
    :viewBox="`0 0 ${WIDTH} ${HEIGHT}`"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    <linearGradient :id="`${id}sky`" x2="0" y2="1">
      <stop
        v-for="(colour, at) in backdrop.sky"
        :key="at"
        :offset="[0, 0.4, 0.66][at]"
        :stop-color="colour"
      />
    </linearGradient>
    <radialGradient :id="`${id}glow`">
      <stop :stop-color="backdrop.light.colour" stop-opacity="0.55" />
      <stop offset="1" :stop-color="backdrop.light.colour" stop-opacity="0" />
    </radialGradient>
    <linearGradient :id="`${id}dusk`" x2="0" y2="1">
      <stop offset="0.7" stop-color="#0b0b14" stop-opacity="0" />
      <stop offset="1" stop-color="#0b0b14" stop-opacity="0.9" />
    </linearGradient>
    <rect :width="WIDTH" :height="HEIGHT" :fill="`url(#${id}sky)`" />
    <path :d="STARS" stroke="#fff" stroke-opacity="0.55" stroke-width="2" stroke-linecap="round" />
    <circle :cx="WIDTH / 2" :cy="backdrop.light.y" r="230" :fill="`url(#${id}glow)`" />
    <circle :cx="WIDTH / 2" :cy="backdrop.light.y" :r="backdrop.light.radius" :fill="backdrop.light.colour" />
    <path v-for="({ outline, fill }, at) in layers" :key="at" :d="outline" :style="{ fill }" />
    <rect :width="WIDTH" :height="HEIGHT" :fill="`url(#${id}dusk)`" />
  </svg>
</template>

<style scoped>
/* On an opaque layer of its own, the backdrop is painted once and copied without blending, which matters with no GPU. */
.backdrop {
  position: absolute;
  z-index: -1;
  inset: 0;
  width: 100%;
  height: 100%;
  background: var(--ground);
  will-change: opacity;
}
</style>
