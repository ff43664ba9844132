// Reference pictures of the canvas. `npm run test:pictures -- --update-snapshots` renews them.
import { ticksIn } from '../../src/systems/core/time';
import { findEffect } from '../../src/systems/effects/held';
import type { MissionId } from '../../src/systems/maps/missions';
import { roadTo } from '../../src/systems/progress/roads';
import type { HazardKind } from '../../src/systems/runner/content/hazards';
import { PLAIN_KIT } from '../../src/systems/runner/content/kit';
import type { PowerUp } from '../../src/systems/runner/content/powerUps';
import { createAutopilot, steer } from '../../src/systems/runner/fairness/autopilot';
import { createRun, isRunOver, type Run } from '../../src/systems/runner/run';
import { stepRun } from '../../src/systems/runner/stepRun';
import { partingOf } from '../../src/systems/runner/track/fork';
import { segmentsOf } from '../../src/systems/runner/track/trackGenerator';
import type { GamePage } from '../../tools/drive/GamePage';
import { Island } from '../../tools/drive/Island';
import { expectPicture } from './support/expectPicture';
import { expect, test } from './support/game';
import { stagedIsland } from './support/stagedIsland';

type Moment = (run: Run) => boolean;

/** Each of these is near enough to be large, and not yet hidden by the hero. */
function facing(...kinds: HazardKind[]): Moment {
  return ({ track, distance }) => {
    const near = segmentsOf(track)
      .flatMap(({ segment }) => segment.hazards)
      .filter((hazard) => hazard.distance > distance + 4 && hazard.distance < distance + 20);
    return (
      near.some((hazard) => hazard.distance < distance + 7) &&
      kinds.every((kind) => near.some((hazard) => hazard.kind === kind))
    );
  };
}

function secondsInto(powerUp: PowerUp, seconds: number): Moment {
  return (run) => {
    const held = findEffect(run, powerUp);
    return held !== undefined && held.duration - held.left >= ticksIn(seconds);
  };
}

/** Roads have their region's art from the start, where an endless run fetches it in its own time. */
const ROADS: Partial<Record<MissionId, Record<string, Moment>>> = {
  'kings-mire': {
    'runner-meadow': facing('pillar', 'stakes'),
    'runner-fork': ({ track, distance }) =>
      track.current.otherWay !== undefined && distance > partingOf(track.current) - 6,
  },
  'bell-gorge': {
    'runner-canyon': facing('mineBeam', 'spire', 'thorns'),
    'runner-cleaver': secondsInto('cleaver', 1),
    'runner-geysers': facing('geyser'),
  },
  'thin-ice': {
    'runner-pendulum': facing('pendulum'),
    'runner-frost': facing('iceBlock', 'iceGate', 'iceSpikes'),
    'runner-zombies': facing('crawler', 'shambler', 'shieldbearer'),
  },
};

test.describe('the runner', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  for (const [mission, moments] of Object.entries(ROADS)) {
    test(`looks as recorded on the road to ${mission}`, async ({ game, page }) => {
      // Gems fly to the HUD's counters, so its layout would otherwise show in the picture.
      await page.addInitScript(() => {
        const sheet = new CSSStyleSheet();
        sheet.insertRule('#interface { display: none !important }');
        document.adoptedStyleSheets = [sheet];
      });
      await game.open(`mode=runner&road=${mission}&autopilot`);

      // A copy of the run finds the tick of each moment.
      const { seed, road } = roadTo(mission as MissionId, false);
      const copy = createRun(seed, PLAIN_KIT, road);
      const pilot = createAutopilot(seed);
      for (const [name, isThere] of Object.entries(moments)) {
        const from = copy.tick;
        while (!isThere(copy) && !isRunOver(copy)) stepRun(copy, steer(pilot, copy));
        expect(isRunOver(copy), `The road ended before the moment for ${name}.`).toBe(false);
        await game.step(copy.tick - from);
        await expectPicture(game, name);
      }
    });
  }
});

test.describe('tactics', () => {
  // With a finger, no pointer is left hovering wherever a button happened to be.
  test.use({ viewport: { width: 900, height: 600 }, hasTouch: true });

  async function openIsland(game: GamePage, region: string): Promise<Island> {
    await game.page.route('**/high-crag.*.tmj', (route) =>
      route.fulfill({ body: stagedIsland(region) }),
    );
    await game.open('mode=tactics&map=high-crag');
    return new Island(game);
  }

  async function turnView(game: GamePage, quarters: number): Promise<void> {
    for (let turns = 0; turns < quarters; turns++) await game.page.keyboard.press('KeyE');
    await game.step(60);
  }

  test('looks as recorded by day and by night', async ({ game, page }) => {
    const island = await openIsland(game, 'meadow');
    await island.holdGhost('Archer tower');
    await island.point({ x: 9, y: 7 });
    await game.step(10);
    await expectPicture(game, 'tactics-meadow-ghost');

    await page.keyboard.press('Escape');
    for (let steps = 0; steps < 2; steps++) await page.keyboard.press('Equal');
    await game.step(10);
    await expectPicture(game, 'tactics-keep');

    await page.keyboard.press('Minus');
    await island.callNight();
    await island.awaitTurn();
    await island.endTurn();
    await island.awaitTurn();
    await game.step(120);
    await expectPicture(game, 'tactics-night');
  });

  test('looks as recorded from the other sides', async ({ game }) => {
    await openIsland(game, 'canyon');
    await turnView(game, 1);
    await expectPicture(game, 'tactics-canyon-turned');
    await openIsland(game, 'frost');
    await turnView(game, 2);
    await expectPicture(game, 'tactics-frost-from-behind');
  });
});
