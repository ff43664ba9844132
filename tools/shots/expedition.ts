import { itemAt } from '../../src/systems/core/lists';
import type { Expedition } from '../../src/systems/expedition/expedition';
import { NOVICE } from '../../src/systems/tactics/autopilot/style';
import type { GamePage } from '../drive/GamePage';
import { Island } from '../drive/Island';
import {
  botsSiegeQuery,
  expeditionQuery,
  expeditionUntil,
  firstWonExpedition,
  ladderQuery,
  saveWithExpeditions,
} from '../drive/ventureSaves';
import type { Tour } from './tour';

async function openExpeditions(game: GamePage, ...expeditions: Expedition[]): Promise<void> {
  await game.open();
  await game.page.evaluate(
    (text) => localStorage.setItem('duskward.save', text),
    saveWithExpeditions(expeditions),
  );
  await game.page.goto(
    `${game.siteUrl}?${expeditionQuery(itemAt(expeditions, expeditions.length - 1))}&probe`,
  );
}

/** Waits for a button, and for the pictures beside it. */
async function reach(game: GamePage, button: string | RegExp): Promise<void> {
  await game.button(button).waitFor();
  await game.page.waitForLoadState('networkidle');
}

export const expeditionTour: Tour = async (game, shoot) => {
  const { page, siteUrl } = game;
  await page.goto(`${siteUrl}?mode=expedition&seed=ash&company=whaler&rank=3`);
  await reach(game, 'Set out');
  await shoot('question');
  await game.press('Set out');
  await reach(game, 'Run');
  await shoot('trailhead');
  await page.goto(`${page.url()}&probe`);
  await game.ready();
  while (!(await page.locator('.fork-card').isVisible())) await game.step(30);
  await shoot('fork');
  await game.press('Pause');
  await shoot('pause');
  await game.press('Chart');
  await shoot('chart');
  await game.press('Give up');
  await shoot('give-up');
  await game.press('Carry on');
  await game.press('Done');
  await game.press('Caravan');
  await reach(game, 'Through the gate');
  await shoot('gate');
  await game.press('Through the gate');
  await reach(game, 'Build');
  await game.step(30);
  await shoot('island');

  const won = firstWonExpedition();
  const lost = expeditionUntil({ company: 'guild' }, () => false, { ...NOVICE, picks: 'none' });
  await openExpeditions(
    game,
    won,
    expeditionUntil({ seed: 'elm', company: 'whalers' }, ({ stage }) => stage === 'crossroads'),
  );
  await reach(game, 'Abilities');
  await game.press(/Fiercer raids/);
  await shoot('crossroads');
  await game.press('Abilities');
  await shoot('abilities');

  await openExpeditions(game, lost);
  await reach(game, 'New expedition');
  await shoot('lost');
  await openExpeditions(game, lost, won);
  await reach(game, 'New expedition');
  await shoot('won');
  await game.press('New expedition');
  await reach(game, 'History');
  await game.press('Higher rank');
  await shoot('muster');
  await game.press('History');
  await shoot('history');
};

export const siegeTour: Tour = async (game, shoot) => {
  const { page, siteUrl } = game;
  const seed = 'daily-2026-01-01';
  await page.goto(
    `${siteUrl}?${botsSiegeQuery(seed, (record) => ({ ...record, points: 987_654 }))}&probe`,
  );
  await reach(game, 'Watch');
  await shoot('invitation');
  await game.press('Watch');
  await game.ready();
  await game.press('Next night');
  await game.step(500);
  await shoot('film');
  await game.press('Close');
  await game.press('Beat it');
  await reach(game, 'Build');
  await new Island(game).giveUp();
  await reach(game, 'Share');
  await shoot('result');
  await game.press('Share');
  await page.locator('.share-picture').waitFor();
  await shoot('share');

  await page.goto(`${siteUrl}?${ladderQuery()}`);
  await page.locator('.ladder .check-note.right').first().waitFor();
  await shoot('ladder');
};
