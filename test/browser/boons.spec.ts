import { packBattle, unpackBattle } from '../../src/systems/progress/packedBattle';
import { keepBattle } from '../../src/systems/progress/savedBattles';
import { placeMarks } from '../../src/systems/tactics/combat/marks';
import { grantBoon } from '../../src/systems/tactics/effects/heldBoons';
import { addEnemy } from '../../src/systems/tactics/spawn';
import { crowdedIsland, RESUME_QUERY } from '../../tools/bench/browser/islands';
import { accessFaults } from '../../tools/drive/accessFaults';
import { openSecondMorning } from '../../tools/drive/boonBattle';
import { faultsInEveryShape } from '../../tools/drive/everyShape';
import { Island } from '../../tools/drive/Island';
import { Pad } from '../../tools/drive/Pad';
import { expect, SCREENS, test } from './support/game';

test.use({ ...SCREENS.upright, deviceScaleFactor: 1 });

test('a saved battle’s boon shows its icon where it acts, and then goes', async ({
  game,
  page,
}, info) => {
  const save = JSON.parse(crowdedIsland(28, 2, 'night').save);
  const saved = unpackBattle(save.battles[0].state);
  const { battle } = saved;
  const [knight] = battle.heroes;
  for (const ahead of [1, 2]) addEnemy(battle, 'brute', { x: knight.x + ahead, y: knight.y });
  battle.agenda = [];
  for (const hero of battle.heroes) hero.pose = null;
  placeMarks(battle);
  grantBoon(battle, 'knockOn');
  keepBattle(save, { ...save.battles[0], state: packBattle(saved) });
  await game.openWithSave(JSON.stringify(save), RESUME_QUERY);

  await page.keyboard.press('Digit1');
  await page.keyboard.press('KeyF');
  await game.step(60);
  const spot = () =>
    page.evaluate(([x, y]) => window.duskward.cellToScreen(x, y), [knight.x + 1, knight.y]);
  const aim = await spot();
  await page.mouse.click(aim.x, aim.y);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 10_000);
  await game.step(30);
  const flash = page.locator('.boon-flash');
  await expect(flash).toContainText('Knock-on');
  await expect(flash.locator('.icon')).toHaveCSS('background-image', /icons-boons/);
  await page.screenshot({ path: info.outputPath('flash.png') });
  const box = await flash.boundingBox();
  expect(Math.abs(box.x + box.width / 2 - (await spot()).x)).toBeLessThan(2);
  await page.clock.resume();
  await expect(flash).toBeHidden();
});

const OFFER = ['wildfire', 'bondedWalls', 'knockOn'];
const cardsOn = (page) => page.getByRole('dialog').locator('button.boon-card');

test('an offer opens by itself, outlasts double taps and a reload, and is asked for at dusk', async ({
  game,
  page,
}) => {
  await openSecondMorning(game, {
    probe: false,
    rig: (battle) => Object.assign(battle, { offer: OFFER, daylightTicks: 5 }),
  });
  const card = cardsOn(page).first();
  await expect(card).toBeEnabled();
  await card.tap();
  await card.tap();
  await expect(card).toHaveAttribute('aria-pressed', 'true');

  await page.reload();
  await expect(cardsOn(page)).toContainText(['Wildfire', 'Bonded walls', 'Knock-on']);
  await game.press('Later');
  await expect(game.button('Choose a boon')).toBeVisible();

  // A day that is resumed starts paused.
  await game.press('Pause');
  await expect(page.getByRole('dialog', { name: 'Last chance' })).toBeVisible();
  await cardsOn(page).last().tap();
  await game.press('Take it');
  await expect(page.getByRole('dialog', { name: 'A wager at dusk' })).toBeVisible();
  await game.press('Let them come');
  await game.press('Boons: 1 held');
  await expect(page.getByRole('dialog')).toContainText('A shoved enemy shoves');
});

test('presses that were meant for the board cannot answer an offer', async ({ game, page }) => {
  await page.addInitScript(() => {
    // From the moment it opens, a key is hammered for longer than the offer waits.
    new MutationObserver(async (_, observer) => {
      if (!document.querySelector('.offer-dialog')) return;
      observer.disconnect();
      for (let presses = 0; presses < 10; presses++) {
        for (const type of ['keydown', 'keyup'])
          document.activeElement.dispatchEvent(
            new KeyboardEvent(type, { code: 'Space', key: ' ', bubbles: true }),
          );
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      window.isHammered = true;
    }).observe(document, { childList: true, subtree: true });
  });
  await openSecondMorning(game, { probe: false });
  await page.waitForFunction(() => window.isHammered);
  await expect(game.button('Pick one')).toBeEnabled();
  await page.keyboard.press('Space');
  await expect(game.button('Take it')).toBeFocused();
});

test('under the probe both wait behind their buttons, and work by gamepad and keys', async ({
  game,
  page,
}) => {
  await openSecondMorning(game, { held: ['fireArrows'], rig: (battle) => (battle.offer = OFFER) });
  await game.step(60);
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('KeyB');
  await page.keyboard.press('Equal');
  await expect(page.getByRole('region', { name: 'Oil barrel' })).toBeVisible();
  await page.keyboard.press('Escape');

  await page.keyboard.press('KeyO');
  await expect(cardsOn(page).first()).toHaveAccessibleName(
    /^Wildfire Fire Common A burning .* Combines with Fire arrows$/,
  );
  expect([...(await accessFaults(page)), ...(await faultsInEveryShape(page))]).toEqual([]);
  const pad = new Pad(page);
  await pad.plug();
  await cardsOn(page).first().focus();
  await pad.press('down', 'A', 'A');
  await expect(page.getByRole('dialog')).toBeHidden();

  await game.press('Wager');
  expect(await accessFaults(page)).toEqual([]);
  await game.press('Take the wager');
  expect(await new Island(game).snapshot()).toMatchObject({ phase: 'night' });
  await game.press('Boons: 3 held');
  await expect(page.locator('.boon-card')).toContainText(['Fire arrows', 'Bonded walls', 'Rare']);
});
