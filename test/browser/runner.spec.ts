import { COMMANDS } from '../../src/systems/runner/hero/body';
import { writeChallenge } from '../../src/systems/runner/sharing/challenge';
import { RunnerPlayer } from '../../tools/drive/RunnerPlayer';
import { SCREENS } from '../../tools/drive/screens';
import { botsRun } from '../../tools/drive/ventureSaves';
import { expect, test } from './support/game';

/** Its first two segments call for every move. */
const SEED = 'road2';

for (const [hands, screen] of [
  ['keys', 'desktop'],
  ['mouse', 'desktop'],
  ['touch', 'upright'],
] as const) {
  test.describe(`by ${hands}`, () => {
    test.use(SCREENS[screen]);

    test('a run is played through a hand-over and a pause to its result, and again', async ({
      game,
      page,
    }) => {
      await game.open(`mode=runner&seed=${SEED}`);
      const player = new RunnerPlayer(game, hands, SEED);
      const given = await player.playUntil((run) => run.track.current.id === 2);
      expect(new Set(given)).toEqual(new Set(COMMANDS));
      const atHandOver = await player.snapshot();
      expect(atHandOver).toMatchObject({
        status: 'running',
        distance: player.copy.distance,
        points: Math.floor(player.copy.score.points),
        segments: [
          { id: 1, role: 'retiring' },
          { id: 2, role: 'current' },
          { id: 3, role: 'next' },
        ],
      });

      await (hands === 'keys' ? page.keyboard.press('KeyP') : game.press('Pause'));
      await game.step(300);
      expect(await player.snapshot()).toEqual({
        ...atHandOver,
        status: 'paused',
        best: atHandOver.distance,
      });
      await (hands === 'keys' ? page.keyboard.press('Enter') : game.press('Resume'));

      await player.giveUp();
      const { distance } = player.copy;
      expect(await player.snapshot()).toMatchObject({ status: 'over', distance, best: distance });
      await game.step(58);
      await expect(page.getByRole('dialog')).toContainText(/You ran into|You fell|second stumble/);
      await (hands === 'keys' ? page.keyboard.press('Space') : game.press('Run again'));
      expect(await player.snapshot()).toMatchObject({
        status: 'running',
        distance: 0,
        ghostLane: 0,
      });

      await page.reload();
      await game.ready();
      expect((await player.snapshot()).best).toBe(distance);
    });
  });
}

test.describe('on a phone', () => {
  test.use(SCREENS.smallSideways);

  test('a swipe fires before the finger lifts, and is no strike', async ({ game }) => {
    await game.open(`mode=runner&seed=${SEED}`);
    await game.fingers.down({ x: 300, y: 200 });
    await game.fingers.move({ x: 250, y: 200 });
    await expect.poll(() => game.step(1).then(() => game.snapshot())).toMatchObject({ lane: -1 });
    await game.fingers.up();
    await game.step(1);
    expect(await game.snapshot()).toMatchObject({ lane: -1, isStriking: false });
  });

  test('a button answers a tap that comes straight after a swipe', async ({ game }) => {
    await game.open(`mode=runner&seed=${SEED}`);
    await game.fingers.drag({ x: 400, y: 200 }, { x: 280, y: 205 });
    await game.press('Pause');
    await expect(game.button('Resume')).toBeVisible();
  });

  test('a paused run outlasts the lessons, and is dropped only after a question', async ({
    game,
  }) => {
    await game.open(`mode=runner&seed=${SEED}`);
    await game.step(120);
    await game.press('Pause');
    const paused = await game.snapshot();
    await game.press('Learn the moves');
    await game.step(60);
    await game.press('Skip lessons');
    for (const exit of ['Title screen', 'Restart']) {
      await game.press(exit);
      await game.press('Keep it');
    }
    expect(await game.snapshot()).toEqual(paused);
    await game.press('Restart');
    await game.press('Start over');
    expect(await game.snapshot()).toMatchObject({ status: 'running', distance: 0 });
  });

  test('the first run shows one gesture at a time, and waits for it', async ({ game, page }) => {
    await game.open('mode=runner&seed=first-run');
    const player = new RunnerPlayer(game, 'touch', 'first-run');
    const lessons = [
      ['Swipe right', 'right'],
      ['Swipe left', 'left'],
      ['Swipe up', 'jump'],
      ['Swipe down', 'slide'],
      ['Tap', 'strike'],
    ] as const;
    for (const [words, command] of lessons) {
      await game.step(400);
      await expect(page.getByRole('alert')).toContainText(words);
      const { distance } = await player.snapshot();
      await game.step(60);
      expect(await player.snapshot()).toMatchObject({ status: 'running', distance });
      await player.give(command);
    }
  });
});

