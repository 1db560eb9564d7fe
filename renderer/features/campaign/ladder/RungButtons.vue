<script setup lang="ts">
import { FOES } from '#engine/campaign';
import type { Rung } from '#engine/storage';
import { useFighting } from '../../battle/fighting';
import { useNavigation } from '../../../shell/routes';

/** `isBeaten` is whether this battle won the rung, which a retry never does. */
const { rung, isBeaten } = defineProps<{ rung: Rung; isBeaten: boolean }>();
const fighting = useFighting();
const { go } = useNavigation();
const next = isBeaten && rung.step + 1 < FOES.length && { ...rung, step: rung.step + 1 };
</script>

<template>
  <button v-if="next" class="button primary" @click="fighting.climb(next)">Next foe</button>
  <button class="button" :class="{ primary: !isBeaten }" @click="fighting.climb(rung)">Rematch</button>
  <slot />
  <button class="button" :class="{ primary: isBeaten && !next }" @click="go('ladder')">The ladder</button>
</template>
