<script setup lang="ts">
import { computed, ref } from 'vue';
import { draftOf, GAME_INFO, GAMES, SAMPLES, writeDraft, type Game } from '#engine';
import { useBattleStore } from '../../stores/battle';
import { useSetupStore } from '../../stores/setup';
import { useShellStore } from '../../stores/shell';
import ChoiceGroup from '../common/ChoiceGroup.vue';
import ModalDialog from '../common/ModalDialog.vue';

const POTION =
  'Regain one roll of the third range, never above your starting health. You have three. With none left, you lose the turn.';
const TURNS = 'Two fighters take turns. The first to fall to 0 health loses.';

const HELP: Record<Game, { aim: string; keys: Record<string, string>; file: string }> = {
  duel: {
    aim: TURNS,
    keys: {
      Attack: 'Your foe loses one roll of the first range.',
      Spell: 'Your foe loses one roll of the second range.',
      Potion: POTION,
    },
    file: 'Each fighter’s name, health and spell, then the three ranges. Join the words of a name with underscores.',
  },
  skirmish: {
    aim: TURNS,
    keys: {
      Fight: 'You both roll the first range, and the lower roller loses the difference. That may be you.',
      Weapon: 'Your foe loses one roll of the second range.',
      Potion: POTION,
    },
    file: 'The location, each fighter’s name, health and weapon, then the three ranges.',
  },
  'final-fight': {
    aim: 'Pick a monster. There are no dice: you have 100 health, 45 attack and 15 defense.',
    keys: {
      'Next round':
        'You both strike, for attack minus defense and at least 1. A dying monster still strikes, so both can fall.',
      Skip: 'Play all the remaining rounds at once.',
    },
    file: 'One monster a line: name, health, attack and defense. A spreadsheet saved as CSV works too.',
  },
};

const onScreen =
  useShellStore().screen === 'setup' ? useSetupStore().source?.scenario : useBattleStore().view?.matchup;
const game = ref<Game>(onScreen?.game ?? 'duel');

const example = computed(() => {
  const standard = SAMPLES.findLast(({ scenario }) => scenario.game === game.value);
  return standard && writeDraft(draftOf(standard.scenario));
});
</script>

<template>
  <ModalDialog title="How to play">
    <ChoiceGroup v-model="game" label="Game" :choices="GAMES" :name-of="(each) => GAME_INFO[each].title" />
    <p>{{ HELP[game].aim }}</p>
    <ol class="stack">
      <li v-for="(effect, action, index) in HELP[game].keys" :key="action">
        <kbd>{{ index + 1 }}</kbd> <strong>{{ action }}.</strong> {{ effect }}
      </li>
    </ol>
    <p v-if="game !== 'final-fight'" class="muted">
      A chance to win is exact, and supposes that both sides play perfectly from then on.
    </p>
    <h3 class="eyebrow">Write your own</h3>
    <div class="file">
      <pre class="small">{{ example }}</pre>
      <p class="small muted">{{ HELP[game].file }} The usual name is {{ GAME_INFO[game].input }}.</p>
    </div>
  </ModalDialog>
</template>

<style scoped>
.file {
  display: flex;
  gap: 1rem;
}

pre {
  padding: 0.6rem 0.9rem;
  border-radius: 0.5rem;
  background: var(--ground);
  font-family: var(--mono);
}
</style>
