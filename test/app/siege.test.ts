import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readRoute, writeQuery } from '../../src/app/route';
import { RunnerSession } from '../../src/app/runner/RunnerSession';
import { dailySeed } from '../../src/app/runner/seeds';
import { openSiege } from '../../src/app/siege/openSiege';
import { routeOfSiege } from '../../src/app/siege/SiegeLink';
import { squeeze } from '../../src/systems/core/squeeze';
import { runToEnd } from '../../src/systems/core/steps';
import { siegeScore } from '../../src/systems/expedition/siege';
import { checkSiege, siegeRecordOf } from '../../src/systems/expedition/siegeReplay';
import { readMapText, writeMapText } from '../../src/systems/maps/own/mapLink';
import { packMission } from '../../src/systems/maps/own/packedMission';
import { createSave } from '../../src/systems/progress/save';
import { siegeTryOf, stampRun } from '../../src/systems/progress/stamps';
import { leadingChallenges, writeChallenge } from '../../src/systems/runner/sharing/challenge';
import { checkRun } from '../../src/systems/runner/sharing/checkRun';
import { createGhost, hasRunOut, stepGhost } from '../../src/systems/runner/sharing/ghost';
import { encodeInputs, MOST_RECORDED_INPUTS } from '../../src/systems/runner/sharing/recording';
import { isOver } from '../../src/systems/tactics/battle';
import { isWeapon } from '../../src/systems/tactics/content/buildings';
import { ladderQuery } from '../../tools/drive/ventureSaves';
import { replayLink } from '../../tools/replay/replayLink';
import { loadMission } from '../../tools/sim/tacticsBots';
import RELEASED from '../fixtures/a14e82f/expected.json';
import { newDevice } from './device';

const FROZEN = readFileSync('test/fixtures/siege-link.txt', 'utf8');
const SEED = readRoute(FROZEN).seed;
const [RECORD] = leadingChallenges(SEED, readRoute(FROZEN).challenge);
const linkWith = (changes) =>
  writeQuery(routeOfSiege({ seed: SEED, version: 2 }, writeChallenge({ ...RECORD, ...changes })));

function lose({ parts: { controller } }) {
  while (!isOver(controller.battle)) {
    if (controller.takesOrders)
      controller.give([{ type: controller.battle.phase === 'day' ? 'callNight' : 'endTurn' }]);
    controller.advance();
  }
}

const open = async (device, query = `?mode=siege&v=2&seed=${SEED}`) =>
  (await openSiege(device.openTab(), readRoute(query))).session;

describe('a siege’s link', () => {
  // If a change of the rules breaks this, raise `SIEGE_RULES` and freeze a new link.
  test('from these rules replays to its score', () => {
    expect(replayLink(`https://example.test/play/${FROZEN}`)).toMatchObject({
      mode: 'siege',
      verified: true,
      score: RECORD.points,
    });
    expect(FROZEN.length).toBeLessThan(4000);
  });

  test('replays a day in which buildings were saved up for', async () => {
    const session = await open(newDevice());
    const { buildMode, savingUp, prompts } = session.parts;
    prompts.asksUnbidden = false;
    let waits = 0;
    for (let bought = 0; bought < 3; bought++) {
      buildMode.holdGhost(session.parts.battle.buildable.find(isWeapon));
      buildMode.confirmSite(false);
      waits += Number(savingUp.isUnderWay);
      while (savingUp.isUnderWay) session.tick();
    }
    lose(session);
    const { battle } = session.parts;
    const check = runToEnd(checkSiege(2, siegeRecordOf(SEED, battle)));
    expect(waits).toBeGreaterThan(0);
    expect(check.battle).toMatchObject({ stock: battle.stock, buildings: battle.buildings });
    expect(check.score).toBe(siegeScore(battle));
  });

  test.each([
    [
      'claims more',
      { points: 987_654 },
      { verdict: 'wrong', claimed: 987_654, score: RECORD.points },
    ],
    ['is from other rules', { rules: 99 }, { verdict: 'otherRules', score: null }],
    ['has no orders', { inputs: 'AAAA' }, { verdict: 'illegal' }],
    ['unpacks to a flood', { inputs: squeeze('e'.repeat(5e6)) }, { verdict: 'illegal' }],
  ])('that %s is not believed', (_, changes, answer) => {
    expect(replayLink(linkWith(changes))).toMatchObject({ verified: false, ...answer });
  });

  test('with another siege’s orders is against the rules', () => {
    const other = { ...RECORD, seed: 'other' };
    expect(
      replayLink(writeQuery(routeOfSiege({ seed: 'other', version: 2 }, writeChallenge(other))))
        .verdict,
    ).toBe('illegal');
  });

  test.each([
    [FROZEN.slice(0, 400), /cut short/],
    [`?mode=siege&challenge=${'1'.repeat(20_000)}&seed=a`, /over 16000 characters/],
    ['?mode=siege&seed=a', /no challenge/],
  ])('that cannot be read says why (%#)', (link, cause) => {
    expect(() => replayLink(link)).toThrow(cause);
  });

  test('holds only the orders that survived undo', async () => {
    const session = await open(newDevice());
    const { controller } = session.parts;
    controller.give([{ type: 'callNight' }]);
    while (!controller.takesOrders) controller.advance();
    const { orders } = controller.battle.chronicle;
    const [hero] = controller.battle.heroes;
    controller.give([{ type: 'stance', hero: hero.id, drawn: !hero.drawn }]);
    controller.finishOrder();
    controller.undo();
    expect(controller.battle.chronicle.orders).toBe(orders);
    lose(session);
    expect(runToEnd(checkSiege(2, siegeRecordOf(SEED, controller.battle))).verdict).toBe('right');
  });
});

