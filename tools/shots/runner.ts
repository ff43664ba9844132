import { writeQuery } from '../../src/app/route';
import { CONTENT_VERSION } from '../../src/systems/catalog/version';
import type { ShapeName } from '../../src/systems/runner/content/shapes';
import { createAutopilot, steer } from '../../src/systems/runner/fairness/autopilot';
import { createRun, type Run } from '../../src/systems/runner/run';
import { writeChallenge } from '../../src/systems/runner/sharing/challenge';
import { stepRun } from '../../src/systems/runner/stepRun';
import { RunnerPlayer } from '../drive/RunnerPlayer';
import type { Tour } from './tour';

const SEED = 'postcard';
const ROAD = `mode=runner&v=${CONTENT_VERSION}&seed=${SEED}`;

function partWay(place: ShapeName | number, waypoints: number): (run: Run) => boolean {
  return ({ track: { current } }) =>
    (current.shape === place || current.id === place) && current.manager.passed >= waypoints;
}

const SIGHTS = {
  meadow: partWay(1, 9),
  'high-road': partWay(2, 6),
  fork: partWay(3, 4),
  parting: partWay(3, 10),
  'collapsing-bridge': partWay('collapsingBridge', 12),
  chase: partWay(5, 14),
  gateway: partWay(5, 54),
  twist: partWay(6, 5),
  canyon: partWay(7, 8),
  'boulder-chase': partWay('boulderChase', 12),
  frost: partWay(13, 8),
  'ice-slide': partWay('iceSlide', 12),
};

const showRegions: Tour = async (game, shoot) => {
  await game.open(`${ROAD}&autopilot`);
  const copy = createRun(SEED);
  const pilot = createAutopilot(SEED);
  for (const [name, isThere] of Object.entries(SIGHTS)) {
    const from = copy.tick;
    while (!isThere(copy)) stepRun(copy, steer(pilot, copy));
    await game.step(copy.tick - from);
    // A region's art is asked for a minute ahead, which the probe steps through in an instant.
    await game.page.waitForTimeout(300);
    await shoot(name);
  }
};

const showScreens: Tour = async (game, shoot) => {
  await game.open('mode=runner&seed=first-run');
  await game.step(400);
  await shoot('lesson');

  await game.open(`mode=runner&seed=${SEED}`);
  const player = new RunnerPlayer(game, 'keys', SEED);
  await player.playUntil((run) => run.tick === 700);
  await game.press('Pause');
  await shoot('pause');
  await game.press('Restart');
  await shoot('end-run');
  await game.press('Keep it');
  await game.press('Learn the moves');
  await game.step(150);
  await shoot('practice');
  await game.press('Skip lessons');
  await game.press('Resume');
  await player.giveUp();
  await game.step(45);
  await shoot('ending');
  await game.step(20);
  await shoot('result');
  await game.press('Share');
  await game.button('Send').waitFor();
  await shoot('share');
  await game.press('Close');
  await game.press('Run again');
  await game.step(200);
  await shoot('ghost');

  const record = { seed: SEED, rules: CONTENT_VERSION, points: 12_480, metres: 1904, inputs: '' };
  const challenge = writeChallenge(record);
  await game.page.goto(game.siteUrl + writeQuery({ mode: 'runner', seed: SEED, challenge }));
  await game.button('Run!').waitFor();
  await shoot('invitation');
  await game.open(`mode=runner&challenge=${challenge}&seed=${SEED}`);
  await game.step(900);
  await shoot('race-lost');
  await game.page.goto(`${game.siteUrl}?mode=runner&seed=daily-2026-01-01`);
  await game.button('Run this one').waitFor();
  await shoot('other-day');
  await game.open(`mode=runner&challenge=${challenge.slice(0, 9)}`);
  await shoot('broken-link');

  await game.open(`${ROAD}&autopilot&debug`);
  await game.step(2150);
  await shoot('debug');
};

export const runnerTour: Tour = async (game, shoot) => {
  await showRegions(game, shoot);
  await showScreens(game, shoot);
};
