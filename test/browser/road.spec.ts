import { SAVE_KEY } from '../../src/app/Profile';
import { MISSION_IDS } from '../../src/systems/maps/missions';
import { roadTo } from '../../src/systems/progress/roads';
import { createSave, encodeSave } from '../../src/systems/progress/save';
import { PLAIN_KIT } from '../../src/systems/runner/content/kit';
import { createRun } from '../../src/systems/runner/run';
import { GamePage } from '../../tools/drive/GamePage';
import { RunnerPlayer } from '../../tools/drive/RunnerPlayer';
import { expect, SCREENS, test } from './support/game';

const [MISSION] = MISSION_IDS;

const storedIn = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), SAVE_KEY);

test.use(SCREENS.smallSideways);

test('the road ends at its fort, and says what the haul is worth', async ({ game, page }) => {
  await game.open(`mode=runner&road=${MISSION}&difficulty=hard&autopilot`);
  await game.step(1800);
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /^[45]\d$/);
  await game.step(2200);
  await expect(page.getByRole('dialog')).toContainText(/\+\d+ wood, \+\d+ stone/);
  await game.press('On to the fort');
  await expect(page).toHaveURL(new RegExp(`mode=tactics&map=${MISSION}&difficulty=hard`));
});

test('a chosen runner is fetched only then, and the road can be skipped', async ({
  game,
  page,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  const extras = () =>
    new Set(asked.flatMap((url) => /run(Ranger|Warden|Road)/.exec(url)?.[0] ?? []));
  await game.open('mode=runner');
  await game.step(2);
  expect(extras()).toEqual(new Set());

  const save = createSave();
  save.purchases.runner = 'warden';
  await page.addInitScript(
    ([key, text]) => localStorage.setItem(key, text),
    [SAVE_KEY, encodeSave(save)],
  );
  await game.open(`mode=runner&road=${MISSION}`);
  const { seed, road } = roadTo(MISSION, false);
  const player = new RunnerPlayer(
    game,
    'touch',
    createRun(seed, { ...PLAIN_KIT, runner: 'warden' }, road),
  );
  await player.playUntil((run) => run.cargo.wood > 0);
  await expect(page.getByText('1/12')).toBeVisible();
  expect(await player.snapshot()).toMatchObject({ runner: 'warden' });
  expect(extras()).toEqual(new Set(['runWarden', 'runRoad']));

  await game.press('Pause');
  await game.press('Skip to the fort');
  await game.press('Skip');
  await expect(page).toHaveURL(new RegExp(`mode=tactics&map=${MISSION}`));
  expect(await storedIn(page)).not.toHaveProperty('haul');
});

test('gems and record survive a page that is killed in mid-run', async ({ game, context }) => {
  const doomed = new GamePage(await context.newPage(), game.siteUrl);
  await doomed.open('mode=runner&seed=road2');
  const player = new RunnerPlayer(doomed, 'keys', 'road2');
  await player.playUntil((run) => run.tick === 420);
  const earlier = await player.snapshot();
  await player.playUntil((run) => run.tick === 600);
  expect(earlier.gems).toBeGreaterThan(0);
  expect(await player.snapshot()).toMatchObject({ status: 'running' });

  // A crash runs no handler of the page's, as closing it would.
  const crashed = doomed.page.waitForEvent('crash');
  void (await context.newCDPSession(doomed.page)).send('Page.crash').catch(() => undefined);
  await crashed;

  await game.open('mode=runner');
  const { runner } = await storedIn(game.page);
  expect(runner.gems).toBeGreaterThanOrEqual(earlier.gems);
  expect(runner.bestPoints).toBeGreaterThanOrEqual(earlier.points);
  expect((await game.snapshot<{ best: number }>()).best).toBeGreaterThanOrEqual(earlier.distance);
});

test('a swipe picks a fork’s way, and the result shows it', async ({ game, page }) => {
  await game.open('mode=runner&v=2&seed=forks');
  const player = new RunnerPlayer(game, 'touch', createRun('forks', PLAIN_KIT, null, 2));
  await player.playUntil(({ track }) => track.current.way && track.current.manager.passed === 2);
  await expect(page.locator('.fork-way')).toHaveCount(2);

  const command = player.copy.track.current.otherWay.way.side < 0 ? 'left' : 'right';
  for (let swipes = 0; swipes < 2; swipes++) {
    await player.give(command);
    await game.step(10);
  }
  await expect(page.locator('.fork-way.chosen')).toContainText('Bold');
  await game.step(150);
  expect(await player.snapshot()).toMatchObject({ way: 'bold' });

  await game.step(1500);
  await expect(page.getByRole('img', { name: /^Bold way/ })).toBeVisible();
});
