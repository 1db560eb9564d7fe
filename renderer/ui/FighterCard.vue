<script setup lang="ts">
import { computed } from 'vue';
import { lookOf, type Face } from '#engine/basics';
import type { FighterVitals, Tag } from './cards';
import FighterPortrait from './FighterPortrait.vue';
import GameIcon from './GameIcon.vue';
import HealthBar from './HealthBar.vue';
import SupplyRow from './SupplyRow.vue';
import TagPill from './TagPill.vue';
import { displayName } from './words';

/** A fighter, wherever one is shown whole. The portrait takes whatever height the rest leaves. */
const { fighter } = defineProps<{
  fighter: Face & { readonly hp: number };
  /** The opponent, if the opponent is the first fighter. This card then avoids the opponent's colour. */
  rival?: Face | undefined;
  vitals?: FighterVitals;
  /** In a battle: the fighter's health now and before the last move, and the effects on them. */
  hp?: number;
  previous?: number | undefined;
  effects?: readonly Tag[];
  isBoss?: boolean | undefined;
}>();
const name = computed(() => displayName(fighter.name));
</script>

<template>
  <div class="card night stack" :class="{ boss: isBoss }">
    <GameIcon v-if="isBoss" class="crown emblem" name="crown" />
    <div class="picture">
      <FighterPortrait :name="lookOf(fighter)" :after="rival && [lookOf(rival)]" />
      <ul v-if="effects?.length" :aria-label="`Effects on ${name}`">
        <li v-for="tag in effects" :key="tag.text"><TagPill :tag /></li>
      </ul>
    </div>
    <h2 class="name">{{ name }}</h2>
    <HealthBar
      :hp="hp ?? fighter.hp"
      :previous="previous ?? hp ?? fighter.hp"
      :full="fighter.hp"
      :phases="vitals?.phases"
      :label="`Health of ${name}`"
    />
    <div v-if="vitals" class="row spread">
      <TagPill v-for="tag in vitals.tags" :key="tag.text" :tag />
      <SupplyRow v-if="vitals.supply" class="good" :supply="vitals.supply" />
    </div>
  </div>
</template>

<style scoped>
.card {
  gap: var(--space-1);
  padding: var(--space-1);
  overflow: visible;
  border: 3px solid var(--frame, #4a516e);
  border-radius: var(--corner-2);
  background: #181b29;
}

.boss {
  border: 5px double var(--gold);
}

.crown {
  position: absolute;
  z-index: 1;
  top: -0.75em;
  left: calc(50% - 0.5em);
}

.picture {
  position: relative;
  flex: 1 1 var(--picture, 0);
  min-height: 2.5rem;
}

/* The rays are slow to paint, so they have a layer that the rest of the card's changes leave alone. */
.picture .portrait {
  --portrait: 100%;
  position: absolute;
  background:
    radial-gradient(#fff3, transparent 45%, #000a),
    repeating-conic-gradient(oklch(0.49 0.13 var(--hue)) 0 7.5deg, oklch(0.45 0.125 var(--hue)) 0 15deg);
  will-change: opacity;
}

/* The shadow is on the rays' layer, so it too is painted only once. */
.picture :deep(.portrait .icon) {
  filter: drop-shadow(0 0.3rem 0.3rem #000a);
}

ul {
  position: absolute;
  inset: auto var(--space-1) var(--space-1);
}

h2 {
  font-size: var(--name, var(--text-4));
  text-align: center;
}

.row {
  gap: var(--space-1);
  min-height: 1.3rem;
}

.supply {
  margin-left: auto;
}
</style>
