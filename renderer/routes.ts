/** The screens, and what each must be given. A screen takes its payload as its props. */

import { computed, type Component, type ComputedRef } from 'vue';
import {
  createMemoryHistory,
  createRouter,
  useRouter,
  type RouteLocationNormalized,
  type Router,
} from 'vue-router';
import type { ChosenProgram, Offer, RefusedFile } from '#engine';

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
  practice: undefined;
  editor: undefined;
  test: { program?: ChosenProgram };
}

export type Screen = keyof Routes;
export type Destination = { [S in Screen]: Routes[S] extends undefined ? [S] : [S, Routes[S]] }[Screen];

const REMEMBERED_VISITS = 50;

/** A payload is no text for an address, so the address holds its number. */
const visits = new Map<number, { payload: object | undefined; previous: number | undefined }>();
let latest = 0;

const visitOf = ({ query }: RouteLocationNormalized): number => Number(query.visit ?? 0);

export function createScreenRouter(screens: Record<Screen, Component>): Router {
  const routes = Object.entries(screens).map(([name, component]) => ({
    name,
    component,
    path: name === 'home' ? '/' : `/${name}`,
    props: (route: RouteLocationNormalized) => visits.get(visitOf(route))?.payload ?? {},
  }));
  return createRouter({ history: createMemoryHistory(), routes });
}

export interface Navigation {
  readonly screen: ComputedRef<Screen>;
  readonly payload: ComputedRef<object | undefined>;
  readonly canGoBack: ComputedRef<boolean>;
  readonly go: (...to: Destination) => Promise<void>;
  /** Goes there in place of this screen, which Back will then pass over. */
  readonly replace: (...to: Destination) => Promise<void>;
  readonly back: () => void;
}

export function useNavigation(): Navigation {
  const router = useRouter();
  const here = computed(() => visitOf(router.currentRoute.value));
  const previous = computed(() => visits.get(here.value)?.previous);
  const canGoBack = computed(() => previous.value === 0 || visits.has(previous.value ?? NaN));

  async function visit([name, payload]: Destination, replace: boolean): Promise<void> {
    visits.set(++latest, { payload, previous: replace ? previous.value : here.value });
    visits.delete(latest - REMEMBERED_VISITS);
    await router.push({ name, query: { visit: latest }, replace });
  }

  return {
    screen: computed(() => router.currentRoute.value.name as Screen),
    payload: computed(() => visits.get(here.value)?.payload),
    canGoBack,
    go: (...to) => visit(to, to.length === 1 && to[0] === router.currentRoute.value.name),
    replace: (...to) => visit(to, true),
    back() {
      if (canGoBack.value) router.back();
    },
  };
}
