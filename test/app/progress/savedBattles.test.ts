import { expect, test } from 'vitest';
import { routeBackTo } from '../../../src/app/route';
import { openMission } from '../../../src/app/tactics/openMission';
import { setUpMission } from '../../../src/app/tactics/setUpMission';
import { TacticsSession } from '../../../src/app/tactics/TacticsSession';
import { ticksIn } from '../../../src/systems/core/time';
import { activeGoals } from '../../../src/systems/progress/goals';
import { keepHaul } from '../../../src/systems/progress/haul';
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
  const setup = setUpMission('first-light', mission, 'normal', tab.profile.save.value);
  return new TacticsSession(tab, setup);
}

const resume = (tab) => openMission(tab, routeBackTo(tab.profile.save.value.battles[0]));

function wait(session, ticks) {
  for (let tick = 0; tick < ticks; tick++) session.tick();
}

function give(session, ...commands) {
  const { controller } = session.parts;
  expect(controller.give(commands)).toBe(true);
  do session.tick();
  while (!controller.takesOrders && controller.battle.phase === 'night');
}

async function reload(device, session) {
  session.suspend();
  session.context.progressTracker.flush();
  const { route } = session.context;
  return openMission(Object.assign(device.openTab(), { route }), route);
}

const knightOf = (session) => session.parts.battle.heroes[0];
const plain = (session) => JSON.parse(JSON.stringify(session.parts.battle));

/** Leaves the first shambler beside the knight, one blow from death. */
function toTheKill(session) {
  give(session, { type: 'callNight' });
  const [enemy] = session.parts.battle.enemies;
  enemy.health = 1;
  return () => give(session, act(knightOf(session), 'sword', enemy));
}

function win(session) {
  toTheKill(session)();
  if (session.parts.battle.phase === 'night') give(session, END_TURN);
}

const BLOATER = [[{ kind: 'bloater', landing: 0, round: 1 }, ...shamblers(3)]];

/** With 1 health, the knight bursts a bloater beside him, halfway through an order. */
function loseByAnOrder(session) {
  give(session, { type: 'callNight' });
  const knight = Object.assign(knightOf(session), { x: 6, y: 2, health: 1 });
  const bloater = Object.assign(session.parts.battle.enemies[0], { x: 7, y: 2, health: 1 });
  const before = plain(session);
  give(session, act(knight, 'sword', bloater), move(knight, at(4, 3)));
  expect(session.parts.battle.phase).toBe('lost');
  return before;
}

test('a day is saved every few seconds, with no word from the page', async () => {
  const device = newDevice();
  const session = begin(device.openTab());
  session.tutorial.dismiss();
  wait(session, ticksIn(9));
  const { parts } = await resume(device.openTab());
  expect(parts.battle.ticks).toBe(ticksIn(8));
  expect(parts.gameSpeed.isPaused).toBe(true);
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
  session.parts.camera.turn(1);
  session.parts.selector.select(session.parts.battle.workers);
  session.suspend();

  const back = await openMission(device.openTab(), tab.route);
  expect(plain(back)).toEqual(plain(session));
  expect(back.parts.camera.view).toEqual(session.parts.camera.view);
  expect(back.parts.selection.things).toEqual(back.parts.battle.workers);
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
  back.parts.turns.undo();
  expect(plain(back)).toEqual(before);
});

test('a stale tab does not overwrite a battle that has gone on, and says so', async () => {
  const device = newDevice();
  const staleTab = device.openTab();
  const stale = begin(staleTab);
  wait(stale, 10);
  stale.suspend();
  give(await resume(device.openTab()), { type: 'callNight' });

  stale.parts.gameSpeed.setPaused(false);
  wait(stale, ticksIn(5));
  expect(staleTab.notices).toEqual(['battleElsewhere']);
  expect((await resume(device.openTab())).parts.battle.phase).toBe('night');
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
  for (const session of [first, second]) give(session, move(knightOf(session), at(7, 3)));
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
  if (session.parts.battle.phase === 'night') give(session, END_TURN);
  session.suspend();

  const save = device.openTab().profile.save.value;
  expect(session.reward).toEqual({ gems: 559, stars: [true, true, true] });
  expect([save.battles, gemsInHand(save) - save.journal.gems]).toEqual([[], 559]);
  expect(save.journal.met).toEqual(expect.arrayContaining(['island:knight', 'island:shambler']));
});

