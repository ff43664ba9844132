import { legRoadOf } from '../../src/systems/expedition/legRoad';
import { unpackExpedition } from '../../src/systems/progress/packedExpedition';
import { decodeSave } from '../../src/systems/progress/save';
import { createRun, isRunOver } from '../../src/systems/runner/run';
import { FortPlayer } from '../../tools/drive/FortPlayer';
import { Island } from '../../tools/drive/Island';
import { RunnerPlayer } from '../../tools/drive/RunnerPlayer';
import { SCREENS } from '../../tools/drive/screens';
import { expect, test } from './support/game';

test.use({
  ...SCREENS.upright,
  deviceScaleFactor: 0.5,
  contextOptions: { reducedMotion: 'reduce' },
});

async function storedExpedition(page) {
  const { save } = decodeSave(await page.evaluate(() => localStorage.getItem('duskward.save')));
  return unpackExpedition(save.expeditions.current);
}

async function reload(game) {
  await game.page.reload();
  await game.ready();
}

/** Runs a leg's road by swipes, with a reload after its first fork. */
async function runRoad(game) {
  await game.ready();
  const { seed, kit, road, version } = legRoadOf(await storedExpedition(game.page));
  const runner = new RunnerPlayer(game, 'touch', createRun(seed, kit, road, version));
  await runner.playUntil(({ track }) => track.current.id === 2);
  const before = await runner.snapshot();
  await reload(game);
  expect(await runner.snapshot()).toMatchObject({ distance: before.distance, gems: before.gems });
  if (await game.button('Resume').isVisible()) await game.press('Resume');
  await runner.playUntil(isRunOver);
  await game.step(300);
}

test('an expedition is played from the title to its ending by touch, with a reload on each road and island', async ({
  game,
  page,
}) => {
  test.setTimeout(600_000);
  const fort = new FortPlayer(game);
  const island = new Island(game);
  // Its seed is the page's first random number.
  await page.addInitScript(() => (Math.random = () => 0.25));
  await game.open();
  await game.press('More');
  await game.press(/^Expedition/);
  await game.press('Set out');

  for (const leg of [0, 1, 2]) {
    await runRoad(game);
    const { legs } = await storedExpedition(page);
    expect(legs[leg].road).toMatchObject({
      byCaravan: false,
      bold: [expect.any(Boolean), expect.any(Boolean)],
    });
    await game.press('Through the gate');
    await game.button('Build').waitFor();

    await fort.fight(() => true);
    await fort.playTurn();
    const { units, round, buildings } = await island.awaitTurn();
    await reload(game);
    expect(await island.awaitTurn()).toMatchObject({
      round,
      buildings,
      units: units.map(({ x, y, health }) => ({ x, y, health })),
    });

    // The last island is left to the horde, as its three nights would show nothing new.
    await (leg < 2 ? fort.fight() : island.giveUp());
    await game.step(200);
    await page.locator('dialog .button.green').tap();
    if (leg < 2) {
      await game.press(/Usual raids/);
      await game.press('Set out');
    }
  }

  await expect(page.getByRole('heading', { name: 'The light goes out' })).toBeVisible();
  await expect(page.getByText('New company: The Whalers')).toBeVisible();
  expect(await storedExpedition(page)).toMatchObject({ stage: 'lost', heroes: [{}, {}, {}] });
  await game.press('New expedition');
  await game.press('History');
  await expect(page.getByText(/Lost on island 3/)).toBeVisible();
});

test('the autopilot goes from road to island by itself, and records nothing', async ({
  game,
  page,
}) => {
  await game.open('mode=expedition&seed=auto&company=guild&autopilot');
  const modes = [];
  while (modes.length < 3) {
    await game.ready();
    const mode = await page.evaluate(() => {
      const probe = window.duskward;
      probe?.step(600);
      return probe && ('phase' in probe.snapshot() ? 'island' : 'road');
    });
    if (mode && mode !== modes.at(-1)) modes.push(mode);
  }
  expect(modes).toEqual(['road', 'island', 'road']);
  expect(await page.evaluate(() => localStorage.getItem('duskward.save') ?? '')).not.toContain(
    'guild',
  );
});
