<script setup lang="ts">
import ActionButton from '../components/battle/ActionButton.vue';
import BattleLayout from '../components/battle/BattleLayout.vue';
import BoutActions from '../components/battle/BoutActions.vue';
import ResultPanel from '../components/battle/ResultPanel.vue';
import SaveBar from '../components/battle/SaveBar.vue';
import { vFocus } from '../composables/focus';
import { useBattleControls } from '../composables/useBattleControls';
import { useBattleStore } from '../stores/battle';
import { namesOf } from '../words';

const battle = useBattleStore();
useBattleControls();
</script>

<template>
  <div v-if="battle.view && battle.position && battle.save" class="screen">
    <h1 class="visually-hidden">{{ namesOf(battle.view.matchup).join(' against ') }}</h1>
    <BattleLayout :battle="battle.view" :moves="battle.view.turns.length" is-live>
      <div class="trouble" role="alert">
        <template v-if="battle.diceTrouble">
          {{ battle.diceTrouble }}
          <button class="link" @click="battle.branch(battle.view.id, battle.view.turns.length)">
            Go on with fresh dice
          </button>
        </template>
        <template v-else>{{ battle.invalidEntry }}</template>
      </div>
      <ResultPanel v-if="battle.outcome !== null" :view="battle.view" :outcome="battle.outcome" />
      <div v-else class="actions" role="group" aria-label="Actions">
        <template v-if="battle.view.matchup.game === 'final-fight'">
          <ActionButton
            v-focus
            icon="sword-clash"
            label="Next round"
            detail="Both strike at once"
            :shortcut="1"
            @click="battle.choose('round')"
          />
          <ActionButton
            icon="hourglass"
            label="Skip"
            detail="Fight to the end"
            :shortcut="2"
            @click="battle.choose('skip')"
          />
        </template>
        <BoutActions
          v-else
          :bout="battle.view.matchup"
          :position="battle.position"
          :moves="battle.view.turns.length"
        />
      </div>
    </BattleLayout>
    <SaveBar :save="battle.save" />
  </div>
</template>

<style scoped>
.screen {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.trouble {
  min-height: 1.9rem;
  color: var(--harm);
  font-weight: 600;
  text-align: center;
}

.actions {
  display: flex;
  gap: 0.85rem;
  will-change: opacity;
}

@media (max-width: 780px) {
  .screen {
    height: auto;
  }
}
</style>