test.describe('links', () => {
  test.use({ ...SCREENS.desktop, permissions: ['clipboard-read', 'clipboard-write'] });

  test('a shared link opens the same road, with its score and its ghost', async ({
    game,
    page,
  }) => {
    await game.open(`mode=runner&seed=${SEED}`);
    const player = new RunnerPlayer(game, 'keys', SEED);
    await player.playUntil((run) => run.body.lane !== 0 && run.tick > 200);
    const { tick } = player.copy;
    const { lane } = player.copy.body;
    await player.giveUp();
    await game.step(60);
    await game.press('Share');
    await game.press('Send');
    await expect(page.getByText('Link copied')).toBeVisible();
    const [link] = (await page.evaluate(() => navigator.clipboard.readText())).match(/http\S+/);
    await page.evaluate(() => localStorage.clear());

    await page.goto(link);
    await expect(page.getByRole('dialog')).toContainText(
      `Beat ${Math.floor(player.copy.score.points)}`,
    );
    await page.goto(`${link}&probe`);
    await game.ready();
    await game.step(tick - 16);
    expect(await player.snapshot()).toMatchObject({ seed: SEED, lane: 0, ghostLane: lane });
  });

  test('a link from other rules keeps its score, and says why there is no ghost', async ({
    game,
    page,
  }) => {
    const challenge = writeChallenge({
      seed: 'x',
      rules: 999,
      points: 4321,
      metres: 9,
      inputs: 'C',
    });
    await page.goto(`${game.siteUrl}?mode=runner&seed=x&challenge=${challenge}`);
    await expect(page.getByRole('dialog')).toContainText('Beat 4,321');
    await expect(page.getByRole('dialog')).toContainText('another version of the rules');
  });

  test('a lost race says so, with its cause in view on the smallest phone', async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 568, height: 320 });
    const record = botsRun('A', 30);
    const challenge = writeChallenge(record);
    await game.open(`mode=runner&amp;challenge=${challenge}&amp;seed=${record.seed}).`);
    await game.step(1500);
    await expect(page.getByRole('dialog', { name: 'You lost' })).toContainText(
      `their ${record.points.toLocaleString('en')}`,
    );
    await expect(page.getByText(/You ran into|You fell|second stumble/)).toBeInViewport({
      ratio: 1,
    });
    await game.press('New road');
    await expect(page).toHaveURL(/\?mode=runner&probe$/);
  });

  test('a cut link says so, and offers a normal run', async ({ game, page }) => {
    await game.open('mode=runner&challenge=1.4321.9');
    await expect(page.getByRole('dialog')).toContainText('cut short');
    await game.press('Run anyway');
    await expect.poll(() => game.snapshot()).toMatchObject({ status: 'running' });
  });

  test('the daily run takes its seed from the UTC date', async ({ game, page }) => {
    await page.clock.setFixedTime(new Date('2027-03-01T23:30:00-05:00'));
    await game.open();
    await game.press('More');
    await game.press(/^Daily run/);
    await expect.poll(() => game.snapshot()).toMatchObject({ seed: 'daily-2027-03-02' });
  });
});

test.describe('later regions', () => {
  test.use(SCREENS.smallSideways);

  test('are fetched during play, and a run goes on without them until they come', async ({
    game,
    page,
  }) => {
    const asked: string[] = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.route('**/runCanyon*', (route) => route.abort());
    await game.open(`mode=runner&seed=${SEED}&autopilot`);
    expect(asked.filter((url) => /runCanyon|runFrost/.test(url))).toEqual([]);

    for (let leg = 0; leg < 12; leg++) await game.step(500);
    expect((await game.snapshot<{ distance: number }>()).distance).toBeGreaterThan(1200);
    expect(game.problems.filter((problem) => !problem.includes('ERR_FAILED'))).toEqual([]);

    await page.unrouteAll();
    let hasArrived = false;
    page.on('response', (response) => (hasArrived ||= response.url().includes('runCanyon')));
    await expect.poll(() => game.step(240).then(() => hasArrived)).toBe(true);
    // The browser logs each request that was cut off on purpose.
    game.problems.length = 0;
  });
});
