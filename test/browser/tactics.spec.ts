import { Island } from '../../tools/drive/Island';
import { SCREENS } from '../../tools/drive/screens';
import { loadMission } from '../../tools/sim/tacticsBots';
import { seenCells } from '../app/tactics/seenCells';
import { expect, test } from './support/game';

const at = (x, y) => ({ x, y });

test.describe('with a mouse and keys', () => {
  test.use(SCREENS.desktop);

  test('the knight turns, walks through queued waypoints, draws, swings and sheathes', async ({
    game,
    page,
  }) => {
    const island = new Island(game);
    await game.open('mode=tactics');
    expect(await island.snapshot()).toMatchObject({ phase: 'day', stock: { wood: 30, stone: 8 } });
    expect(await island.hero()).toMatchObject({ ...at(8, 7), selected: true, facing: 45 });

    await island.tap(at(8, 5));
    await page.keyboard.down('Shift');
    await island.tap(at(14, 6), 'right');
    await page.keyboard.up('Shift');
    await game.step(27);
    expect(await island.hero()).toMatchObject({ ...at(8, 7), facing: 270 });
    await game.step(38);
    expect(await island.hero()).toMatchObject(at(8, 5));
    await game.step(300);
    expect(await island.hero()).toMatchObject(at(14, 6));

    await page.keyboard.press('KeyK');
    await expect(page.getByText('Draw your weapon first')).toBeVisible();
    await page.keyboard.press('KeyJ');
    await page.keyboard.press('KeyK');
    await expect(page.getByText('Draw your weapon first')).toBeHidden();
    await expect(game.button('Sheathe')).toBeVisible();
    await page.keyboard.press('KeyL');
    await expect(game.button('Draw')).toBeVisible();
  });

  test('a ghost says why it does not fit, turns, and is built by the workers', async ({
    game,
    page,
  }) => {
    const island = new Island(game);
    await game.open('mode=tactics');
    await island.holdGhost('House');
    for (const [cell, reason] of [
      [at(19, 7), 'Out of bounds'],
      [at(17, 11), 'Water'],
      [at(6, 6), 'Occupied'],
      [at(10, 7), 'Too steep'],
      [at(8, 9), 'Uneven ground'],
      [at(17, 7), 'Too near a landing place'],
    ]) {
      await island.point(cell);
      await expect(page.getByText(reason, { exact: true })).toBeVisible();
    }
    await game.step(1);
    await expect(page.locator('canvas')).toHaveCSS('cursor', 'none');
    await game.step(72);
    await expect(page.getByRole('status')).toHaveCount(0);
    await island.tap(at(13, 9), 'right');
    await game.step(1);
    await expect(page.locator('canvas')).toHaveCSS('cursor', 'auto');

    await island.holdGhost('Storehouse');
    await island.point(at(13, 9));
    await page.getByRole('region', { name: 'Storehouse' }).click();
    expect((await island.snapshot()).buildings).toHaveLength(1);
    await page.keyboard.press('KeyR');
    await island.tap(at(14, 9));
    expect((await island.snapshot()).buildings[1]).toMatchObject({
      kind: 'storehouse',
      ...at(14, 8),
      facing: 1,
      built: false,
    });
    await game.step(1200);
    const { buildings, stock } = await island.snapshot();
    expect(buildings[1].built).toBe(true);
    expect(stock.wood).toBeGreaterThan(20);
  });

  test('the view pans, zooms and turns', async ({ game, page }) => {
    const island = new Island(game);
    await game.open('mode=tactics');
    const eastward = async () => {
      const [from, to] = [await island.screenOf(at(13, 7)), await island.screenOf(at(14, 7))];
      return { from, x: to.x - from.x, y: to.y - from.y };
    };
    const opening = await eastward();
    await page.keyboard.down('KeyD');
    await game.step(10);
    await page.keyboard.up('KeyD');
    expect((await eastward()).from.x).toBeLessThan(opening.from.x - 50);
    await page.mouse.move(640, 360);
    await page.mouse.wheel(0, -200);
    await expect.poll(async () => (await eastward()).x).toBeGreaterThan(opening.x * 1.2);
    await page.keyboard.press('KeyE');
    expect((await eastward()).x).toBeLessThan(0);
    await page.keyboard.press('KeyQ');
    expect((await eastward()).x).toBeGreaterThan(0);
  });

  test('doing nothing loses, and the result offers the last morning', async ({ game, page }) => {
    const island = new Island(game);
    await game.open();
    await game.press(/^Hold the fort/);
    await game.button('Build').waitFor();
    while ((await island.snapshot()).phase !== 'lost') {
      if ((await island.snapshot()).phase === 'day') await island.callNight();
      else await island.endTurn();
      await island.awaitTurn();
    }
    await game.step(60);
    await expect(page.getByRole('dialog', { name: 'Overrun' })).toContainText(/fell on night/);
    await page.keyboard.press('Enter');
    await game.button('Build').waitFor();
    expect(await island.snapshot()).toMatchObject({ phase: 'day', day: 2 });
    await game.press('Menu');
    await game.press('Restart');
    await game.press('Keep it');
    await game.press('Restart');
    await game.press('Give up');
    await page.getByText('Day 1/2').waitFor();
    expect(await island.snapshot()).toMatchObject({ phase: 'day', day: 1 });
  });
});

