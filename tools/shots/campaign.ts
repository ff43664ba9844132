import { readFileSync } from 'node:fs';
import type { Tour } from './tour';

const MID_CAMPAIGN = readFileSync('test/fixtures/save-1.json', 'utf8');

export const campaignTour: Tour = async (game, shoot) => {
  const { page } = game;
  await game.openWithSave(MID_CAMPAIGN);
  await game.step(200);
  await shoot('title');

  await game.press(/^Shop/);
  await game.button(/^Buy Shield/).waitFor();
  await shoot('shop');
  await game.press('Runners');
  await shoot('runners');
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

  await game.press('Campaign');
  await game.button('Skirmish').waitFor();
  await page.waitForLoadState('networkidle');
  await shoot('map');
  await game.press(/^King’s Mire/);
  await page.getByText(/^Waiting for a new battle/).waitFor();
  await shoot('briefing-unfinished');
  await game.press('New battle');
  await page.getByRole('list', { name: 'On this island' }).waitFor();
  await shoot('briefing');
  await game.press(/^Loadout/);
  await game.press('Pack a tonic');
  await shoot('loadout');

  const won = { map: 'last-light', difficulty: 'easy', keepPercent: 50, stars: 1 };
  await game.openWithSave(
    MID_CAMPAIGN.replace('"victories":[', `"victories":[${JSON.stringify(won)},`),
  );
  await game.press('Campaign');
  await game.press('The ending');
  await page.waitForLoadState('networkidle');
  await shoot('ending');
};