test('a kill that is undone counts toward no goal', () => {
  const tab = newDevice().openTab();
  const session = begin(tab);
  const kill = toTheKill(session);
  const zombies = activeGoals(tab.profile.save.value.journal).find((g) => g.measure === 'zombies');
  for (let round = 0; round < 2; round++) {
    kill();
    session.parts.turns.undo();
  }
  kill();
  give(session, END_TURN);
  expect(tab.progressTracker.countOf(zombies)).toBe(1);
});

test('a haul opens the fort with more, until its mission is won', () => {
  const tab = newDevice().openTab();
  const { wood } = begin(tab).parts.battle.stock;
  const haul = { mission: 'first-light', wood: 99, stone: 0, survivor: 0 };
  tab.profile.update((save) => keepHaul(save, haul));
  const session = begin(tab, [shamblers(1)]);
  expect(session.parts.battle.stock.wood).toBe(wood * 1.25);
  toTheKill(session)();
  if (session.parts.battle.phase === 'night') give(session, END_TURN);
  expect(begin(tab).parts.battle.stock.wood).toBe(wood);
});

test('a win uses up no haul but the one that it began with, and drops no other try', async () => {
  const device = newDevice();
  const tab = device.openTab();
  const bring = (mission, wood) =>
    tab.profile.update((save) => keepHaul(save, { mission, wood, stone: 0, survivor: 0 }));
  const hauls = () => device.openTab().profile.save.value.hauls.map(({ wood }) => wood);
  const start = async () => {
    const session = begin(device.openTab(), [shamblers(1)]);
    give(session, { type: 'split', stonePercent: 50 });
    return reload(device, session);
  };
  const without = await start();
  bring('first-light', 1);
  const withPoor = await start();
  bring('first-light', 2);
  const withGood = await start();
  bring('kings-mire', 3);
  for (const session of [without, withPoor]) {
    win(session);
    expect([session.parts.battle.phase, hauls()]).toEqual(['won', [2, 3]]);
  }
  expect(device.openTab().profile.save.value.battles).toHaveLength(1);
  win(withGood);
  expect(hauls()).toEqual([3]);
});

test('looking at other battles never pushes out one that was played', () => {
  const device = newDevice();
  const played = begin(device.openTab());
  give(played, move(knightOf(played), at(7, 3)));
  played.suspend();
  const looks = Array.from({ length: 8 }, () => begin(device.openTab()));
  for (const look of looks) {
    wait(look, 30);
    look.suspend();
  }
  const { battles } = device.openTab().profile.save.value;
  expect(battles).toMatchObject([{ id: played.context.route.resume }, { isGlance: true }]);
  expect([played, looks[0]].map(({ autosave }) => autosave.holdsProgress)).toEqual([true, false]);

  // Its glance has been pushed out, and its tab may still play on.
  give(looks[0], { type: 'callNight' });
  expect(looks[0].context.notices).toEqual([]);
  expect(device.openTab().profile.save.value.battles).toHaveLength(2);
});

test('an order that loses can be undone, even after a reload, and nothing is recorded', async () => {
  const device = newDevice();
  const session = begin(device.openTab(), BLOATER);
  const before = loseByAnOrder(session);
  const back = await reload(device, session);
  const { journal, battles, finished } = back.context.profile.save.value;
  expect([back.showsResult, back.canUndoLoss]).toEqual([true, true]);
  expect([journal.deeds.zombies, battles.length, finished]).toEqual([undefined, 1, []]);

  expect(back.onKey({ code: 'KeyZ' })).toBe(true);
  expect([plain(back), back.showsResult]).toEqual([before, false]);
  expect(back.parts.selection.hero).toBe(knightOf(back));
  expect(plain(await reload(device, back))).toEqual(before);
});

