import { expect, test } from 'vitest';
import { openMission } from '../../../src/app/tactics/openMission';
import { newDevice } from '../device';
import { sitAt } from './parts';

const ISLAND = `
  . . . . . . . . . . . .
  . K . = = = = = = = = L
  . . . . . . . . . . . .
  . p . . k . . . . . . .`;

function sitDown({
  device = 'mouse',
  flags = {},
  won = [],
  teaches = true,
  isCampaign = true,
  tab = newDevice().openTab(),
} = {}) {
  tab.profile.update(({ tactics }) =>
    tactics.victories.push(...won.map((map) => ({ map, difficulty: 'easy', keepPercent: 50 }))),
  );
  const seat = sitAt(ISLAND, {
    device,
    region: 'meadow',
    landings: [{ name: 'Cove', x: 11, y: 1 }],
    waves: [[{ kind: 'shambler', landing: 0, round: 99 }]],
    setup: {
      teaches,
      campaign: isCampaign && { map: 'first-light' },
      map: 'first-light',
      route: { mode: 'tactics', map: 'first-light' },
    },
    context: { ...tab, flags },
  });
  const pointer = () => {
    seat.wait(1);
    return seat.session.tutorial?.pointer(device);
  };
  return { ...seat, pointer };
}

test('a finger is led from the first order to a tower, button by button', () => {
  const { parts, tap, pointer } = sitDown({ device: 'touch' });
  const tapPointed = () => tap(pointer().at.x, pointer().at.y);
  expect(pointer().cue).toBe('walk');
  parts.selector.select([]);
  expect(pointer()).toEqual({ cue: 'select', at: 'portrait' });
  parts.selector.selectHero(0);
  tapPointed();
  expect(pointer()).toEqual({ cue: 'pickTower', at: 'tower' });
  parts.buildMode.holdGhost('tower');
  expect(pointer().cue).toBe('build');
  tapPointed();
  expect(pointer()).toEqual({ cue: 'placeHere', at: 'confirm' });
  parts.buildMode.confirmSite(false);
  expect(pointer().cue).toBe('rising');
});

test('a reload goes on from the same step, and does not leave the tower waiting', async () => {
  const device = newDevice();
  const tab = device.openTab();
  const { session, tap, pointer } = sitDown({ tab });
  async function reload(left) {
    left.suspend();
    const back = await openMission(device.openTab(), tab.route);
    back.tick();
    return back;
  }
  tap(pointer().at.x, pointer().at.y);
  const second = await reload(session);
  expect(second.tutorial.pointer('keys').cue).toBe('openTray');
  second.parts.controller.give([{ type: 'build', kind: 'tower', at: { x: 6, y: 2 }, facing: 0 }]);
  const third = await reload(second);
  expect([third.tutorial.pointer('mouse').cue, third.parts.gameSpeed.isPaused]).toEqual([
    'rising',
    false,
  ]);
});

test('in a paused day it points to the way on', () => {
  const { session, parts, pointer } = sitDown();
  session.suspend();
  expect(pointer()).toEqual({ cue: 'unpause', at: 'pause' });
  parts.gameSpeed.setPaused(false);
  expect(pointer().cue).toBe('walk');
});

test('the clock waits for a reader, and runs once the lesson is dismissed', () => {
  const { session, parts, wait, pointer } = sitDown();
  const { daylightTicks } = parts.battle;
  wait(120);
  expect(parts.battle.daylightTicks).toBe(daylightTicks);
  session.tutorial.dismiss();
  expect(pointer()).toBeUndefined();
  expect(parts.battle.daylightTicks).toBe(daylightTicks - 1);
});

test('a dismissed lesson stays away from the next visit, until it is asked for', () => {
  const device = newDevice();
  sitDown({ tab: device.openTab() }).session.tutorial.dismiss();
  const { session, pointer } = sitDown({ tab: device.openTab() });
  expect(pointer()).toBeUndefined();
  session.showTips();
  expect(pointer().cue).toBe('walk');
});

test('calling the night unasked is allowed, and the lesson follows', () => {
  const { parts, pointer } = sitDown();
  expect(pointer().cue).toBe('walk');
  parts.turns.conclude('callNight');
  expect([parts.battle.phase, pointer()]).toEqual(['night', undefined]);
});

test.each([
  ['under the probe', { flags: { probe: true } }, false],
  ['in another mission', { teaches: false }, false],
  ['once it is won', { won: ['first-light'] }, false],
  ['on a newcomer’s expedition', { isCampaign: false }, true],
  ['with only another mission won', { won: ['second'] }, true],
])('whether there is a lesson %s', (_, setting, isDue) => {
  expect(sitDown(setting).pointer() !== undefined).toBe(isDue);
});
