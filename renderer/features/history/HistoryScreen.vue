<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { plural } from '#engine/basics';
import GameIcon from '../../ui/GameIcon.vue';
import HistoryRow from './HistoryRow.vue';
import { vFocus } from '../../ui/focus';
import { useNavigation } from '../../shell/routes';
import { groupsOf } from './groups';
import { useHistoryStore } from './store';

const history = useHistoryStore();
const { go } = useNavigation();
const heading = useTemplateRef('heading');
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Of the battles listed in which one person played against the computer. A retry is no battle of its own. */
const record = computed(() => {
  const results = (history.list?.entries ?? []).flatMap(({ summary }) => {
    if (!summary.ok || summary.value.outcome === null || summary.value.isRetry) return [];
    const { players, outcome } = summary.value;
    const human = players.indexOf('human');
    return human >= 0 && human === players.lastIndexOf('human') ? outcome === human : [];
  });
  const won = results.filter(Boolean).length;
  return results.length > 0 ? `${won} won, ${results.length - won} lost` : '';
});

history.list = null;
void history.load(0);

// Turning the page or deleting a row takes away the button that had the focus.
watch(
  () => history.list,
  (_list, before) => {
    if (before) heading.value?.focus();
  },
);
</script>

<template>
  <div class="page">
    <div class="page-head">
      <h1 ref="heading" v-focus>History</h1>
      <p v-if="history.list" class="muted">{{ plural(history.list.total, 'battle') }}</p>
      <p v-if="history.list && record" class="muted">
        Against the computer{{ history.list.pages > 1 ? ', on this page' : '' }}:
        <strong>{{ record }}</strong>
      </p>
      <button v-if="history.list?.total" class="button" @click="go('practice')">Practise my mistakes</button>
    </div>

    <div v-if="history.list?.total === 0" class="empty stack muted">
      <GameIcon class="emblem" name="scroll-unfurled" />
      <p>Every battle you fight is kept here, to resume, replay or review.</p>
      <button class="button primary" @click="go('home')">Choose a battle</button>
    </div>

    <div v-else class="stack" role="group" aria-label="Battles">
      <section
        v-for="{ isRun, entries } in groupsOf(history.list?.entries ?? [])"
        :key="entries[0]?.id"
        class="panel"
      >
        <h2 v-if="isRun" class="eyebrow gold">A run of the Gauntlet</h2>
        <ul class="divided">
          <li v-for="{ id, summary } in entries" :key="id" class="row">
            <HistoryRow
              v-if="summary.ok"
              :id="id"
              :summary="summary.value"
              :date="dates.format(new Date(summary.value.startedAt))"
            />
            <template v-else>
              <p class="fault grow">{{ summary.reason }} It has been kept as it is.</p>
              <button class="link small" @click="history.remove(id)">Delete</button>
            </template>
          </li>
        </ul>
      </section>
    </div>

    <div v-if="history.list && history.list.pages > 1" class="row">
      <button class="button" :disabled="history.page === 0" @click="history.load(history.page - 1)">
        Newer
      </button>
      <span class="small muted">Page {{ history.page + 1 }} of {{ history.list.pages }}</span>
      <button
        class="button"
        :disabled="history.page === history.list.pages - 1"
        @click="history.load(history.page + 1)"
      >
        Older
      </button>
    </div>
  </div>
</template>

<style scoped>
ul {
  --portrait: 3.5rem;
}

.empty {
  align-items: center;
  margin: 18vh auto 0;
}
</style>
