// npm run shots [-- TOUR… SCREEN…]: screenshots of the built game, into out/shots/.
// With `everyLanguage`, name some languages to take only those.
// It fails on anything in them that is too small, cut off or overlapping.
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { LANGUAGE_CODES } from '../../src/locales/languages';
import { keysOf } from '../../src/systems/core/lists';
import { faultsInEveryLanguage } from '../drive/everyLanguage';
import { faultsInEveryShape } from '../drive/everyShape';
import { GamePage, withLastingStorage, withoutSound } from '../drive/GamePage';
import { layoutFaults } from '../drive/layoutFaults';
import { SCREENS, type ScreenName } from '../drive/screens';
import { serveSite } from '../drive/serveSite';
import { launchChromium } from '../setup/chromium';
import { boonsTour } from './boons';
import { campaignTour } from './campaign';
import { coloursTour, controlsTour } from './controls';
import { expeditionTour, siegeTour } from './expedition';
import { lessonTour } from './lesson';
import { contraptionsTour, nightsTour } from './nights';
import { ownMapsTour } from './ownMaps';
import { resultsTour } from './results';
import { roadTour } from './road';
import { runnerTour } from './runner';
import { settingsTour } from './settings';
import { shellTour } from './shell';
import { skirmishTour } from './skirmish';
import { islandsTour, tacticsTour, warningsTour } from './tactics';

const TOURS = {
  shell: shellTour,
  settings: settingsTour,
  controls: controlsTour,
  colours: coloursTour,
  runner: runnerTour,
  road: roadTour,
  tactics: tacticsTour,
  warnings: warningsTour,
  islands: islandsTour,
  nights: nightsTour,
  boons: boonsTour,
  contraptions: contraptionsTour,
  results: resultsTour,
  campaign: campaignTour,
  lesson: lessonTour,
  expedition: expeditionTour,
  siege: siegeTour,
  skirmish: skirmishTour,
  ownMaps: ownMapsTour,
};
const USUAL_SCREENS: ScreenName[] = ['desktop', 'upright', 'sideways'];
const SITE_FOLDER = 'out/site';

const words = process.argv.slice(2);
const known: string[] = [...keysOf(TOURS), ...keysOf(SCREENS), ...LANGUAGE_CODES];
const unknown = words.find((word) => !known.includes(word));
if (unknown) {
  console.error(`There is no tour or screen called "${unknown}". There are: ${known.join(', ')}.`);
  process.exit(1);
}

function chosen<Name extends string>(all: Name[], usual: Name[]): Name[] {
  const named = all.filter((name) => words.includes(name));
  return named.length > 0 ? named : usual;
}

function faultsOn(screen: ScreenName, page: Page, path: string): Promise<string[]> {
  if (screen === 'everyShape') return faultsInEveryShape(page);
  if (screen !== 'everyLanguage') return layoutFaults(page);
  const shoot = (name: string): Promise<unknown> =>
    page.screenshot({ path: path.replace(screen, name), animations: 'disabled' });
  return faultsInEveryLanguage(page, {
    look: shoot,
    codes: chosen(LANGUAGE_CODES, LANGUAGE_CODES),
    showsOwnWords: path.includes('ownMaps-'),
  });
}

await build({ mode: 'draft', logLevel: 'warn', build: { outDir: SITE_FOLDER } });
const site = await serveSite(SITE_FOLDER);
const browser = await launchChromium();
try {
  for (const screen of chosen(keysOf(SCREENS), USUAL_SCREENS)) {
    for (const tour of chosen(keysOf(TOURS), keysOf(TOURS))) {
      const page = await browser.newPage(SCREENS[screen]);
      await page.addInitScript(withoutSound);
      await page.addInitScript(withLastingStorage);
      const game = new GamePage(page, site.url);
      try {
        await TOURS[tour](game, async (name) => {
          const path = `out/shots/${screen}/${tour}-${name}.png`;
          await page.screenshot({ path, animations: 'disabled' });
          console.log(path);
          const faults = await faultsOn(screen, page, path);
          game.problems.push(...faults.map((fault) => `${tour}-${name}: ${fault}`));
        });
      } finally {
        for (const problem of game.problems) console.error(problem);
        if (game.problems.length > 0) process.exitCode = 1;
      }
      await page.close();
    }
  }
} finally {
  await browser.close();
  site.close();
}
