import type { Result } from '#engine/basics';
import { lineupFor } from '#engine/campaign';
import type { LiveView, Offer } from '#engine/contract';
import { SAMPLES } from '#engine/games';
import type { Lineup, Rung } from '#engine/storage';
import { useBridge } from '../../shell/bridge';
import type { BattleSetup } from '../../games/game';
import { useNavigation } from '../../shell/routes';
import { useBattleStore } from './store';
import { useHistoryStore } from '../history/store';
import { useShellStore } from '../../shell/store';
import { useOpening } from '../files/opening';

interface Fighting {
  readonly start: (offer: Offer, plan: BattleSetup) => Promise<void>;
  readonly climb: (rung: Rung) => Promise<void>;
  /** Starts the Gauntlet's next fight, or goes back to it. */
  readonly fightInGauntlet: () => Promise<void>;
  readonly resume: (id: string) => Promise<void>;
  /** Starts a new battle from that many moves into another, with fresh dice. */
  readonly branch: (id: string, moves: number) => Promise<void>;
  readonly rematch: (id: string, offer?: Offer) => Promise<void>;
  /** Goes back to the roster that a battle's opponent came from. */
  readonly pickAnother: (lineup: Lineup, offer?: Offer) => Promise<void>;
}

/** Every way into a battle. */
export function useFighting(): Fighting {
  const bridge = useBridge();
  const shell = useShellStore();
  const battle = useBattleStore();
  const history = useHistoryStore();
  const opening = useOpening();
  const { screen, go, replace } = useNavigation();

  async function enter(reply: Promise<Result<LiveView>>, offer?: Offer): Promise<void> {
    const id = battle.enter(await reply);
    if (shell.succeeded(id))
      await (screen.value === 'battle' ? replace : go)('battle', { id: id.value, offer });
  }

  async function climb(rung: Rung): Promise<void> {
    const lineup = lineupFor(rung);
    if (lineup) await enter(bridge.ask('battle:start', { lineup, seed: null, rolls: null }));
  }

  return {
    start({ title, file, ...offer }, { seed, rolls, places, ...plan }) {
      const reply = bridge.ask('battle:start', { lineup: { title, file, ...plan }, seed, rolls });
      // A cast is cut down to two for the battle, but going back offers all of it.
      return enter(reply, {
        title,
        file,
        ...offer,
        scenario: places ? offer.scenario : plan.scenario,
        places,
      });
    },
    climb,
    fightInGauntlet: () => enter(bridge.ask('gauntlet:fight')),
    resume: (id) => enter(bridge.ask('battle:resume', { id })),
    branch: (id, moves) => enter(bridge.ask('battle:branch', { id, moves })),

    async rematch(id, offer) {
      const past = await history.view(id);
      if (!shell.succeeded(past)) return;
      const { gauntlet: _, ...lineup } = past.value.lineup;
      if (lineup.rung) return climb(lineup.rung);
      const { file, scenario, title } = lineup;
      if (file !== null && (await bridge.ask('file:has-changed', { file, scenario }))) {
        const answer = await shell.ask({
          title: `${title} has changed`,
          detail: 'The file no longer says what it did when this battle began.',
          answers: ['Reload the file', 'Use the old numbers'],
        });
        if (answer === 'Reload the file') await opening.read(file);
        if (answer !== 'Use the old numbers') return;
      }
      await enter(bridge.ask('battle:start', { lineup, seed: null, rolls: null }), offer);
    },

    pickAnother(lineup, offer) {
      if (!offer && lineup.file !== null) return opening.read(lineup.file);
      const sample = SAMPLES.find(({ title }) => title === lineup.title);
      return go('setup', { offer: offer ?? { ...lineup, ...sample } });
    },
  };
}
