import { CASES, DUEL } from './cases';
import { playOut } from './play-out';
import type { Riposte } from './riposte';

/** Visits every screen and sheet, calling `look` on each once it has settled. */
export async function tour(riposte: Riposte, look: (screen: string) => Promise<void>) {
  const { page } = riposte;
  const visit = async (screen: string, sign: string | RegExp) => {
    await page.getByText(sign).first().waitFor({ state: 'attached' });
    await look(screen);
  };
  const click = (name: string | RegExp) => riposte.button(name).first().click();

  await visit('home', 'Choose your battle');
  await click('Test a program');
  await visit('test', 'in a sandbox');
  await click('History');
  await visit('history-empty', 'Every battle you fight');
  await click('Play');

  await click(/Warlord’s Challenge/);
  await visit('setup', 'An even match');
  await riposte.choosePlayers('Human', 'Human');
  await riposte.start([31, 19, 22, 12, 28, 33, 38, 24, 21, 27, 34, 20, 19]);
  await page.getByRole('switch', { name: 'Hints' }).check();
  await riposte.press('1', '2', '2', '1', '1', '1', '3', '3', '2', '1');
  await riposte.waitForMove(11);
  await visit('battle', /to win · best/);
  await riposte.press('1', '2', '2');
  await visit('result', 'Sir Rowan wins');
  await click('Review');
  await visit('review', 'Turning point');
  await riposte
    .button(/^Why move/)
    .first()
    .click();
  await visit('review-reason', /of the time|on average/);
  await click('Replay from before move 7');
  await visit('replay', 'Move 6 of 13');

  await click('Play');
  await click(/Mutiny at Dawn/);
  await riposte.choosePlayers('Human', 'Human');
  await riposte.start([7, 5, 31, 17]);
  await riposte.press('2', '2', '1', '7');
  await visit('skirmish', '7 is an invalid entry');

  await click('Play');
  await visit('home-unfinished', 'Resume battle');
  await click(/The Long Stair/);
  await page.getByRole('switch', { name: 'Show outcomes' }).check();
  await click(/Skeleton/);
  await visit('roster', '16 monsters');
  await riposte.start();
  await riposte.press('1');
  await visit('final-fight', /Round 2$/);
  await riposte.press('2');
  await visit('final-fight-result', 'Player 1 wins');
  await click('History');
  await visit('history', '3 battles');

  await click('Practise my mistakes');
  await visit('practice', 'What is the best move?');
  await riposte.press('3', '1', '2');
  await visit('practice-answer', /of the time|on average/);

  await click('Play');
  await click('The ladder');
  await visit('ladder', 'A win opens the next rung');
  await click('Play');
  await click('The Gauntlet');
  await visit('gauntlet-start', 'Today’s Gauntlet');
  await page.getByLabel('Seed').fill('otter');
  await click('Run this seed');
  await visit('gauntlet-first', 'Fight 1 of 7');
  await click('Fight');
  await playOut(riposte);
  await visit('gauntlet-result', 'Choose your next foe');
  await click('Choose your next foe');
  await visit('gauntlet-foes', 'Both follow a script');
  await riposte.press('2');
  await visit('gauntlet-rewards', 'A stronger hero');
  await riposte.press('1');
  await visit('gauntlet-priced', 'Fight 2 of 7');

  await click('Play');
  await click(/The Grand Tourney/);
  await visit('cast-setup', 'mirror match');
  await click(/Cobra first, against Storm Witch/);
  await riposte.choosePlayers('Human', 'Human');
  await riposte.start([3, 4, 3, 4, 2, 3]);
  await riposte.press('1', '1', '1', '1', '2', '2');
  await visit('effects', 'Weakened');
  await click('Back');
  await click(/^Edit$/);
  await click('Add a term');
  await visit('editor-cast', 'Winner keeps');

  await click('Play');
  await click(/The Witch of the Mill/);
  await visit('arena-setup', 'with perfect play');
  await riposte.choosePlayers('Human', 'Human');
  await riposte.start([4, 5, 6, 6, 5]);
  await riposte.press('1', '1', '1', '1', '1', '3');
  await visit('arena', 'Parrying');
  await click('Play');
  await click(/The Witch of the Mill/);
  await click(/^Edit$/);
  await visit('editor-arena', /^Deep:/);
  await click('Portrait of Sir Rowan');
  await visit('portraits', 'Choose a portrait');
  await click('Cancel');

  await riposte.openPath(`${CASES}/files/neutral-name/endor.txt`);
  await visit('notice', 'heavy favourite');
  await riposte.openPath(`${CASES}/files/unknown-header/enemies.csv`);
  await click('Choose columns');
  await visit('columns', 'Say which column');
  await click('Cancel');
  await riposte.open(
    'characterInfo.txt',
    DUEL.replace('Some_Hero', 'Some Hero').replace('250', '25O').replace('20 30\n', ''),
  );
  await visit('problem', 'cannot be played yet');
  await click('Repair in the editor');
  await visit('editor-faults', 'Correct the marked fields');
  await click('New Skirmish');
  await click('Make it fair');
  await visit('editor', / wins: /);
  await click('Accept');
  await click('New Final Fight');
  await visit('question', /Save your changes/);
  await click('Discard changes');
  await click('Add monster');
  await visit('editor-roster', 'name is missing');

  await click('How to play');
  await visit('help', 'Write your own');
  await click('Close');
  await click('Settings');
  await visit('settings', 'Speed of animations');
  await click('About Riposte');
  await visit('about', 'Built with');
  await click('Close');
}
