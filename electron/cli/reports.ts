/** The commands that answer a question about a file. Each answer comes as JSON and as lines of text. */

import {
  ACTIONS,
  balance,
  describeChance,
  describeForecast,
  forecast,
  GAME_INFO,
  menuOf,
  openingOdds,
  openingOf,
  plural,
  RANGE_NAMES,
  ROSTER_MENU,
} from '#engine';
import type { Roster, Scenario, Side } from '#engine';
import { usageError } from './exit';

export interface Answer {
  readonly json: object;
  readonly lines: readonly string[];
}

/** The solver resolves nine decimals; more would be noise. */
const rounded = (chance: number): number => Number(chance.toFixed(9));

export function checkAnswer(scenario: Scenario): Answer {
  const { title } = GAME_INFO[scenario.game];
  if (scenario.game === 'final-fight') {
    return {
      json: scenario,
      lines: [`${title}, ${plural(scenario.monsters.length, 'monster')}`, ...ROSTER_MENU.list(scenario)],
    };
  }
  const names = RANGE_NAMES[scenario.game];
  const lines = [
    scenario.game === 'skirmish' ? `${title} at ${scenario.location}` : title,
    ...scenario.fighters.map(
      ({ name, hp, ability }) => `  ${name}: ${hp} health, ${names.ability} ${ability}`,
    ),
    ...ACTIONS.map((action) => `  ${names[action]}: ${scenario[action].min} to ${scenario[action].max}`),
  ];
  return { json: scenario, lines };
}

function rosterAnswer({ monsters }: Roster): Answer {
  const OUTCOMES = { 0: 'win', 1: 'loss', 'both-fell': 'both-fell' };
  const fights = monsters.map((monster) => {
    const { outcome, rounds, hp } = forecast(monster);
    return { name: monster.name, outcome: OUTCOMES[outcome], rounds, playerHp: hp[0], monsterHp: hp[1] };
  });
  const lines = monsters.map(
    (monster, index) => `${index} - ${monster.name}: ${describeForecast(forecast(monster))}`,
  );
  return { json: { exact: true, fights }, lines };
}

export function oddsAnswer(scenario: Scenario): Answer {
  if (scenario.game === 'final-fight') return rosterAnswer(scenario);
  const opening = openingOdds(scenario);
  if (!opening.ok) {
    const { reason } = opening;
    return { json: { exact: false, win: null, actions: null, reason }, lines: [`No odds. ${reason}`] };
  }
  const { exact, win, actions } = opening.value;
  const chances = ACTIONS.map((action) => actions?.[action] ?? 0);
  const labels = menuOf(scenario).labels(openingOf(scenario));
  const lines = [
    `${scenario.fighters[0].name}'s chance of winning under perfect play: ${describeChance(win, exact)}`,
    ...chances.map(
      (chance, index) => `  ${index + 1}: ${labels[index] ?? ''}: ${describeChance(chance, exact)}`,
    ),
  ];
  return { json: { exact, win: rounded(win), actions: chances.map(rounded) }, lines };
}

export function balanceAnswer(scenario: Scenario, side: Side): Answer {
  if (scenario.game === 'final-fight')
    throw usageError('balance needs a Duel or a Skirmish; for a roster, try odds.');
  const fighter = side + 1;
  const { name, hp: present } = scenario.fighters[side];
  const balanced = balance(scenario, side);
  if (!balanced.ok) {
    const { reason } = balanced;
    return {
      json: { fighter, hp: present, win: null, exact: false, fair: false, reason },
      lines: [`No odds. ${reason}`],
    };
  }
  const { hp, win, exact, fair } = balanced.value;
  const advice = fair
    ? `Give ${name} ${hp} health`
    : `No health makes it fair. The closest for ${name} is ${hp}`;
  return {
    json: { fighter, hp, win: rounded(win), exact, fair },
    lines: [
      `${advice} (now ${present}): ${scenario.fighters[0].name} then wins ${describeChance(win, exact)}.`,
    ],
  };
}
