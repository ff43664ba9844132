import { describe, expect, it } from 'vitest';
import { REGIONS } from '../../../src/systems/catalog/regions';
import { MISSION_IDS } from '../../../src/systems/maps/missions';
import { roadTo } from '../../../src/systems/progress/roads';
import { CARGO_KINDS, FULL_LOAD, isCargo } from '../../../src/systems/runner/content/cargo';
import { PLAIN_KIT } from '../../../src/systems/runner/content/kit';
import { createAutopilot, steer } from '../../../src/systems/runner/fairness/autopilot';
import { baseSpeedAt } from '../../../src/systems/runner/pace';
import { createRun, isRunOver } from '../../../src/systems/runner/run';
import { stepRun } from '../../../src/systems/runner/stepRun';
import { finishLineOf, shareOfRoad } from '../../../src/systems/runner/track/finish';

function travel(mission, hasLessons = false) {
  const { seed, road } = roadTo(mission, hasLessons);
  const run = createRun(seed, PLAIN_KIT, road);
  const pilot = createAutopilot(seed);
  const [events, segments, shares] = [[], new Set(), []];
  while (!isRunOver(run) && run.tick < 6000) {
    events.push(...stepRun(run, steer(pilot, run)));
    segments.add(run.track.current);
    shares.push(shareOfRoad(run.track, run.distance));
  }
  const ofType = (...types) => events.filter(({ type }) => types.includes(type));
  return { run, pilot, ofType, segments: [...segments], shares };
}

describe('the road to a fort', () => {
  it.each(MISSION_IDS)(
    '%s: a minute in its region, with no stumble, and a full load of its fork’s prize',
    (mission) => {
      const { run, pilot, ofType, segments } = travel(mission);
      expect(ofType('stumble', 'shielded', 'ended')).toEqual([]);
      expect(pilot.unsolved).toBe(0);
      expect(ofType('finish')).toEqual([{ type: 'finish', cargo: run.cargo }]);
      expect(run.arrivedAt / 60).toBeGreaterThan(50);
      expect(run.arrivedAt / 60).toBeLessThan(65);
      const region = REGIONS[Math.floor(MISSION_IDS.indexOf(mission) / 3)];
      expect(new Set(segments.map((segment) => segment.region))).toEqual(new Set([region]));
      const laid = segments.flatMap(({ pickups }) => pickups.map(({ kind }) => kind));
      expect(CARGO_KINDS.map((kind) => laid.filter((other) => other === kind).length)).toEqual([
        9, 6, 1,
      ]);
      const [{ way }] = ofType('prize');
      for (const kind of CARGO_KINDS) {
        const prize = way.prize.cargo[kind] ?? 0;
        expect(run.cargo[kind] >= FULL_LOAD[kind], kind).toBe(prize > 0);
        const found = ofType('cargo').filter((event) => event.kind === kind);
        expect(found).toHaveLength(run.cargo[kind] - prize);
      }
    },
  );

  it('starts faster for each mission', () => {
    const speeds = MISSION_IDS.map((id) => baseSpeedAt(roadTo(id, false).road.start));
    speeds.slice(1).forEach((speed, index) => expect(speed).toBeGreaterThan(speeds[index]));
  });

  it('can open with the lessons, and still be finished', () => {
    const { segments, ofType } = travel(MISSION_IDS.at(-1), true);
    expect(segments[0].shape).toBe('lessons');
    expect(ofType('stumble', 'shielded', 'ended', 'finish')).toMatchObject([{ type: 'finish' }]);
  });

  it('fills its progress bar steadily, to the finish line', () => {
    const { shares } = travel(MISSION_IDS[0]);
    const steps = shares.map((share, tick) => share - (shares[tick - 1] ?? 0));
    expect(Math.min(...steps)).toBeGreaterThan(0);
    expect(Math.max(...steps)).toBeLessThan(0.001);
    expect(shares.at(-1)).toBe(1);
  });

  it('brings the hero to a stand inside the gate, whatever is pressed', () => {
    const { run } = travel(MISSION_IDS[0]);
    const score = structuredClone(run.score);
    for (let tick = 0; tick < 60; tick++) stepRun(run, ['left', 'jump']);
    const { distance } = run;
    expect(stepRun(run)).toEqual([]);
    expect(run).toMatchObject({ distance, score, body: { x: 0, height: 0 } });
    expect(distance).toBeGreaterThan(finishLineOf(run.track) + 4);
  });

  it('is the only place with cargo', () => {
    const { current, next } = createRun('road-1').track;
    expect([...current.pickups, ...next.pickups].filter(({ kind }) => isCargo(kind))).toEqual([]);
  });
});
