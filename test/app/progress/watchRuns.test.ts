import { expect, test } from 'vitest';
import { watchRuns } from '../../../src/app/progress/watchRuns';
import { USUAL_KEYS } from '../../../src/app/controls/actions';
import { RunnerSession } from '../../../src/app/runner/RunnerSession';
import { createAutopilot, steer } from '../../../src/systems/runner/fairness/autopilot';
import { newDevice } from '../device';

test('two runs add up in the journal, and a goal is told of as it is reached', () => {
  const device = newDevice();
  const tab = device.openTab();
  const session = new RunnerSession(tab, { mode: 'runner', seed: 'daily-2026-01-01' });
  watchRuns(session, tab.chronicle);
  const doneAt = {};
  tab.chronicle.goalsDone.subscribe(({ id }) => (doneAt[id] = session.attempt.run.distance));

  const doneInEach = [];
  const runs = [400, 100].map((metres) => {
    const { run } = session.attempt;
    const pilot = createAutopilot('hands');
    while (!run.ending) {
      for (const command of run.distance < metres ? steer(pilot, run) : [])
        session.onKey({ code: USUAL_KEYS.runner[command][0], repeat: false });
      session.tick();
    }
    doneInEach.push(tab.chronicle.lately.map(({ id }) => id));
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
