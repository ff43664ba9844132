import { expect, test } from 'vitest';
import { routeBackTo } from '../../../src/app/route';
import { islandOuting } from '../../../src/app/tactics/islandOuting';
import { openMission } from '../../../src/app/tactics/openMission';
import { TacticsSession } from '../../../src/app/tactics/TacticsSession';
import { ticksIn } from '../../../src/systems/core/time';
import { activeGoals } from '../../../src/systems/progress/goals';
import { gemsInHand } from '../../../src/systems/progress/shop';
import { act, at, END_TURN, missionOn, move } from '../../systems/tactics/boards';
import { newDevice } from '../device';

const ISLAND = `
  . . . . . . . . . .
  . K . p . k . . . L
  . . . . . . . . . .
  T . . . . . . . . .`;

const shamblers = (...rounds) => rounds.map((round) => ({ kind: 'shambler', landing: 0, round }));

function begin(tab, waves = [shamblers(1, 3)]) {
  const mission = missionOn(ISLAND, {
    waves,
    region: 'meadow',
    landings: [{ name: 'Cove', x: 9, y: 1 }],
  });
  const outing = islandOuting('first-light', mission, 'normal', tab.profile.save.value);
  return new TacticsSession(tab, outing);
}

const resume = (tab) => openMission(tab, routeBackTo(tab.profile.save.value.battles[0]));

function wait(session, ticks) {
  for (let tick = 0; tick < ticks; tick++) session.tick();
}

function give(session, ...commands) {
  const { conductor } = session.table;
  expect(conductor.give(commands)).toBe(true);
  do session.tick();
  while (!conductor.takesOrders && conductor.battle.phase === 'night');
}

const knightOf = (session) => session.table.battle.heroes[0];
const plain = (session) => JSON.parse(JSON.stringify(session.table.battle));

/** Leaves the first shambler beside the knight, one blow from death. */
function toTheKill(session) {
  give(session, { type: 'callNight' });
  const [enemy] = session.table.battle.enemies;
  enemy.health = 1;
  return () => give(session, act(knightOf(session), 'sword', enemy));
}

test('a day is saved every few seconds, with no word from the page', async () => {
  const device = newDevice();
  const session = begin(device.openTab());
  wait(session, ticksIn(9));
  const { table } = await resume(device.openTab());
  expect(table.battle.ticks).toBe(ticksIn(8));
  expect(table.isPaused).toBe(true);
});

test.each([0, 1, 2, 3, 4, 5])(
  'leaving %i ticks into the packing of a day’s save keeps the later state',
  async (ticks) => {
    const device = newDevice();
    const session = begin(device.openTab());
    wait(session, ticksIn(4) + ticks);
    session.suspend();
    const left = plain(session);
    expect(plain(await resume(device.openTab()))).toEqual(left);
    wait(session, 30);
    expect(plain(await resume(device.openTab()))).toEqual(left);
  },
);

test('a day’s save is of one moment, though the day goes on while it is packed', async () => {
  const device = newDevice();
  const session = begin(device.openTab());
  wait(session, ticksIn(4));
  const then = plain(session);
  give(session, move(knightOf(session), at(7, 3)));
  wait(session, 30);
  expect(plain(await resume(device.openTab()))).toEqual(then);
});

test('leaving saves the very tick, the view and the selection, and the address leads back', async () => {
  const device = newDevice();
  const tab = device.openTab();
  const session = begin(tab);
  give(session, move(knightOf(session), at(7, 3)));
  wait(session, 37);
  session.table.camera.turn(1);
  session.table.select(session.table.battle.workers);
  session.suspend();

  const back = await openMission(device.openTab(), tab.route);
  expect(plain(back)).toEqual(plain(session));
  expect(back.table.camera.view).toEqual(session.table.camera.view);
  expect(back.table.selection.things).toEqual(back.table.battle.workers);
});

test('each order at night is saved, and can still be undone afterwards', async () => {
  const device = newDevice();
  const session = begin(device.openTab());
  give(session, { type: 'callNight' });
  const before = plain(session);
  give(session, move(knightOf(session), at(5, 3)));

  const back = await resume(device.openTab());
  wait(back, 200);
  expect(knightOf(back)).toMatchObject({ x: 5, y: 3, spent: { move: true } });
  back.table.undo();
  expect(plain(back)).toEqual(before);
});

