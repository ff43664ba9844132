import { accessFaults } from '../../tools/drive/accessFaults';
import { Island } from '../../tools/drive/Island';
import { Pad } from '../../tools/drive/Pad';
import { RunnerPlayer } from '../../tools/drive/RunnerPlayer';
import { SCREENS } from '../../tools/drive/screens';
import { campaignTour } from '../../tools/shots/campaign';
import { expeditionTour, siegeTour } from '../../tools/shots/expedition';
import { ownMapsTour } from '../../tools/shots/ownMaps';
import { expect, test } from './support/game';

test.use({ viewport: SCREENS.smallSideways.viewport });

const KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  A: 'Enter',
  B: 'Escape',
  LB: 'KeyX',
};

const dialog = (page, name) => page.getByRole('dialog', { name });

for (const device of ['keyboard', 'gamepad']) {
  /** Presses are named as on the gamepad, and a pair is a button with the key that does the same. */
  async function takeUp(game, query) {
    const pad = new Pad(game.page);
    await game.open(query);
    if (device === 'gamepad') await pad.plug();
    async function press(...presses) {
      for (const one of presses) {
        const [button, key = KEYS[button]] = [one].flat();
        await (device === 'gamepad' ? pad.press(button) : game.page.keyboard.press(key));
      }
    }
    return { pad, press };
  }

  test(`the menus are worked by ${device} alone`, async ({ game, page }) => {
    const { press } = await takeUp(game, '');
    const focusedIs = (name) => expect(game.button(name)).toBeFocused();
    await press('down');
    await focusedIs(/^Run the road/);
    await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');

    await press('right', 'up', 'right', 'A');
    await focusedIs('Sound');
    await press('up', 'right', 'right');
    await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('9');
    await press('B');
    await focusedIs('Settings');

    await press('left', 'A');
    await focusedIs(/First Light/);
    await game.button(/^Campaign/).focus();
    await press('A');
    await focusedIs(/^First Light/);
    await press('A');
    await expect(dialog(page, 'First Light').locator(':focus')).toBeVisible();
    await press('B');
    await focusedIs(/^First Light/);
    await press('B');
    await focusedIs(/^Run the road/);
  });

  test(`a run is played by ${device} alone`, async ({ game, page }) => {
    const { pad, press } = await takeUp(game, 'mode=runner&seed=road2');
    const player = new RunnerPlayer(game, device === 'gamepad' ? pad : 'keys', 'road2');
    expect(await player.playUntil((run) => run.tick > 600)).not.toEqual([]);
    await (device === 'gamepad' ? pad.plug(false) : press('B'));
    await expect(game.button('Resume')).toBeFocused();
    if (device === 'gamepad') {
      await expect(dialog(page, 'Paused').getByRole('alert')).toContainText('disconnected');
      await pad.plug();
    }
    await press('A');
    await player.giveUp();
    expect(await player.snapshot()).toMatchObject({
      status: 'over',
      distance: player.copy.distance,
    });
    await game.step(60);
    await press('A');
    expect(await player.snapshot()).toMatchObject({ status: 'running', distance: 0 });
  });

  test(`a day and a turn are played by ${device} alone, and told`, async ({ game, page }) => {
    const { press } = await takeUp(game, 'mode=tactics');
    const island = new Island(game);
    const said = (name) => page.getByRole('log', { name });
    await press('down');
    await expect(said('Cursor')).toContainText(/level \d.*Confirm: walk here/);

    await press(['RT', 'KeyB']);
    while (!(await page.locator(':focus').innerText()).includes('tower')) await press('right');
    await press('A', 'down');
    await expect(said('Cursor')).toContainText('Confirm: build Archer tower');
    await press('A');
    await expect(said('Events')).toHaveText('Site placed: Archer tower.');

    await press(['X', 'KeyN'], 'A');
    await island.awaitTurn();
    await expect(said('Events')).toContainText(/Night falls.*Round 1, your turn/);
    await press('LB');
    await expect(said('Cursor')).toContainText(/^Shambler\. Health/);

    const { x, y } = await island.hero();
    await press(['RB', 'Digit1'], 'left', 'A');
    await island.awaitTurn();
    expect(await island.hero()).toMatchObject({ x: x - 1, y });
    await press(['View', 'KeyZ']);
    expect(await island.hero()).toMatchObject({ x, y });

    await press(['Y', 'Tab']);
    await expect(page.locator('button:focus')).toBeVisible();
    await press('B', ['RT', 'Space'], 'A');
    expect(await island.awaitTurn()).toMatchObject({ round: 2 });
  });
}

