<script setup lang="ts">
import { computed } from 'vue';
import { gameOf, outcomeOf, type Matchup, type Position, type Side, type Turn } from '#engine';
import { screensOf } from '../../games';
import { displayName } from '../../words';
import FighterFigure from './FighterFigure.vue';
import HealthBar from './HealthBar.vue';

const props = defineProps<{
  matchup: Matchup;
  side: Side;
  position: Position;
  turn: Turn | undefined;
  moves: number;
  role: string;
}>();

const fighter = computed(() => props.matchup.fighters[props.side]);
const name = computed(() => displayName(fighter.value.name));
const hp = computed(() => props.position.hp[props.side]);

const standing = computed(() => {
  if (outcomeOf(props.position) !== null) return hp.value > 0 ? 'victor' : 'fallen';
  return gameOf(props.matchup).step === 'move' && props.position.mover === props.side ? 'mover' : 'waiting';
});
const banner = computed(
  () =>
    ({ victor: 'Victorious', fallen: 'Fallen', mover: `It’s ${name.value}’s turn`, waiting: '' })[
      standing.value
    ],
);
</script>

<template>
  <section
    class="card"
    :class="[`side-${side}`, standing]"
    :aria-label="`${side === 0 ? 'First' : 'Second'} fighter: ${name}`"
  >
    <p class="banner eyebrow clipped">{{ banner }}</p>
    <FighterFigure :name="fighter.name" :side="side" :turn="turn" :moves="moves" />
    <h2 class="name clipped" :title="name">{{ name }}</h2>
    <p class="role small muted">{{ role }}</p>
    <div class="vitals">
      <p>
        <strong>{{ hp }}</strong> <span class="muted">/ {{ fighter.hp }} HP</span>
      </p>
      <component :is="screensOf(matchup).Vitals" :matchup="matchup" :position="position" :side="side" />
    </div>
    <HealthBar
      :hp="hp"
      :previous="turn?.before.hp[side] ?? hp"
      :full="fighter.hp"
      :label="`Health of ${name}`"
    />
  </section>
</template>

<style scoped>
.card {
  --portrait: clamp(3rem, min(100cqh - 15.5rem, 24cqw), 12rem);

  position: relative;
  min-width: 0;
  padding: 1rem 1.5rem 1.5rem;
  border: 1px solid var(--line);
  border-radius: 1rem;
  background: color-mix(in srgb, var(--side) 4%, var(--card));
  text-align: center;
  will-change: opacity;
}

/* The card and its glow each have a layer, so that a move repaints only what it changes. */
.card::after {
  position: absolute;
  inset: -1px;
  border: 1px solid var(--accent, var(--side));
  border-radius: inherit;
  opacity: 0;
  content: '';
  pointer-events: none;
  will-change: opacity;
  box-shadow: 0 0 1.75rem color-mix(in srgb, var(--accent, var(--side)) 28%, transparent);
}

.mover::after,
.victor::after {
  opacity: 1;
}

.victor {
  --accent: var(--gold);
}

.fallen {
  --side: var(--muted);
}

.banner {
  height: 1.75rem;
  color: var(--accent, var(--side));
}

h2 {
  font-size: clamp(1rem, 3.2cqw, 1.6rem);
}

.vitals {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.5rem;
  align-items: center;
  justify-content: space-between;
  margin: 0.6rem 0 0.35rem;
  font-variant-numeric: tabular-nums;
}

.vitals strong {
  font-size: 1.6rem;
}

.stats,
.potions {
  display: flex;
  gap: 0.2rem;
  align-items: center;
}

.stats .icon {
  margin-left: 0.3rem;
  color: var(--gold);
}

.potions {
  gap: 0;
  color: var(--heal);
  font-size: 1.5rem;
}

.spent {
  opacity: 0.25;
  scale: 0.75;
}

@container (max-height: 19rem) {
  .card {
    --portrait: clamp(2.5rem, 100cqh - 11.5rem, 6rem);

    padding: 0.4rem 0.9rem 0.75rem;
  }

  .banner {
    height: 1.25rem;
  }

  .card .figure,
  .vitals {
    margin-block: 0.1rem;
  }
}
</style>
