<script setup lang="ts">
import type { Cue, Mark } from '../../games/game';
import GameIcon from '../../ui/GameIcon.vue';

/** Around a figure: what they bear, below them, and what has just befallen them, before them. None of it lies over them. */
defineProps<{ name: string; marks: readonly Mark[]; cues: readonly Cue[] }>();
</script>

<template>
  <div v-if="marks[0]" class="aura" :style="{ '--hue': marks.at(-1)?.colour }" />
  <div class="footing">
    <slot />
    <ul v-if="marks.length > 0" class="marks" :aria-label="`Effects on ${name}`">
      <li
        v-for="{ icon, colour, text, said } in marks"
        :key="icon"
        :style="{ '--hue': colour }"
        :title="said"
      >
        <GameIcon :name="icon" /><span aria-hidden="true">{{ text }}</span>
        <span class="visually-hidden">{{ said }}</span>
      </li>
    </ul>
  </div>
  <ul class="cues" :class="cues[0]?.phase" aria-hidden="true">
    <li
      v-for="({ icon, colour, text, phase }, at) in cues"
      :key="at"
      :class="phase"
      :style="{ '--hue': colour }"
    >
      <GameIcon :name="icon" />{{ text }}
    </li>
  </ul>
</template>

<style scoped>
/* A pool at their feet. A glow around the whole figure is too much to blend each frame without a GPU. */
.aura {
  position: absolute;
  z-index: -1;
  inset: 78% -6% -16%;
  will-change: opacity;
  background: radial-gradient(closest-side, color-mix(in srgb, var(--hue) 75%, transparent) 40%, transparent);
}

.footing {
  position: absolute;
  top: calc(100% + 0.1rem);
  left: calc(50% - var(--apart));
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.3rem;
  align-items: center;
  width: calc(2 * var(--apart));
  height: 2.5rem;
  place-content: center;
  will-change: transform;
}

.marks {
  display: contents;
}

/* The two sides' cues share the gap between the figures, at different heights. */
.cues {
  position: absolute;
  top: calc(20% - var(--towards) * 16%);
  left: calc(50% + var(--towards) * 50%);
  display: grid;
  gap: 0.2rem;
  justify-items: center;
  translate: calc((var(--towards) - 1) * 50%);
  will-change: transform;
}

li {
  display: flex;
  gap: 0.3em;
  align-items: center;
  padding: 0 0.5rem;
  border: 1px solid var(--hue);
  border-radius: 1rem;
  background: var(--ground);
  color: var(--hue);
  font-size: 0.78rem;
  font-weight: 700;
  white-space: nowrap;
}

.icon {
  font-size: 1.15rem;
}

/* They move as one, since a layer for each would hold up the next key. */
.cues {
  animation: var(--act) ease-out forwards;
}

.cues.lands {
  animation-name: land;
}

.cues.ends {
  animation-name: end;
}

.cues .lands {
  background: var(--hue);
  color: var(--ground);
}

.cues.bites {
  animation-name: bite;
}

.cues .ends {
  border-style: dashed;
  color: var(--muted);
  font-weight: 400;
}

@keyframes land {
  from,
  36% {
    opacity: 0;
    transform: translateY(-1.5rem);
  }

  70% {
    opacity: 1;
    transform: none;
  }
}

@keyframes bite {
  from,
  50% {
    opacity: 0;
    transform: none;
  }

  60%,
  80% {
    opacity: 1;
    transform: translateX(-0.3rem);
  }

  70%,
  90% {
    transform: translateX(0.3rem);
  }
}

@keyframes end {
  from,
  60% {
    opacity: 0;
    transform: translateY(1.2rem);
  }
}
</style>
