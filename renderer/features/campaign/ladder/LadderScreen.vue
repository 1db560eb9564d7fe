<script setup lang="ts">
import { computed, ref } from 'vue';
import { itemAt, lookOf } from '#engine/basics';
import { FOES, HEROES } from '#engine/campaign';
import FighterPortrait from '../../../ui/FighterPortrait.vue';
import GameIcon from '../../../ui/GameIcon.vue';
import PreferenceSwitch from '../../../ui/PreferenceSwitch.vue';
import StageBackdrop from '../../../ui/StageBackdrop.vue';
import { describeClimb } from './climb';
import StarRow from './StarRow.vue';
import { vFocus } from '../../../ui/focus';
import { useFighting } from '../../battle/fighting';
import { useNavigation } from '../../../shell/routes';
import { useHistoryStore } from '../../history/store';
import { useSettingsStore } from '../../../shell/settings';
import { PLAYER_NAMES } from '../../../ui/words';

const history = useHistoryStore();
const fighting = useFighting();
const settings = useSettingsStore();
const { go } = useNavigation();
void history.loadHome();

const chosen = ref<string>();
const hero = computed(() => chosen.value ?? history.home.progress?.hero ?? itemAt(HEROES, 0).id);
const starsOf = (id: string): number[] => history.home.progress?.stars[id] ?? [];
const climbed = computed(() => starsOf(hero.value));
</script>

<template>
  <div class="page">
    <div class="page-head">
      <h1 v-focus>The ladder</h1>
      <p class="small muted">A win opens the next rung. Stars are for good choices, not good dice.</p>
      <div class="row" :class="{ callout: settings.preferences.hints }">
        <PreferenceSwitch of="hints" label="Hints" />
        <span class="small muted">With hints, a win earns only one star.</span>
      </div>
    </div>
    <div class="heroes side-0" role="group" aria-label="Hero">
      <button
        v-for="each in HEROES"
        :key="each.id"
        class="tile"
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
    <div v-if="climbed.length === FOES.length" class="summit panel row">
      <GameIcon name="laurel-crown" />
      <p>{{ describeClimb(history.home.progress, hero) }}</p>
      <button class="button" @click="go('gauntlet')">The Gauntlet</button>
    </div>
    <ol class="rungs side-1" aria-label="Foes">
      <li v-for="(foe, step) in FOES" :key="step">
        <button
          class="tile"
          :class="{ next: step === climbed.length }"
          :disabled="step > climbed.length"
          @click="fighting.climb({ hero, step })"
        >
          <span class="scene night">
            <StageBackdrop :clues="[foe.place]" />
            <FighterPortrait :name="lookOf(foe)" />
          </span>
          <span class="words">
            <span class="name">{{ step + 1 }}. {{ foe.name }}</span>
            <span class="small muted">{{ foe.place }} · {{ PLAYER_NAMES[foe.level] }}</span>
            <span class="small trick">{{ foe.trick }}</span>
            <StarRow v-if="step < climbed.length" :stars="itemAt(climbed, step)" />
            <span v-else-if="step === climbed.length" class="eyebrow fight">Fight</span>
            <span v-else class="small muted"><GameIcon name="padlock" /> Locked</span>
          </span>
        </button>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.heroes,
.rungs {
  --portrait: 3.75rem;

  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(13rem, 22%), 1fr));
  gap: 0.8rem;
}

.tile {
  display: flex;
  width: 100%;
  height: 100%;
  overflow: hidden;
}

.heroes .tile {
  align-items: center;
  padding-left: 0.8rem;
}

.rungs .tile {
  flex-direction: column;
}

.tile[aria-pressed='true'],
.tile.next {
  border-color: var(--gold);
  box-shadow: 0 0 0 1px var(--gold);
}

.scene {
  display: grid;
  place-items: center;
  width: 100%;
  height: 5.5rem;
}

:disabled .scene {
  opacity: 0.4;
}

.words {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.1rem;
  padding: 0.6rem 0.8rem;
}

.summit {
  padding-block: 0.5rem;
  border-color: var(--gold);
}

.summit .icon {
  color: var(--gold);
  font-size: 2rem;
}

.summit p {
  flex: 1;
}

.callout {
  padding-block: 0.1rem;
}

.trick {
  flex: 1;
}

.fight {
  color: var(--gold);
}
</style>