describe('a run’s link', () => {
  const [{ query, points }] = RELEASED.links;
  const route = readRoute(query);
  const [record] = leadingChallenges(route.seed, route.challenge);

  test('from version 1 is checked, and a rewritten score is caught', () => {
    expect(replayLink(query)).toMatchObject({ mode: 'runner', score: points, verified: true });
    const forged = writeQuery({
      ...route,
      challenge: writeChallenge({ ...record, points: 987_654 }),
    });
    expect(replayLink(forged)).toMatchObject({ score: points, claimed: 987_654, verified: false });
  });

  test('carries the sender and the two best friends', async () => {
    const session = new RunnerSession(
      newDevice().openTab({ probe: true }),
      readRoute(`?${ladderQuery()}`),
    );
    await session.ladder.checked;
    expect(session.attempt.ghosts).toHaveLength(3);
    while (!session.attempt.run.ending) session.tick();
    const sent = replayLink(session.challengeQuery('Zoë &=.'));
    expect([sent, ...sent.others].map(({ name, verified }) => [name, verified])).toEqual([
      ['Zoë &=.', true],
      ['A', true],
      ['B', true],
    ]);
  });

  test('has a ghost that runs out, and does not die, where a full recording stops', () => {
    const inputs = Array.from({ length: MOST_RECORDED_INPUTS }, (_, at) => ({
      tick: at >> 8,
      command: 'strike',
    }));
    const long = { ...record, kit: undefined, inputs: encodeInputs(inputs), points: 987_654 };
    const ghost = createGhost(long);
    for (let tick = 0; tick < 20_000; tick++) stepGhost(ghost);
    expect([hasRunOut(ghost), ghost.run.ending]).toEqual([true, null]);
    expect(runToEnd(checkRun(long)).verdict).toBe('tooLong');
  });
});

describe('the first try', () => {
  const tryOf = (device) => siegeTryOf(device.openTab().profile.save.peek().daily, SEED);

  test('is gone back to after a reload, and is the only one that counts', async () => {
    const device = newDevice();
    const first = await open(device);
    first.parts.controller.give([{ type: 'callNight' }]);
    first.suspend();
    const again = await open(device);
    expect([again.parts.battle.phase, again.setup.siege.isPractice]).toEqual(['night', false]);
    lose(again);
    const { result } = tryOf(device);
    expect(result).toEqual({ isWon: false, score: siegeScore(again.parts.battle) });
    expect((await open(device)).setup.siege.isPractice).toBe(true);
  });

  test('is practice after a film', async () => {
    const device = newDevice();
    await open(device, `${FROZEN.trim()}&show=film`);
    lose(await open(device));
    expect(tryOf(device).result).toBeUndefined();
  });
});

test('stamps are kept by their day, whatever the clock says in between', () => {
  const { daily } = createSave();
  const seeds = ['2026-03-01T23:30-08:00', '2040-01-01T00:00Z', '2026-03-02T09:00+01:00'].map(
    (time) => dailySeed(new Date(time)),
  );
  for (const seed of seeds) stampRun(daily, seed);
  expect(daily.runs).toEqual(['daily-2040-01-01', 'daily-2026-03-02']);
});

test('a map goes through a link whole, and a cut one is refused', async () => {
  const mission = await loadMission('first-light');
  const text = writeMapText(mission);
  expect(packMission(readMapText(text))).toEqual(packMission(mission));
  expect(readMapText(text.slice(0, -9))).toBeUndefined();
});
