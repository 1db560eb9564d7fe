/** A student's Duel or Skirmish that runs in this process, with seeded dice and one rule broken at will. */

import { GAME_INFO, type CheckResult, type Run, type Trial } from '#engine';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export type Exercise = 'duel' | 'skirmish';

function play(game: Exercise, fault: string, seed: number, { input, keys }: Trial): Run {
  const is = (name: string) => fault === name;
  const isSkirmish = game === 'skirmish';
  let [output, results] = ['', ''];
  const ended = (): Run => ({ stdout: output, output, results, otherFiles: [], end: 'exited' });
  const tell = (part: string, text: string) => {
    output += `${text}\n`;
    if (!is(`results-no-${part}`)) results += `${text}\n`;
  };

  if (input === null) {
    if (!is('missing-silent')) output += 'Could not open the file\n';
    if (!is('missing-plays')) return ended();
  }
  const words = input?.split(/\s+/) ?? [];
  const word = () => words.shift() ?? '';
  const place = isSkirmish ? ` in ${word()}` : '';
  const fighterOf = (name: string, hp: number, ability: string) => {
    return { name, hp, full: hp, ability, potions: is('two-potions') ? 2 : 3 };
  };
  const [one, two] = [fighterOf(word(), +word(), word()), fighterOf(word(), +word(), word())];
  const [attack, ability, potion] = [0, 1, 2].map(() => ({ min: +word(), max: +word() }));
  const ranges = { attack, ability, potion };
  if (is('own-name')) two.name = 'Goblin';

  const dice = xoroshiro128plus(seed);
  dice.jump();
  const roll = (action: keyof typeof ranges) => {
    const taken = new RegExp(`^${action}-rolls-(\\w+)`).exec(fault)?.[1] ?? action;
    const { min, max } = ranges[taken];
    const tops = { 'no-top': Math.max(min, max - 1), 'past-top': max + 1, wild: min + max - 1 };
    return uniformInt(dice, min, Object.entries(tops).find(([name]) => is(`${action}-${name}`))?.[1] ?? max);
  };

  tell('opening', `${one.name} (${one.hp}) meets ${two.name} (${two.hp})${place}`);
  const stands = (fighter: typeof one) =>
    is('ends-below-zero')
      ? fighter.hp >= 0
      : fighter.hp > 0 || (is('first-never-falls') && fighter === one && two.hp > 0);
  const typed = keys.filter(Boolean);
  let [me, foe] = is('second-first') ? [two, one] : [one, two];
  while ((stands(one) && stands(two)) || (is('finishes-round') && me === two)) {
    const pouch = is('shared-potions') ? one : me;
    const named = { 'menu-first': one.ability, 'menu-foe': foe.ability, 'menu-bare': 'Special' }[fault];
    const left = isSkirmish ? ` (${is('menu-three') ? 3 : pouch.potions} left)` : '';
    const menu = `${me.name}, choose:\n  1) ${isSkirmish ? 'Fight' : 'Attack'}\n  2) ${named ?? me.ability}\n  3) Potion${left}\n`;
    output += `${menu}> `;
    if (is('results-menu')) results += menu;

    const key = typed.shift();
    if (key === undefined) return ended();
    if (key === '1' && isSkirmish) {
      const [mine, theirs] = [roll('attack'), roll('attack')];
      tell('attack', `${me.name} rolls ${mine} and ${foe.name} rolls ${theirs}`);
      const loser = mine < theirs !== is('higher-loses') ? me : foe;
      let damage = is('whole-roll') && mine !== theirs ? Math.max(mine, theirs) : Math.abs(mine - theirs);
      if (is('draw-hurts')) damage ||= 1;
      if (is('challenger-safe') && loser === me) damage = 0;
      loser.hp -= damage;
      tell('attack', damage ? `${loser.name} is down to ${loser.hp}` : 'Nobody is hurt');
    } else if (key === '1' || key === '2') {
      const [action, deed] = key === '1' ? ['attack', 'swings'] : ['ability', `uses ${me.ability}`];
      const [damage, target] = [roll(action), is(`${action}-self`) ? me : foe];
      target.hp -= damage;
      tell(action, `${me.name} ${deed} for ${damage}. ${target.name} is down to ${target.hp}`);
    } else if (key !== '3') {
      output += 'That is not on the menu.\n';
      if (!is('invalid-loses-turn')) continue;
    } else if (pouch.potions > 0 || is('endless-potions')) {
      const [gain, drinker] = [roll('potion'), is('potion-foe') ? foe : me];
      pouch.potions--;
      drinker.hp = Math.min(is('no-cap') ? Infinity : drinker.full, drinker.hp + gain);
      tell('potion', `${me.name} drinks and gains ${gain}, making ${drinker.hp}`);
      if (is('potion-keeps-turn')) continue;
    } else {
      tell('potion', `${me.name} has no potions`);
      if (is('fourth-asks-again')) continue;
    }
    if (!is('never-alternates')) [me, foe] = [foe, me];
  }
  tell('ending', `${one.hp > 0 || is('same-winner') ? one.name : two.name} wins!`);
  return ended();
}

/** Like a program seeded by the clock, it rolls alike in every trial until one waits for a later second. */
export async function checksOfStudent(game: Exercise, fault: string, seed: number) {
  const exercise = GAME_INFO[game].exercise!;
  const run = async (trial: Trial) => play(game, fault, trial.isLater ? (seed += 1_000_003) : seed, trial);
  const checks: Omit<CheckResult, 'title' | 'rule'>[] = [];
  for await (const [id, finding] of exercise.examine({ run, keys: undefined, fileNames: [] }))
    checks.push({ id, ...finding });
  return checks;
}
