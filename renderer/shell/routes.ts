/** The screens, and what each must be given. A screen takes its payload as its props. */

import { defineStore } from 'pinia';
import { computed, nextTick, shallowRef, type ComputedRef } from 'vue';
import { itemAt } from '#engine/basics';
import type { ChosenProgram, Offer, RefusedFile } from '#engine/contract';

export interface Routes {
  home: undefined;
  setup: { offer: Offer };
  problem: { refused: RefusedFile };
  /** `offer` is the scenario that the battle was set up from, for going back to pick another opponent. */
  battle: { id: string; offer?: Offer };
  replay: { id: string; moves?: number };
  review: { id: string };
  history: undefined;
  ladder: undefined;
  gauntlet: undefined;
  practice: undefined;
  editor: undefined;
  grading: { program?: ChosenProgram };
  classes: undefined;
  class: undefined;
  /** `student` is the student's key in the class that is open. */
  student: { student: number };
}

export type Screen = keyof Routes;
export type Destination = { [S in Screen]: Routes[S] extends undefined ? [S] : [S, Routes[S]] }[Screen];

const REMEMBERED_VISITS = 50;

/** The screens that led here, the current one last. Each visit has a number of its own. */
const useVisits = defineStore('visits', () => ({
  list: shallowRef<readonly { place: Destination; number: number }[]>([{ place: ['home'], number: 0 }]),
}));
let visitCount = 0;

export interface Navigation {
  readonly screen: ComputedRef<Screen>;
  readonly place: ComputedRef<Destination>;
  /** Changes at each step, even to the same screen. */
  readonly visit: ComputedRef<number>;
  readonly canGoBack: ComputedRef<boolean>;
  readonly go: (...to: Destination) => Promise<void>;
  /** Goes there in place of this screen, which Back will then pass over. */
  readonly replace: (...to: Destination) => Promise<void>;
  readonly back: () => void;
}

export function useNavigation(): Navigation {
  const visits = useVisits();
  const current = computed(() => itemAt(visits.list, visits.list.length - 1));
  const screen = computed(() => current.value.place[0]);
  const canGoBack = computed(() => visits.list.length > 1);

  function open(place: Destination, isReplacing: boolean): Promise<void> {
    const kept = visits.list.slice(-REMEMBERED_VISITS, isReplacing ? -1 : undefined);
    visits.list = [...kept, { place, number: ++visitCount }];
    return nextTick();
  }

  return {
    screen,
    place: computed(() => current.value.place),
    visit: computed(() => current.value.number),
    canGoBack,
    go: (...to) => open(to, to.length === 1 && to[0] === screen.value),
    replace: (...to) => open(to, true),
    back() {
      if (canGoBack.value) visits.list = visits.list.slice(0, -1);
    },
  };
}
