/** The screens, and what each must be given. A screen takes its payload as its props. */

import { computed, type Component, type ComputedRef } from 'vue';
import {
  createMemoryHistory,
  createRouter,
  useRouter,
  type RouteLocationNormalized,
  type Router,
} from 'vue-router';
import type { ChosenProgram, Offer, RefusedFile } from '#engine/contract';

export interface Routes {
  home: undefined;
  setup: { offer: Offer };
  problem: { refused: RefusedFile };
  /** `offer` is what it was set up from, for going back to pick another opponent. */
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
  /** `student` is their key in the class that is open. */
  student: { student: number };
}

export type Screen = keyof Routes;
export type Destination = { [S in Screen]: Routes[S] extends undefined ? [S] : [S, Routes[S]] }[Screen];

const REMEMBERED_VISITS = 50;

/** A payload is no text for an address, so the address holds its number. */
const visits = new Map<number, { place: Destination; previous: number | undefined }>();
/** The visit that the app starts with. */
const HOME = 0;
let latest = HOME;

const visitOf = ({ query }: RouteLocationNormalized): number => Number(query.visit ?? HOME);

export function createScreenRouter(screens: Record<Screen, Component>): Router {
  const routes = Object.entries(screens).map(([name, component]) => ({
    name,
    component,
    path: name === 'home' ? '/' : `/${name}`,
    props: (route: RouteLocationNormalized) => visits.get(visitOf(route))?.place[1] ?? {},
  }));
  return createRouter({ history: createMemoryHistory(), routes });
}

export interface Navigation {
  readonly screen: ComputedRef<Screen>;
  readonly place: ComputedRef<Destination>;
  readonly canGoBack: ComputedRef<boolean>;
  readonly go: (...to: Destination) => Promise<void>;
  /** Goes there in place of this screen, which Back will then pass over. */
  readonly replace: (...to: Destination) => Promise<void>;
  readonly back: () => void;
}

export function useNavigation(): Navigation {
  const router = useRouter();
  const here = computed(() => visitOf(router.currentRoute.value));
  const place = computed((): Destination => visits.get(here.value)?.place ?? ['home']);
  const previous = computed(() => visits.get(here.value)?.previous);
  const canGoBack = computed(() => previous.value === HOME || visits.has(previous.value ?? NaN));

  async function visit(to: Destination, replace: boolean): Promise<void> {
    visits.set(++latest, { place: to, previous: replace ? previous.value : here.value });
    visits.delete(latest - REMEMBERED_VISITS);
    await router.push({ name: to[0], query: { visit: latest }, replace });
  }

  return {
    screen: computed(() => place.value[0]),
    place,
    canGoBack,
    go: (...to) => visit(to, to.length === 1 && to[0] === router.currentRoute.value.name),
    replace: (...to) => visit(to, true),
    back() {
      if (canGoBack.value) router.back();
    },
  };
}
