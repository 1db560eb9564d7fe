<script setup lang="ts">
import { useSettingsStore } from '../shell/settings';

defineProps<{ of: 'sound' | 'chart' | 'hints' | 'forecasts'; label: string }>();
const settings = useSettingsStore();
</script>

<template>
  <label class="small">
    <input
      type="checkbox"
      role="switch"
      :checked="settings.preferences[of]"
      @change="settings.prefer({ [of]: !settings.preferences[of] })"
    />
    {{ label }}
  </label>
</template>

<style scoped>
label {
  display: inline-flex;
  gap: var(--space-2);
  align-items: center;
  padding: var(--space-1) 0;
  white-space: nowrap;
  cursor: pointer;
}

input {
  flex: none;
  width: 1.75rem;
  height: 1rem;
  margin: 0;
  border: 1px solid var(--edge);
  border-radius: var(--corner-2);
  background: radial-gradient(circle closest-side, var(--knob, var(--edge)) 72%, transparent 80%) left /
    0.9rem 100% no-repeat;
  appearance: none;
  cursor: inherit;
  transition: background-position calc(var(--beat) / 2);
}

input:checked {
  --knob: var(--ground);

  border-color: var(--gold);
  background-color: var(--gold);
  background-position: right;
}
</style>
