import { expect, test } from 'vitest';
import { boonsOf } from '../../../src/systems/tactics/effects/heldBoons';
import { newDevice } from '../device';
import { sitAt } from './parts';

const ISLAND = `
  . . . . . . . . .
  . K . k . . . . .
  . . . . . . . . L`;
const OFFER = ['knockOn', 'brand', 'rime'];
const WAGER = { boon: 'onslaught', arrivals: [{ kind: 'brute', landing: 0, round: 1 }] };

function morning({ wager = null, flags = {} } = {}) {
  const tab = newDevice().openTab();
  const seat = sitAt(ISLAND, { context: { ...tab, flags: { ...tab.flags, ...flags } } });
  const { battle, prompts, dialogs, turns } = seat.parts;
  battle.waves[0] = [{ kind: 'shambler', landing: 0, round: 1 }];
  Object.assign(battle, { offer: [...OFFER], wager });
  seat.wait(1);
  return { ...seat, battle, prompts, dialogs, turns };
}

/** The offer has been put off, and the day has run out at its greatest speed. */
function dusk(settings) {
  const seat = morning(settings);
  seat.dialogs.close();
  seat.parts.gameSpeed.setDaySpeed(4);
  seat.battle.daylightTicks = 10;
  seat.wait(10);
  return seat;
}

test('the offer opens by itself and holds the day, until it is put off', () => {
  const { battle, prompts, dialogs, wait, key } = morning();
  const { daylightTicks } = battle;
  wait(30);
  expect([dialogs.current, battle.daylightTicks]).toEqual(['offer', daylightTicks]);
  prompts.leaveOffer();
  wait(30);
  expect([dialogs.current, battle.daylightTicks]).toEqual([undefined, daylightTicks - 30]);
  key('KeyO');
  expect(dialogs.current).toBe('offer');
});

test('the next dawn opens its offer too, once the sunrise has been seen', () => {
  const { battle, parts, dialogs, wait } = morning();
  dialogs.close();
  battle.day++;
  parts.controller.events.publish([{ type: 'dawnBroke' }]);
  wait(20);
  expect(dialogs.current).toBeUndefined();
  wait(40);
  expect(dialogs.current).toBe('offer');
});

test('calling the night asks again about an offer that was put off', () => {
  const { battle, prompts, dialogs, turns } = morning();
  dialogs.close();
  turns.requestNight();
  expect(dialogs.current).toBe('lastOffer');
  prompts.take('brand');
  prompts.leaveOffer();
  expect([dialogs.current, battle.phase, boonsOf(battle)]).toEqual(['callNight', 'day', ['brand']]);
});

test('so does the clock, and Esc cannot lose it', () => {
  const { battle, prompts, dialogs, wait } = dusk();
  expect([dialogs.current, battle.offer]).toEqual(['lastOffer', OFFER]);
  prompts.dismiss();
  expect(dialogs.current).toBe('menu');
  dialogs.close();
  wait(1);
  expect([dialogs.current, battle.offer]).toEqual(['lastOffer', OFFER]);
  prompts.leaveOffer();
  expect([dialogs.current, battle.phase, boonsOf(battle)]).toEqual([undefined, 'night', []]);
});

test.each([
  [true, ['rime', 'onslaught'], 2],
  [false, ['rime'], 1],
])('at dusk the wager follows the offer (taken: %s)', (isTaken, held, enemies) => {
  const { battle, prompts, dialogs, turns } = dusk({ wager: WAGER });
  prompts.take('rime');
  prompts.leaveOffer();
  expect([dialogs.current, battle.phase]).toEqual(['callNight', 'day']);
  turns.conclude('callNight', isTaken);
  expect([battle.phase, boonsOf(battle), battle.waves[0].length]).toEqual(['night', held, enemies]);
});

test.each(['probe', 'autopilot'])('neither holds up the %s', (flag) => {
  const { battle, dialogs, wait } = morning({ wager: WAGER, flags: { [flag]: true } });
  battle.daylightTicks = 5;
  wait(10);
  expect([dialogs.current, battle.phase]).toEqual([undefined, 'night']);
});

test.each([
  ['taking the boon in a pause', ({ prompts }) => prompts.take('brand')],
  ['going without it', ({ dialogs, turns }) => (dialogs.close(), turns.requestNight())],
])('with an expedition’s horde wiped out, %s wins with no empty night', (_, answer) => {
  const seat = morning();
  const effects = [{ id: 'farFromHome', stacks: 1 }];
  Object.assign(seat.battle, { aim: 'nests', waves: [[], []], effects });
  seat.parts.gameSpeed.setPaused(true);
  answer(seat);
  seat.prompts.leaveOffer();
  expect([seat.battle.phase, seat.battle.gems]).toEqual(['won', 0]);
});
