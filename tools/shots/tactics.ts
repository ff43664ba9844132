import { leastBy } from '../../src/systems/core/lists';
import { distanceBetween } from '../../src/systems/core/point';
import { MISSION_IDS } from '../../src/systems/maps/missions';
import { Island } from '../drive/Island';
import type { Tour } from './tour';

export const tacticsTour: Tour = async (game, shoot) => {
  const island = new Island(game);
  const after = async (ticks: number, name: string): Promise<void> => {
    await game.step(ticks);
    await shoot(name);
  };
  await game.open('mode=tactics');
  await after(150, 'opening');

  await game.press('Queue waypoints');
  for (const waypoint of [
    { x: 8, y: 10 },
    { x: 12, y: 9 },
    { x: 12, y: 6 },
  ])
    await island.tap(waypoint);
  await after(20, 'waypoints');
  await game.press('Queue waypoints');
  await island.tap({ x: 13, y: 8 });
  await after(215, 'hauling');

  await game.press('Build');
  await after(1, 'tray');
  await game.press(/^House/);
  await island.point({ x: 10, y: 7 });
  await after(10, 'refused');
  await game.press('Cancel');
  await island.holdGhost('Archer tower');
  await island.point({ x: 9, y: 5 });
  await after(10, 'ghost');
  await island.commit({ x: 9, y: 5 });
  await after(230, 'rising');

  await game.step(900);
  await island.holdGhost('Wall');
  if (await island.isTouch()) {
    await island.tap({ x: 12, y: 5 });
    await island.tap({ x: 12, y: 8 });
    await after(5, 'wall');
    await game.press('Confirm');
  } else {
    await island.point({ x: 12, y: 5 });
    await game.page.mouse.down();
    await island.point({ x: 12, y: 8 });
    await after(5, 'wall');
    await game.page.mouse.up();
    await game.page.keyboard.press('Escape');
  }
  await game.step(500);
  await game.press('Turn the view');
  await after(30, 'turned');
  for (let turns = 1; turns < 4; turns++) await game.press('Turn the view');
  await island.tap({ x: 9, y: 5 });
  await after(5, 'tower');
  await game.press(/^Upgrade/);
  await shoot('upgrade');
  await game.press('Not yet');

  await island.callNight();
  await after(60, 'dusk');
  await island.awaitTurn();
  await island.endTurn();
  const { units } = await island.awaitTurn();
  await after(40, 'turn');
  const hero = await island.hero();
  const foe = leastBy(units, (unit) =>
    unit.role === 'enemy' ? distanceBetween(unit, hero) : Infinity,
  );
  if (foe) await island.point(foe);
  await after(10, 'preview');
  await game.press('Menu');
  await shoot('menu');
  await game.press('How to play');
  await shoot('help');
};

/** A knight on his last point of health is shown what a step would cost, and a ghost is turned. */
export const warningsTour: Tour = async (game, shoot) => {
  const island = new Island(game);
  await game.open('mode=tactics');
  await island.holdGhost('Storehouse');
  await island.point({ x: 9, y: 5 });
  if (!(await island.isTouch())) await game.button('Rotate').hover();
  await game.step(30);
  await shoot('rotate');
  await game.press('Cancel');

  await island.callNight();
  await island.awaitTurn();
  await island.commit({ x: 12, y: 7 });
  await island.awaitTurn();
  await island.endTurn();
  await island.awaitTurn();
  await game.step(40);
  await shoot('staying');
  await island.point({ x: 13, y: 9 });
  await game.step(10);
  await shoot('leaving');
};

/** The bot plays the campaign, so that every island, aim and boss is seen. `MAPS=a,b` picks some. */
export const islandsTour: Tour = async (game, shoot) => {
  const island = new Island(game);
  for (const map of process.env.MAPS?.split(',') ?? MISSION_IDS.slice(1)) {
    await game.open(`mode=tactics&map=${map}&autopilot`);
    await shoot(`${map}-opening`);
    await game.page.mouse.move(200, 200);
    await game.page.mouse.wheel(0, 2000);
    await game.step(4200);
    await shoot(`${map}-day`);
    const isBefore = async (round: number): Promise<boolean> => {
      const now = await island.snapshot();
      return (now.phase === 'day' || now.phase === 'night') && (now.day < 3 || now.round < round);
    };
    while (await isBefore(1)) await game.step(600);
    for (const round of [3, 4, 5]) {
      while (await isBefore(round)) await game.step(60);
      await game.step(70);
      await shoot(`${map}-round-${round}`);
    }
  }
};
