<script setup lang="ts">
import { computed, ref } from 'vue';
import { draftOf, writeDraft } from '#engine/files';
import { FIRST_SAMPLE, GAME_INFO, GAMES } from '#engine/games';
import { screensOf } from '../games';
import { useNavigation } from '../shell/routes';
import { useBattleStore } from '../features/battle/store';
import { useDraftStore } from '../features/editor/draft';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import ModalDialog from '../ui/ModalDialog.vue';

const { screen, place } = useNavigation();
const onScreen =
  screen.value === 'editor'
    ? useDraftStore().draft
    : place.value[0] === 'setup'
      ? place.value[1].offer.scenario
      : useBattleStore().view?.matchup;
const game = ref((onScreen ?? FIRST_SAMPLE.scenario).game);

const help = computed(() => screensOf({ game: game.value }).help);
const example = computed(() => {
  const { standard, blank } = GAME_INFO[game.value].samples;
  return writeDraft(draftOf(standard?.scenario ?? blank));
});
</script>

<template>
  <ModalDialog title="How to play">
    <ChoiceGroup v-model="game" label="Game" :choices="GAMES" :name-of="(each) => GAME_INFO[each].title" />
    <p>{{ help.aim }}</p>
    <ol class="stack">
      <li v-for="(effect, action, index) in help.keys" :key="action">
        <kbd>{{ index + 1 }}</kbd> <strong>{{ action }}.</strong> {{ effect }}
      </li>
    </ol>
    <p v-if="GAME_INFO[game].solver" class="muted">
      A chance to win supposes that both sides play perfectly from then on. It is exact unless it is marked as
      an estimate, which only very large battles get.
    </p>
    <h3 class="eyebrow">Write your own</h3>
    <div class="grid">
      <pre class="panel night small">{{ example }}</pre>
      <p class="small muted">{{ help.file }} The usual name is {{ GAME_INFO[game].input }}.</p>
    </div>
  </ModalDialog>
</template>
