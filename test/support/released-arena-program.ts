/**
 * A program as someone might have written it against release d252690, with what that release added.
 * What it gave then is in fixtures/released, and must never be regenerated.
 */

import * as e from '#engine';
import { DUEL, ROSTER, scenarioOf } from './cases';

const plain = (sentence?: e.Sentence) => sentence?.map(({ text }) => text).join('');

/** Uses the members of a game, as `gameOf` gives them, through a whole battle. */
function throughMembers(scenario: e.Scenario) {
  const game = e.gameOf(scenario);
  const matchup = game.matchup(scenario, 0)!;
  const solution = game.solver?.solve(matchup);
  const dice = e.resumeDice({ matchup, turns: [] }, { seed: 3, rolls: null });
  const steps = [];
  for (let at = game.opening(matchup); e.outcomeOf(at) === null && steps.length < 12;) {
    const open = game.choices(matchup, at).filter(({ barred }) => !barred);
    const { action } = open[steps.length % open.length]!;
    const turn = game.play(matchup, at, action, dice);
    const chances = solution?.ok && game.solver!.chances(solution.value, at);
    const reasons = chances && open.map((each) => e.reasonFor(matchup, at, action, each.action));
    steps.push({
      said: game.voice(matchup).turn(turn).map(plain),
      prompt: game.menu?.(matchup).prompt(at),
      chances,
      reasons: reasons && reasons.map((each) => [each?.kind, plain(each?.sentence)]),
      facts: game.solver?.facts(matchup, at, action),
      advice: (['sensible', 'finisher', 'instinct'] as const).map((each) => game.solver?.[each](matchup, at)),
    });
    at = turn.after;
  }
  const text = game.write(game.draftOf(scenario));
  const original = e.readScenario(Buffer.from(`# mine\n${text}`), game.input).draft!;
  return {
    kinds: Object.fromEntries(Object.entries(game).map(([name, member]) => [name, typeof member])),
    words: [game.title, game.step, game.describe(scenario), game.plain?.pitfalls(scenario), text],
    kept: game.revise(`# mine\n${text}`, original, original),
    study: game.solver && e.study(matchup),
    roster: game.roster?.outcomes(scenario),
    isListed: game === e.GAME_INFO[scenario.game],
    steps,
  };
}

export function releasedArenaProgram() {
  const text = `# mine\n${DUEL}`;
  const original = {
    name: 'f.txt',
    text,
    draft: e.readScenario(Buffer.from(text), 'f.txt').draft!,
    hints: {},
  };
  const draft = structuredClone(original.draft) as e.BoutDraft;
  draft.fighters[0].hp.text = '9';
  const scenario = scenarioOf(DUEL.replace('157', '9'));
  const bytes = e.bytesToSave({ text: e.planSave(original, draft, scenario).text, scenario }, 'f.txt', {});
  const battle = { matchup: e.matchupOf(scenario, null), turns: [] };
  return {
    games: [0, 2, 8].map((index) => throughMembers(e.SAMPLES[index]!.scenario)),
    roster: throughMembers(scenarioOf(ROSTER)),
    converted: e.GAME_INFO.arena.convert!(scenario),
    saved: bytes.ok && Buffer.from(bytes.value).toString(),
    battle: [e.actionFor(battle, '2'), e.actionFor(battle, 'x'), e.positionsOf(battle), e.tell(battle, 0)],
    constants: [e.ARENA_LIMITS.moves, e.LEAST_ERROR, e.STAR_LOSSES, e.PROGRESS.initial, e.UNSAVED.initial],
    rung: [e.HEROES.map(({ id }) => id), e.FOES.length, e.lineupFor({ hero: 'wren', step: 1 })!.rung],
    helpers: [e.points(-0.123), e.lookOf({ name: 'A' }), e.slipDraw(1, 2), e.success(1)],
  };
}