test('a rebound key works, is named as the layout has it, and outlives a reload', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q']]);
  });
  await game.open('mode=runner&seed=a');
  for (const name of ['Pause', 'Settings', 'Keys', /^Go left: Q/]) await game.press(name);
  await page.keyboard.press('Shift');
  await expect(page.getByRole('alert')).toContainText('jobs of their own');
  await page.keyboard.press('KeyP');
  await expect(page.getByRole('alert')).toHaveText(
    'Go left is now P. Pause had that key, so it is now Q.',
  );

  await page.reload();
  await game.ready();
  await expect(game.button('Pause').locator('kbd')).toHaveText('Q');
  await page.keyboard.press('KeyP');
  await game.step(10);
  expect(await game.snapshot()).toMatchObject({ status: 'running', lane: -1 });
  await page.keyboard.press('KeyA');
  await expect(page.getByRole('img', { name: 'Left or P' })).toBeVisible();

  for (const name of ['Settings', 'Keys', 'Reset']) await game.press(name);
  await expect(game.button(/^Pause: P/)).toBeAttached();
});

test('Back closes a dialog, then pauses, then leaves', async ({ game, page }) => {
  const back = () => page.evaluate(() => history.back());
  await game.open();
  const entries = await page.evaluate(() => history.length);
  await game.press(/^Hold the fort/);
  await game.press('Workers');
  await back();
  await expect(dialog(page, 'Workers')).toBeHidden();
  await page.waitForFunction(() => history.state !== null);
  await back();
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect(page.url()).toContain('mode=tactics');

  await game.press('Settings');
  await game.press('Close');
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
  await back();
  await expect(page).toHaveURL('about:blank');
});

test('on every screen, axe finds nothing serious and arrows reach every control', async ({
  game,
  page,
}) => {
  const island = new Island(game);
  test.slow();
  const audit = async (screen) => expect.soft(await accessFaults(page), screen).toEqual([]);
  async function auditAfter(...names) {
    for (const name of names) {
      await game.press(name);
      await audit(name);
    }
  }
  await ownMapsTour(game, audit);
  await page.goto(`${game.siteUrl}?mode=campaign&show=skirmish`);
  await page.getByLabel('Seed').waitFor();
  await audit('skirmish');
  await campaignTour(game, audit);
  await siegeTour(game, audit);
  await page.evaluate(() => localStorage.clear());
  await expeditionTour(game, audit);
  await page.evaluate(() => localStorage.clear());

  await game.open('mode=runner&seed=a');
  await audit('run');
  await auditAfter('Pause', 'Settings', 'Screen', 'Language', 'Comfort', 'Keys', /^Jump: W/);
  for (const name of ['Cancel', 'Close', 'Resume']) await game.press(name);
  await new RunnerPlayer(game, 'keys', 'a').giveUp();
  await game.step(60);
  await audit('run over');

  await game.open('mode=tactics&difficulty=unheard-of');
  await audit('day, with a notice');
  await game.press('Close');
  await auditAfter('Workers');
  await game.press('Done');
  await auditAfter('Build', 'Menu', 'How to play');
  await game.press('Done');
  await auditAfter('Call the night');
  await game.press('Let them come');
  await island.awaitTurn();
  await audit('night');
  await island.giveUp();
  await audit('lost');
});
