// A refactoring leaves these hashes alone. When a rule is meant to change, renew them with
// `npm run test:unit -- recordedGames -u`. The endless runs are of version 1, so theirs never
// change. A road to a fort is never shared, and is always of the current version.
import { expect, test } from 'vitest';
import { createStream, nextFraction, nextInteger, pickOne } from '../src/systems/core/random';
import { ticksIn } from '../src/systems/core/time';
import { createAutopilot, steer } from '../src/systems/runner/fairness/autopilot';
import { createRun } from '../src/systems/runner/run';
import { stepRun } from '../src/systems/runner/stepRun';
import { execute } from '../src/systems/tactics/commands/execute';
import { AIMS } from '../src/systems/tactics/mission';
import { playOut, tickBattle } from '../src/systems/tactics/tick';
import { CONTENT_VERSION } from '../src/systems/catalog/version';
import { Transcript } from '../tools/sim/Transcript';
import { BOSSES, randomBattle, randomCommand } from './systems/tactics/randomPlay';

test('battles played by random orders, with armour and upgrades', () => {
  const hashes = Array.from({ length: 30 }, (_, seed) => {
    const random = createStream(String(seed), 'recorded battle');
    const battle = randomBattle(random, AIMS[seed % AIMS.length], BOSSES[seed % BOSSES.length]);
    const transcript = new Transcript();
    while (battle.phase === 'day' || battle.phase === 'night') {
      const events = [];
      const isDusk = battle.phase === 'day' && nextFraction(random) < 0.02;
      execute(battle, isDusk ? { type: 'callNight' } : randomCommand(battle, random), events);
      for (let tick = battle.phase === 'day' ? 20 : 1; tick > 0; tick--) tickBattle(battle, events);
      playOut(battle, events);
      transcript.addBattleEvents(battle, events);
    }
    return `${battle.phase} on night ${battle.day}, ${transcript.hash}`;
  });
  expect(hashes).toMatchSnapshot();
});

test('runs by each runner, with upgrades and stray inputs', () => {
  const hashes = Array.from({ length: 18 }, (_, seed) => {
    const random = createStream(String(seed), 'recorded run');
    const upgrades = Object.fromEntries(
      ['magnetTime', 'shieldTime', 'doubleTime', 'flair', 'headStart'].map((name) => [
        name,
        nextInteger(random, 0, 3),
      ]),
    );
    const runner = ['knight', 'ranger', 'warden'][seed % 3];
    const road = seed % 6 === 5 ? { region: 'canyon', start: 280, hasLessons: false } : null;
    const run = createRun(String(seed), { runner, upgrades }, road, road ? CONTENT_VERSION : 1);
    const pilot = createAutopilot(run.seed);
    const transcript = new Transcript();
    while (!run.ending && run.arrivedAt === null && run.tick < ticksIn(120)) {
      const stray =
        nextFraction(random) < 0.01
          ? [pickOne(random, ['strike', 'strike', 'strike', 'slide', 'left'])]
          : [];
      const isSloppy = run.tick > ticksIn(6 * seed);
      transcript.addRunEvents(
        run,
        stepRun(run, [...steer(pilot, run), ...(isSloppy ? stray : [])]),
      );
    }
    return `${Math.floor(run.distance)} m, ${transcript.hash}`;
  });
  expect(hashes).toMatchSnapshot();
});
