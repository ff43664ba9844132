import { readFileSync } from 'node:fs';
import { MISSION_IDS } from '../../src/systems/maps/missions';
import type { Tour } from './tour';

const MID_CAMPAIGN = readFileSync('test/fixtures/save-1.json', 'utf8');

export const campaignTour: Tour = async (game, shoot) => {
  const { page } = game;
  await game.openWithSave(MID_CAMPAIGN);
  await game.step(200);
  await shoot('title');

  await game.press(/^Shop/);
  await game.button('Runners').waitFor();
  await shoot('shop');
  await game.press('Close');

  await game.press('Journal');
  await game.button('Records').waitFor();
  await shoot('goals');
  await game.press('Records');
  await shoot('records');
  await game.press('Guide');
  await shoot('guide');
  await game.press('Close');

  await game.press('Settings');
  await game.press('Save');
  await game.button('Export').waitFor();
  await shoot('save');
  const file = { name: 'save.json', mimeType: 'text/plain', buffer: Buffer.from(MID_CAMPAIGN) };
  await page.locator('input[type=file]').setInputFiles(file);
  await game.button('Replace').waitFor();
  await shoot('import');
  await game.press('Cancel');
  await game.press('Close');

  await game.press(/^Campaign/);
  await game.button(/^First Light/).waitFor();
  await page.waitForLoadState('networkidle');
  await shoot('map');
  await game.press(/^King’s Mire/);
  await page.getByText(/^Waiting for a new battle/).waitFor();
  await shoot('briefing-unfinished');
  await game.press('New battle');
  await page.locator('.named-faces .icon').first().waitFor();
  await shoot('briefing');
  await game.press('On this island');
  await shoot('cast');
  await game.press('Done');
  await game.press(/^Difficulty/);
  await game.press('Hard');
  await shoot('difficulty');
  await game.press('Done');
  await game.press(/^Loadout/);
  await game.press('Pack: Tonic');
  await shoot('loadout');

  const won = MISSION_IDS.map((map) =>
    JSON.stringify({ map, difficulty: 'easy', keepPercent: 50, stars: 1 }),
  );
  await game.openWithSave(MID_CAMPAIGN.replace('"victories":[', `"victories":[${won.join()},`));
  await game.press(/^Campaign/);
  await game.button('The ending').waitFor();
  await page.waitForLoadState('networkidle');
  await shoot('map-won');
  await game.press('The ending');
  await page.waitForLoadState('networkidle');
  await shoot('ending');
};
