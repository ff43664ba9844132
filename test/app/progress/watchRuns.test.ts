import { expect, test } from 'vitest';
import { watchRuns } from '../../../src/app/progress/watchRuns';
import { USUAL_KEYS } from '../../../src/app/controls/actions';
import { RunnerSession } from '../../../src/app/runner/RunnerSession';
import { createAutopilot, steer } from '../../../src/systems/runner/fairness/autopilot';
import { farthestRun } from '../../../src/systems/progress/standings';
import { newDevice } from '../device';

test('two runs add up in the journal, and a goal is told of as it is reached', () => {
  const device = newDevice();
  const tab = device.openTab({ probe: true });
  const session = new RunnerSession(tab, { mode: 'runner', seed: 'daily-2026-01-01' });
  watchRuns(session, tab.progressTracker);
  const doneAt = {};
  tab.progressTracker.goalsDone.subscribe(({ id }) => (doneAt[id] = session.attempt.run.distance));

  const doneInEach = [];
  const runs = [400, 100].map((metres) => {
    const { run } = session.attempt;
    const pilot = createAutopilot('hands');
    while (!run.ending) {
      for (const command of run.distance < metres ? steer(pilot, run) : [])
        session.onKey({ code: USUAL_KEYS.runner[command][0], repeat: false });
      session.tick();
    }
    doneInEach.push(tab.progressTracker.lately.map(({ id }) => id));
    session.runAgain();
    return run;
  });

  const { deeds, met } = device.openTab().profile.save.value.journal;
  const [long, short] = runs.map(({ distance }) => Math.floor(distance));
  expect(deeds).toMatchObject({ runs: 2, dailyRuns: 2, farthest: long, metres: long + short });
  expect(deeds.gems).toBe(runs[0].score.gems + runs[1].score.gems);
  expect(doneAt['farthest-250']).toBeGreaterThanOrEqual(250);
  expect(doneAt['farthest-250']).toBeLessThan(280);
  expect(doneInEach[0]).toContain('farthest-250');
  expect(doneInEach.flat()).toEqual(Object.keys(doneAt));
  expect(met).toContain('hazard:stakes');
  expect(met).not.toContain('hazard:thorns');
});

function watched(route) {
  const tab = newDevice().openTab({ probe: true });
  const session = new RunnerSession(tab, { mode: 'runner', ...route });
  watchRuns(session, tab.progressTracker);
  const runFor = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) session.tick();
    session.suspend();
    tab.progressTracker.flush();
    return tab.profile.save.value;
  };
  return { session, runFor };
}

test('a run that is left counts as one, with all its metres, whatever is practised in it', () => {
  const { session, runFor } = watched({ seed: 'a' });
  runFor(70);
  session.takeLessons();
  runFor(400);
  session.endPractice();
  session.resume();
  const { journal, runner } = runFor(70);
  const metres = Math.floor(runner.bestDistance);
  expect(metres).toBe(Math.floor(session.mainAttempt.run.distance));
  expect(journal.deeds).toMatchObject({ runs: 1, metres, farthestClean: metres });
});

test('the farthest run is never less than the farthest with no stumble', () => {
  const save = watched({ road: 'first-light' }).runFor(150);
  expect(save.runner.bestDistance).toBe(0);
  expect(save.journal.deeds.farthestClean).toBeGreaterThan(15);
  expect(farthestRun(save)).toBe(save.journal.deeds.farthestClean);
});
