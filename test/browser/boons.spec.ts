import { packBattle, unpackBattle } from '../../src/systems/progress/packedBattle';
import { keepBattle } from '../../src/systems/progress/savedBattles';
import { placeMarks } from '../../src/systems/tactics/combat/marks';
import { grantBoon } from '../../src/systems/tactics/effects/heldBoons';
import { addEnemy } from '../../src/systems/tactics/spawn';
import { crowdedIsland, RESUME_QUERY } from '../../tools/bench/browser/islands';
import { expect, SCREENS, test } from './support/game';

test.use({ viewport: SCREENS.upright.viewport });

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
