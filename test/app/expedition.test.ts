import { describe, expect, test } from 'vitest';
import { openExpedition } from '../../src/app/expedition/openExpedition';
import { readRoute } from '../../src/app/route';
import { arrive, giveUpExpedition } from '../../src/systems/expedition/advance';
import { keepBattle } from '../../src/systems/progress/savedBattles';
import { newDevice } from './device';

const ADDRESS = '?mode=expedition&seed=ash&company=watch';

function visit(device, query = ADDRESS) {
  const tab = { ...device.openTab(), go: () => undefined, isPlaying: () => false };
  return { tab, ...openExpedition(tab, readRoute(query)) };
}

function atIsland(device) {
  visit(device).expedition.change(arrive);
  return visit(device);
}

const saveOf = (device) => device.openTab().profile.save.peek();

test('a reload goes on from the same stride, and cannot undo a stumble', () => {
  const device = newDevice();
  device.openTab().profile.update(({ runner }) => (runner.taught = true));
  const { session } = visit(device);
  session.runAgain();
  let stumbles = 0;
  session.events.subscribe(({ type }) => (stumbles += Number(type === 'stumble')));
  while (stumbles === 0) session.tick();
  // No `suspend`: the tab is killed.
  expect(visit(device).session.attempt.run).toEqual(session.attempt.run);
});

test('a reload deals the same offer', () => {
  const device = newDevice();
  const { offer } = atIsland(device).session.parts.battle;
  expect(offer).toHaveLength(3);
  expect(visit(device).session.parts.battle.offer).toEqual(offer);
});

test('its battle is never pushed out by others', () => {
  const device = newDevice();
  const { session, tab } = atIsland(device);
  session.parts.controller.give([{ type: 'callNight' }]);
  session.suspend();
  tab.profile.update((save) => {
    const [own] = save.battles;
    for (let other = 0; other < 30; other++)
      keepBattle(save, {
        ...own,
        id: `other-${other}`,
        route: { mode: 'tactics', seed: String(other) },
      });
  });
  expect(visit(device).session.parts.battle.phase).toBe('night');
});

test('a second tab that is behind changes nothing, and says so', () => {
  const device = newDevice();
  const [first, second] = [visit(device), visit(device)];
  first.expedition.change(arrive);
  expect(second.expedition.change(giveUpExpedition)).toBe(false);
  expect(second.tab.notices).toEqual(['expeditionElsewhere']);
  expect(visit(device).mode).toBe('tactics');
});

test('another seed asks before it ends the one under way', () => {
  const device = newDevice();
  visit(device);
  expect(visit(device, '?mode=expedition&seed=elm').camp).toMatchObject({
    kind: 'question',
    troubles: [],
  });
  expect(visit(device, '?mode=expedition').expedition.state.peek().seed).toBe('ash');
});

test.each([
  ['company=fire-brand', 'unknownCompany', { company: 'firebrands', rank: 0 }],
  ['company=Guild&rank=4', 'lockedRank', { company: 'guild', rank: 0 }],
  ['rank=-1', 'unknownRank', { company: 'watch', rank: 0 }],
])('%s says what is wrong, and offers the nearest', (query, kind, charter) => {
  const device = newDevice();
  expect(visit(device, `?mode=expedition&seed=a&${query}`).camp).toMatchObject({
    troubles: [{ kind }],
    charter,
  });
  expect(saveOf(device).expeditions.current).toBeUndefined();
});

describe.each([
  ['its state', ({ current }) => (current.state = current.state.replace('watch', 'guild'))],
  ['its record', (records) => (records.current = 7)],
])('with %s damaged', (_, damage) => {
  test('it is dropped with a notice, and the rest of the save is whole', () => {
    const device = newDevice();
    visit(device).tab.profile.update(({ runner }) => (runner.gems = 77));
    const stored = JSON.parse(device.texts['duskward.save']);
    damage(stored.expeditions);
    device.texts['duskward.save'] = JSON.stringify(stored);
    const { tab, camp } = visit(device, '?mode=expedition');
    expect([tab.notices, camp.kind, saveOf(device).runner.gems]).toEqual([
      ['expeditionDamaged'],
      'muster',
      77,
    ]);
  });
});

test('a save with no expedition in it is not called damaged', () => {
  const device = newDevice();
  device.openTab().profile.update(({ runner }) => (runner.gems = 1));
  expect(visit(device, '?mode=expedition').tab.notices).toEqual([]);
});
