<script setup lang="ts">
import { CREDITS } from './credits';
import { useSettingsStore } from '../shell/settings';
import ModalDialog from '../ui/ModalDialog.vue';

const settings = useSettingsStore();
</script>

<template>
  <ModalDialog title="About Riposte">
    <p>Version {{ settings.version }}. Free software under the MIT licence. It never uses the network.</p>
    <h3 class="eyebrow">Built with</h3>
    <ul class="small scrolls" tabindex="0" aria-label="Built with">
      <li v-for="{ name, by, licence } in CREDITS" :key="name">
        <strong>{{ name }}</strong> <span class="muted">by {{ by }} ({{ licence }})</span>
      </li>
    </ul>
    <p class="small muted">
      The full licences are installed with the app, as THIRD-PARTY-NOTICES.txt and LICENSES.chromium.html.
    </p>
  </ModalDialog>
</template>
