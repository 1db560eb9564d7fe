<script setup lang="ts">
import type { SaveState } from '#engine/contract';
import { useBattleStore } from './store';
import { useShellStore } from '../../shell/store';
import PreferenceSwitch from '../../ui/PreferenceSwitch.vue';

defineProps<{ save: SaveState }>();
const battle = useBattleStore();
const shell = useShellStore();
</script>

<template>
  <div class="bar inline small" :class="{ failing: !save.results.ok || !save.record.ok }">
    <div class="grow" role="status" aria-label="Saving">
      <p v-if="save.path === ''" class="clipped muted">
        {{ save.record.ok ? 'Kept in History. ' : '' }}It has no results file unless you save one.
      </p>
      <p v-else-if="save.results.ok && !battle.isUnderWay">
        <strong>The results are saved</strong> in {{ save.path }}
      </p>
      <p v-else-if="save.results.ok" class="clipped muted" :title="save.path">Saved to {{ save.path }}</p>
      <p v-else>
        <strong>Not saved</strong> to {{ save.path }}. {{ save.results.reason }} Choose another folder to keep
        the whole log.
      </p>
      <p v-if="!save.record.ok"><strong>Not recorded</strong> in History. {{ save.record.reason }}</p>
    </div>
    <button v-if="save.results.ok && save.path" class="link" @click="shell.showInFolder(save.path)">
      Show in folder
    </button>
    <button :class="save.results.ok ? 'link' : 'button primary'" @click="battle.saveElsewhere">
      {{ save.path && battle.isUnderWay ? 'Change folder…' : 'Save results to…' }}
    </button>
    <PreferenceSwitch of="sound" label="Sound" />
  </div>
</template>

<style scoped>
.bar {
  padding: 0 var(--space-4);
  border-top: 1px solid var(--line);
  background: var(--bar);
}

.failing {
  position: sticky;
  bottom: 0;
  border-color: var(--harm);
  background: color-mix(in srgb, var(--harm) 14%, var(--bar));
}
</style>
