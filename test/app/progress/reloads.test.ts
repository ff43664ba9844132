import { expect, test } from 'vitest';
import { setUpMission } from '../../../src/app/tactics/setUpMission';
import { openMission } from '../../../src/app/tactics/openMission';
import { TacticsSession } from '../../../src/app/tactics/TacticsSession';
import { createStream, nextFraction, nextInteger, pickOne } from '../../../src/systems/core/random';
import { keepHaul } from '../../../src/systems/progress/haul';
import { Autopilot } from '../../../src/systems/tactics/autopilot/Autopilot';
import { BALANCED } from '../../../src/systems/tactics/autopilot/style';
import { isOver } from '../../../src/systems/tactics/battle';
import { END_TURN, missionOn } from '../../systems/tactics/boards';
import { randomCommand } from '../../systems/tactics/randomPlay';
import { newDevice } from '../device';

const ISLAND = `
  T . . . . . . . . .
  . K . p . k . c . L
  . . . . . . . . . .
  T . p . . . . . . R`;
const RUNS = Number(process.env.PROPERTY_RUNS ?? 8);
const STEPS = 70;

function beginMission(tab, random) {
  const wave = (most) =>
    Array.from({ length: nextInteger(random, 1, most) }, () => ({
      kind: pickOne(random, ['shambler', 'shambler', 'sprinter', 'bloater', 'brute']),
      landing: 0,
      round: nextInteger(random, 1, 2),
    }));
  const mission = missionOn(ISLAND, {
    region: 'meadow',
    landings: [{ name: 'Cove', x: 9, y: 1 }],
    waves: [wave(2), wave(6)],
  });
  tab.profile.update((save) =>
    keepHaul(save, { mission: 'first-light', wood: 9, stone: 0, survivor: 0 }),
  );
  return new TacticsSession(
    tab,
    setUpMission('first-light', mission, 'normal', tab.profile.save.value),
  );
}

const beginSkirmish = (tab) => openMission(tab, { mode: 'tactics', seed: 'reload', size: 'small' });

/** All that the player can see or is offered, but for the view. */
function standingOf({ parts, autosave, tutorial, reward, setup, context, canUndoLoss }) {
  const { journal, tactics, skirmish, hauls } = context.profile.save.value;
  const whole = (battle) => JSON.parse(JSON.stringify({ ...battle, board: 0 }));
  return {
    battle: whole(parts.battle),
    undoPoints: parts.controller.history.undoPoints.map(({ ticks }) => ticks),
    // Which tips come up depends on what the camera has rested on.
    save: { journal, tactics: { ...tactics, taught: undefined }, skirmish, hauls },
    offers: [autosave.dayToRetry, canUndoLoss, autosave.holdsProgress, setup.bestToBeat],
    result: [reward, context.progressTracker.lately.map(({ id }) => id)],
    skills: parts.battle.phase === 'won' ? undefined : tutorial?.skills,
    notices: context.notices,
  };
}

/** Plays a seeded game, and gives how it stood after every step. */
async function play(seed, begin, { reloads, steps = STEPS }) {
  const random = createStream(seed, 'reloads');
  const device = newDevice();
  let tab = device.openTab();
  let session = await begin(tab, random);

  async function goTo(route) {
    session.suspend();
    tab.progressTracker.flush();
    const { taught } = tab.profile.save.value.tactics;
    tab = Object.assign(device.openTab(), { route: route ?? tab.route });
    session = await openMission(tab, tab.route);
    expect(tab.profile.save.value.tactics.taught).toEqual(taught);
  }
  const reload = () => (reloads ? goTo() : undefined);
  const isBusy = () => !session.parts.controller.takesOrders && !isOver(session.parts.battle);
  function run(ticks, goesOn) {
    session.parts.gameSpeed.setPaused(false);
    for (let tick = 0; tick < ticks && goesOn(); tick++) session.tick();
  }

  async function takeStep() {
    const { parts } = session;
    const { battle, controller } = parts;
    const roll = nextFraction(random);
    session.tutorial?.tick();
    if (session.canUndoLoss) return roll < 0.5 ? session.undoLoss() : session.acceptLoss();
    if (battle.phase === 'lost' && session.autosave.dayToRetry)
      return goTo(session.autosave.reopenMorning());
    if (isOver(battle)) return undefined;
    if (battle.phase === 'day') {
      controller.give([roll < 0.2 ? { type: 'callNight' } : randomCommand(battle, random)]);
      return run(nextInteger(random, 1, 300), () => parts.battle.phase === 'day');
    }
    if (roll < 0.1) return parts.turns.undo();
    if (roll < 0.3) return controller.give([END_TURN]);
    if (roll < 0.55) return controller.give([randomCommand(battle, random)]);
    return controller.give(new Autopilot(BALANCED).decide(battle));
  }

  const standings = [];
  for (let step = 0; step < steps; step++) {
    await takeStep();
    // One reload falls in the middle of whatever the step set going.
    run(nextInteger(random, 0, 90), isBusy);
    await reload();
    run(Infinity, isBusy);
    await reload();
    const { journal } = tab.profile.save.value;
    const standing = standingOf(session);
    // What is still in memory counts as the journal's, without the write that a reload would make.
    standings.push({ ...standing, save: { ...standing.save, journal: journal.goalsDone } });
    if (isOver(session.parts.battle) && !session.autosave.holdsProgress) break;
  }
  session.suspend();
  tab.progressTracker.flush();
  return [...standings, standingOf(session)];
}

async function expectNoChange(seed, begin, steps) {
  const straight = await play(seed, begin, { reloads: false, steps });
  const reloaded = await play(seed, begin, { reloads: true, steps });
  straight.forEach((standing, step) => expect(reloaded[step], `step ${step}`).toEqual(standing));
  return straight;
}

test('a mission with a reload after every step goes as it does with none', async () => {
  const seen = new Set();
  for (let seed = 0; seed < RUNS; seed++) {
    for (const { battle, offers } of await expectNoChange(String(seed), beginMission))
      seen.add(battle.phase === 'lost' && offers[0] ? 'lost, with a morning' : battle.phase);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['won', 'lost, with a morning']));
}, 120_000);

test('so does a skirmish, with its pay and its best to beat', async () => {
  const { offers, result } = (await expectNoChange('1', beginSkirmish, 45)).at(-1);
  expect([offers.at(-1), result[0].gems > 0]).toEqual([0, true]);
}, 120_000);