test.describe('on a small phone', () => {
  test.use(SCREENS.smallUpright);

  /** Each turn the knight goes for the first enemy that a tap shows it can reach. */
  async function fightTheNight(game, island) {
    for (
      let state = await island.awaitTurn();
      state.phase === 'night';
      state = await island.awaitTurn()
    ) {
      const [knight] = state.units;
      const gap = ({ x, y }) => Math.hypot(x - knight.x, y - knight.y);
      const [nearest] = state.units
        .filter(({ role }) => role === 'enemy')
        .sort((a, b) => gap(a) - gap(b));
      await game.step(40);
      await island.tap(nearest);
      if (await game.button('Confirm').isVisible()) await game.press('Confirm');
      if ((await island.awaitTurn()).phase !== 'night') return;
      await island.endTurn();
    }
  }

  /** Lets the day run until a kind is affordable. */
  async function saveUpFor(game, kind) {
    const shortfall = game.page.locator(`.blueprint.${kind} .short`);
    for (let seconds = 0; seconds < 40 && (await shortfall.count()) > 0; seconds += 2)
      await game.step(120);
  }

  test('a mission is won by touch alone, and the win is kept', async ({ game, page }) => {
    // This is about the controls, so the waves are its own and not the campaign's balance.
    await page.route('**/first-light.*.tmj', async (route) => {
      const map = await (await route.fetch()).json();
      map.properties.find(({ name }) => name === 'waves').value =
        '3 shamblers from east\n4 shamblers from east';
      await route.fulfill({ json: map });
    });
    const island = new Island(game);
    await game.open();
    await game.press(/^Hold the fort/);
    await game.button('Build').waitFor();

    await island.build('Archer tower', at(9, 5));
    await island.holdGhost('Wall');
    await island.tap(at(12, 5));
    await island.tap(at(12, 8));
    await game.press('Confirm');
    await game.step(30 * 60);
    expect((await island.snapshot()).buildings.filter(({ built }) => built)).toHaveLength(6);
    await island.callNight();
    await fightTheNight(game, island);

    expect(await island.snapshot()).toMatchObject({ phase: 'day', day: 2 });
    await game.step(90);
    await saveUpFor(game, 'tower');
    await island.build('Archer tower', at(9, 8));
    while ((await island.snapshot()).phase === 'day') await game.step(600);
    await fightTheNight(game, island);

    await game.step(60);
    await expect(page.getByRole('dialog', { name: 'The fort stands!' })).toBeVisible();
    await game.press('Onward');
    await expect(page.getByRole('dialog', { name: 'Three Coves' })).toBeVisible();
    await game.open();
    await game.press(/^Campaign/);
    await expect(game.button(/^First Light, [123] of 3 stars/)).toBeVisible();
  });

  test('a crate shrinks the night’s budget, and one tap spends nothing', async ({ game, page }) => {
    const island = new Island(game);
    await game.open('mode=tactics');
    await island.tap(at(13, 7));
    await game.step(200);
    await island.callNight();
    await island.awaitTurn();
    await game.step(60);
    const card = page.getByRole('region', { name: 'Knight' });
    await game.press('Sheathe');
    await game.press('Confirm');
    await expect(card).toContainText(/8\s*55 lb/);
    await game.press('Lift');
    await game.press('Confirm');
    await expect(card).toContainText(/6\s*115 lb/);

    await island.tap(at(8, 8));
    await game.step(100);
    expect(await island.hero()).toMatchObject(at(13, 7));
    await island.tap(at(8, 8));
    await game.step(200);
    expect(await island.hero()).toMatchObject(at(8, 8));
    for (let orders = 0; orders < 3; orders++) await game.press('Undo');
    expect(await island.hero()).toMatchObject(at(13, 7));
    await game.press('Knight');
    await expect(card).toContainText(/6\s*55 lb/);
  });

  test('the board keeps two thirds of the screen, with cells 64 px wide, and a pinch zooms it', async ({
    game,
    page,
  }) => {
    const island = new Island(game);
    const boardShare = () =>
      page.evaluate(() => {
        const boxes = [...document.querySelectorAll('#interface :is(button, .plate)')].map((part) =>
          part.getBoundingClientRect(),
        );
        const covered = boxes.reduce((area, { width, height }) => area + width * height, 0);
        return 1 - covered / (innerWidth * innerHeight);
      });
    const cellWidth = async () =>
      (await island.screenOf(at(11, 9))).x - (await island.screenOf(at(10, 10))).x;
    await game.open('mode=tactics&map=three-coves');
    expect(await cellWidth()).toBeGreaterThanOrEqual(64);
    expect(await boardShare()).toBeGreaterThanOrEqual(2 / 3);
    await island.callNight();
    await island.awaitTurn();
    expect(await boardShare()).toBeGreaterThanOrEqual(2 / 3);

    const before = await cellWidth();
    await game.fingers.pinch(at(180, 300), 80, 160);
    expect((await cellWidth()) / before).toBeCloseTo(2, 1);
  });
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 1180, height: 820 }, hasTouch: true });

  test('a finger picks every visible cell, in all four views', async ({ game, page }) => {
    const island = new Island(game);
    const { board } = await loadMission('first-light');
    await game.open('mode=tactics');
    await game.fingers.pinch(at(590, 400), 300, 170);
    await island.holdGhost('Archer tower');
    for (const turn of [0, 1, 2, 3]) {
      const cells = seenCells(board, turn);
      const spots = await page.evaluate(
        (all) => all.map(({ x, y }) => window.duskward.cellToScreen(x, y)),
        cells,
      );
      await page.evaluate(() => {
        window.picked = [];
        window.onpointerup = () => window.picked.push(window.duskward.snapshot().pointed);
      });
      for (const spot of spots) await game.fingers.tap(spot);
      expect(await page.evaluate(() => window.picked)).toEqual(cells);
      await game.press('Turn the view');
    }
  });
});
