<script setup lang="ts">
import BattleReview from './BattleReview.vue';
import { vFocus } from '../../ui/focus';
import { useStoredBattle } from '../history/useStoredBattle';
import { useFighting } from '../battle/fighting';
import { useNavigation, type Routes } from '../../shell/routes';

const { id } = defineProps<Routes['review']>();
const view = useStoredBattle(id);
const fighting = useFighting();
const { go } = useNavigation();
</script>

<template>
  <div class="page">
    <div class="page-head">
      <h1 v-focus>Review</h1>
      <div class="row">
        <button class="button" @click="go('replay', { id })">Replay</button>
        <button v-if="view?.lineup.rung" class="button" @click="go('ladder')">The ladder</button>
        <button v-if="view?.lineup.gauntlet" class="button primary" @click="go('gauntlet')">
          The Gauntlet
        </button>
        <button v-else class="button primary" @click="fighting.rematch(id)">Rematch</button>
      </div>
    </div>
    <BattleReview v-if="view" :view="view" />
  </div>
</template>
