<script setup lang="ts">
import { computed, useId } from 'vue';
import { FIGHTS } from '#engine/campaign';
import { useNavigation } from '../../shell/routes';
import type { IconName } from '../../ui/art/catalogue';
import GameIcon from '../../ui/GameIcon.vue';
import { describeDaily } from '../campaign/gauntlet/daily';
import { describeClimb } from '../campaign/ladder/climb';
import { useEditing } from '../editor/editing';
import { useHistoryStore } from '../history/store';

/** One way in for each kind of visitor. */
const history = useHistoryStore();
const editing = useEditing();
const { go } = useNavigation();
const id = useId();

const doors = computed((): { icon: IconName; title: string; line: string; open: () => unknown }[] => {
  const { progress, gauntlet = { done: null, streak: 0, running: null } } = history.home;
  const { running } = gauntlet;
  return [
    {
      icon: 'laurel-crown',
      title: 'The ladder',
      line: describeClimb(progress, progress?.hero ?? undefined),
      open: () => go('ladder'),
    },
    {
      icon: 'gauntlet',
      title: running ? 'Resume the Gauntlet' : 'The Gauntlet',
      line: `${running ? `You are at fight ${running.wins + 1} of ${FIGHTS.length}.` : 'A new run each day.'} ${describeDaily(gauntlet)}`,
      open: () => go('gauntlet'),
    },
    {
      icon: 'vintage-robot',
      title: 'Test your program',
      line: 'Writing the game in C++? See what works, and what to do next.',
      open: () => go('grading', {}),
    },
    {
      icon: 'scroll-unfurled',
      title: 'Mark a class',
      line: 'From your course site’s download to its sheet and feedback.',
      open: () => go('classes'),
    },
    {
      icon: 'scales',
      title: 'Design fighters',
      line: 'Give them moves of their own, and make the cast fair.',
      open: () => editing.create('arena'),
    },
  ];
});
</script>

<template>
  <div class="grid">
    <button
      v-for="({ icon, title, line, open }, at) in doors"
      :key="icon"
      class="tile stack"
      :aria-label="title"
      :aria-describedby="`${id}-${at}`"
      @click="open"
    >
      <span class="inline name"><GameIcon class="gold" :name="icon" />{{ title }}</span>
      <span :id="`${id}-${at}`" class="small muted">{{ line }}</span>
    </button>
  </div>
</template>

<style scoped>
.grid {
  --least: 10.5rem;
}

.icon {
  font-size: var(--text-6);
}
</style>