test('a stale tab does not overwrite a battle that has gone on, and says so', async () => {
  const device = newDevice();
  const staleTab = device.openTab();
  const stale = begin(staleTab);
  wait(stale, 10);
  stale.suspend();
  give(await resume(device.openTab()), { type: 'callNight' });

  stale.table.update({ isPaused: false });
  wait(stale, ticksIn(5));
  expect(staleTab.notices).toEqual(['battleElsewhere']);
  expect((await resume(device.openTab())).table.battle.phase).toBe('night');
});

test('a tab that only looks at a battle does not lock out the one that plays it', async () => {
  const device = newDevice();
  const tab = device.openTab();
  const playing = begin(tab);
  give(playing, { type: 'callNight' });
  playing.suspend();
  const looking = await resume(device.openTab());
  wait(looking, 100);
  looking.suspend();
  give(playing, move(knightOf(playing), at(5, 3)));
  expect(tab.notices).toEqual([]);
});

test('a new battle leaves an older one to be continued, and a restart drops its own', () => {
  const device = newDevice();
  const [first, second] = [begin(device.openTab()), begin(device.openTab())];
  wait(first, ticksIn(5));
  wait(second, ticksIn(9));
  const revisions = () => device.openTab().profile.save.value.battles.map((b) => b.revision);
  expect(revisions()).toEqual([2, 1]);
  second.abandon();
  second.suspend();
  expect(revisions()).toEqual([1]);
});

test('a win pays, earns its stars, opens the guide, and leaves nothing to continue', () => {
  const device = newDevice();
  const session = begin(device.openTab(), [shamblers(1)]);
  toTheKill(session)();
  if (session.table.battle.phase === 'night') give(session, END_TURN);
  session.suspend();

  const save = device.openTab().profile.save.value;
  expect(session.reward).toEqual({ gems: 509, stars: [true, true, true] });
  expect([save.battles, gemsInHand(save) - save.journal.gems]).toEqual([[], 509]);
  expect(save.journal.met).toEqual(expect.arrayContaining(['island:knight', 'island:shambler']));
});

test('a kill that is undone counts toward no goal', () => {
  const tab = newDevice().openTab();
  const session = begin(tab);
  const kill = toTheKill(session);
  const zombies = activeGoals(tab.profile.save.value.journal).find((g) => g.measure === 'zombies');
  for (let round = 0; round < 2; round++) {
    kill();
    session.table.undo();
  }
  kill();
  give(session, END_TURN);
  expect(tab.chronicle.countOf(zombies)).toBe(1);
});

test('a haul opens the fort with more, until its mission is won', () => {
  const tab = newDevice().openTab();
  const { wood } = begin(tab).table.battle.stock;
  const haul = { mission: 'first-light', wood: 99, stone: 0, survivor: 0 };
  tab.profile.update((save) => (save.haul = haul));
  const session = begin(tab, [shamblers(1)]);
  expect(session.table.battle.stock.wood).toBe(wood * 1.25);
  toTheKill(session)();
  if (session.table.battle.phase === 'night') give(session, END_TURN);
  expect(begin(tab).table.battle.stock.wood).toBe(wood);
});

test('the autopilot saves nothing', () => {
  const device = newDevice();
  const session = begin(device.openTab({ autopilot: true }));
  wait(session, ticksIn(5));
  session.suspend();
  expect(device.texts).toEqual({});
});

test('a lost battle goes back to its last morning, as often as need be', async () => {
  const tab = newDevice().openTab();
  const session = begin(tab, [shamblers(1), shamblers(1, 1, 1, 1)]);
  expect(session.keeper.dayToRetry).toBeUndefined();
  let morning;
  session.table.conductor.events.subscribe(({ type }) => {
    if (type === 'dawnBroke') morning = plain(session);
  });
  toTheKill(session)();
  if (session.table.battle.phase === 'night') give(session, END_TURN);

  let latest = session;
  for (let tries = 0; tries < 2; tries++) {
    give(latest, { type: 'callNight' });
    while (latest.table.battle.phase === 'night') give(latest, END_TURN);
    expect([latest.table.battle.phase, tab.profile.save.value.battles]).toEqual(['lost', []]);
    expect(latest.keeper.dayToRetry).toBe(2);
    latest = await openMission(tab, latest.keeper.reopenMorning());
    expect(plain(latest)).toEqual(morning);
  }
});