test('a loss that is accepted counts its turn’s deeds, and is final', async () => {
  const device = newDevice();
  const session = begin(device.openTab(), BLOATER);
  loseByAnOrder(session);
  const asked = await reload(device, session);
  asked.acceptLoss();
  const back = await reload(device, asked);
  const { journal, battles } = back.context.profile.save.value;
  expect([back.parts.battle.defeat, back.showsResult]).toEqual(['heroes', true]);
  expect([back.canUndoLoss, journal.deeds.zombies, battles]).toEqual([false, 1, []]);
});

test('a reload on the victory sheet shows it again, and pays no more', async () => {
  const device = newDevice();
  const session = begin(device.openTab(), [shamblers(1)]);
  win(session);
  const gems = gemsInHand(session.context.profile.save.value);
  const back = await reload(device, session);
  wait(back, 100);
  expect([back.parts.battle.phase, back.reward]).toEqual(['won', session.reward]);
  expect(gemsInHand(back.context.profile.save.value)).toBe(gems);
});

test.each([
  ['wins it', [shamblers(1)]],
  ['sees its dawn', [shamblers(1), shamblers(1)]],
])('when a second tab %s too, that counts for nothing', async (_, waves) => {
  const device = newDevice();
  const first = begin(device.openTab(), waves);
  toTheKill(first);
  give(first, move(knightOf(first), at(5, 3)));
  first.parts.turns.undo();
  const second = await reload(device, first);
  const kill = (session) =>
    give(session, act(knightOf(session), 'sword', session.parts.battle.enemies[0]));
  kill(first);
  first.context.progressTracker.flush();
  const { journal, tactics } = device.openTab().profile.save.value;
  expect(journal.deeds.nights).toBe(1);

  second.context.profile.catchUp();
  kill(second);
  second.context.progressTracker.flush();
  expect(second.parts.battle.phase).toBe(first.parts.battle.phase);
  expect(device.openTab().profile.save.value).toMatchObject({ journal, tactics });
  expect([second.reward, second.context.notices]).toEqual([{ gems: 0 }, ['battleElsewhere']]);
});

test('a battle that could not be read back leaves its last save, says so once, and still pays', async () => {
  const device = newDevice();
  const session = begin(device.openTab(), [shamblers(1)]);
  toTheKill(session);
  knightOf(session).mood = 'unheard of';
  give(session, move(knightOf(session), at(5, 3)));
  expect(knightOf(await resume(device.openTab())).y).toBe(1);
  session.parts.turns.undo();
  give(session, act(knightOf(session), 'sword', session.parts.battle.enemies[0]));
  expect([session.context.notices, session.reward.gems]).toEqual([['battleNotStored'], 559]);
  expect(device.openTab().profile.save.value.battles).toEqual([]);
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
  expect(session.autosave.dayToRetry).toBeUndefined();
  let morning;
  session.parts.controller.events.subscribe(({ type }) => {
    if (type === 'dawnBroke') morning = plain(session);
  });
  toTheKill(session)();
  if (session.parts.battle.phase === 'night') give(session, END_TURN);

  let latest = session;
  for (let tries = 0; tries < 2; tries++) {
    give(latest, { type: 'callNight' });
    while (latest.parts.battle.phase === 'night') give(latest, END_TURN);
    expect(tab.profile.save.value.battles).toMatchObject([{ isLost: true }]);
    expect(latest.canUndoLoss).toBe(false);
    expect(latest.autosave.dayToRetry).toBe(2);
    latest = await openMission(tab, latest.autosave.reopenMorning());
    expect(plain(latest)).toEqual(morning);
  }
});
