<script setup lang="ts">
import { computed, ref } from 'vue';
import { itemAt, lookOf } from '#engine/basics';
import { FOES, HEROES } from '#engine/campaign';
import FighterPortrait from '../../../ui/FighterPortrait.vue';
import GameIcon from '../../../ui/GameIcon.vue';
import PreferenceSwitch from '../../../ui/PreferenceSwitch.vue';
import FighterCard from '../../../ui/FighterCard.vue';
import { describeClimb } from './climb';
import StarRow from './StarRow.vue';
import { vFocus } from '../../../ui/focus';
import { useFighting } from '../../battle/fighting';
import { useNavigation } from '../../../shell/routes';
import { useHistoryStore } from '../../history/store';

import { PLAYER_NAMES } from '../../../ui/words';

const history = useHistoryStore();
const fighting = useFighting();

const { go } = useNavigation();
void history.loadHome();

const chosen = ref<string>();
const hero = computed(() => chosen.value ?? history.home.progress?.hero ?? itemAt(HEROES, 0).id);
const starsOf = (id: string): number[] => history.home.progress?.stars[id] ?? [];
const climbed = computed(() => starsOf(hero.value));
</script>

<template>
  <div class="page wide">
    <div class="page-head">
      <h1 v-focus>The ladder</h1>
      <p class="small muted">A win opens the next rung. Stars are for good choices, not good dice.</p>
      <div class="row">
        <PreferenceSwitch of="hints" label="Hints" />
        <span class="small muted">With hints, a win earns only one star.</span>
      </div>
    </div>
    <div class="heroes grid" role="group" aria-label="Hero">
      <button
        v-for="each in HEROES"
        :key="each.id"
        class="tile inline"
        :aria-pressed="each.id === hero"
        @click="chosen = each.id"
      >
        <FighterPortrait :name="lookOf(each)" />
        <span class="words">
          <span class="name">{{ each.name }}</span>
          <span class="small muted">{{ each.blurb }}</span>
          <span class="small">{{ starsOf(each.id).length }} of {{ FOES.length }} beaten</span>
        </span>
      </button>
    </div>
    <div v-if="climbed.length === FOES.length" class="panel row">
      <GameIcon class="emblem" name="laurel-crown" />
      <p class="grow">{{ describeClimb(history.home.progress, hero) }}</p>
      <button class="button" @click="go('gauntlet')">The Gauntlet</button>
    </div>
    <ol class="rungs grid side-1" aria-label="Foes">
      <li
        v-for="(foe, step) in FOES"
        :key="step"
        class="tile"
        :class="{ chosen: step === climbed.length, locked: step > climbed.length }"
      >
        <FighterCard
          :fighter="{
            ...foe,
            hp: itemAt(
              foe.hp,
              HEROES.findIndex(({ id }) => id === hero),
            ),
          }"
          :rival="HEROES.find(({ id }) => id === hero)"
          :is-boss="step === FOES.length - 1"
        />
        <div class="stack small">
          <p class="muted">{{ step + 1 }}. {{ foe.place }} · {{ PLAYER_NAMES[foe.level] }}</p>
          <p class="grow">{{ foe.trick }}</p>
          <button
            class="button"
            :class="{ primary: step === climbed.length }"
            :disabled="step > climbed.length"
            @click="fighting.climb({ hero, step })"
          >
            <span class="visually-hidden">{{ step + 1 }}. {{ foe.name }}</span>
            <StarRow v-if="step < climbed.length" :stars="itemAt(climbed, step)" />
            <template v-else-if="step === climbed.length">Fight</template>
            <template v-else><GameIcon name="padlock" /> Locked</template>
          </button>
        </div>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.heroes {
  --portrait: 4rem;
  --least: 15rem;
}

.rungs {
  --least: max(19rem, 22%);
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  gap: var(--space-2);
  min-height: clamp(13.5rem, 31vh, 18rem);
  padding: var(--space-2);
}

.locked :deep(.portrait) {
  filter: grayscale(1) brightness(0.6);
}
</style>
