import { describe, expect, it } from 'vitest';
import { BOSS_HITS, SHOWER_GEMS } from '../../../src/systems/runner/chase';
import { COURSE_PATTERNS } from '../../../src/systems/runner/content/patterns';
import { TWIST_KINDS } from '../../../src/systems/runner/content/twists';
import { runStats } from '../../../src/systems/runner/effects/stats';
import { createAutopilot, steer } from '../../../src/systems/runner/fairness/autopilot';
import { HARDEST_DISTANCE } from '../../../src/systems/runner/pace';
import { grantPowerUp } from '../../../src/systems/runner/powerUps';
import { stepRun } from '../../../src/systems/runner/stepRun';
import { twistsOn } from '../../../src/systems/runner/track/itinerary';
import { advanceTrack, createTrack } from '../../../src/systems/runner/track/trackGenerator';
import { roadWith, runAt } from './road';

describe('a cache', () => {
  it('over a hazard is taken by a jump', () => {
    const road = roadWith('.\n^*\n.').runTo(0, 18).give('jump');
    expect(road.outcome()).toEqual([]);
    expect(road.run.score.gems).toBe(10);
  });

  it('aloft is out of reach from the road, and of a magnet', () => {
    const road = roadWith('.\n.*\n.');
    grantPowerUp(road.run, 'magnet', []);
    expect(road.runTo(3).run.score.gems).toBe(0);
  });
});

describe('the high road', () => {
  const ROOFS = `
    . . . . . . . . .
    / A H H ~ H H H .
    . . . . . . . . .`;
  const highRoad = (drawing) => roadWith(drawing, 'meadow', undefined, 'highRoad');

  it('pays whoever leaps its gap', () => {
    const road = highRoad(ROOFS).runTo(4, 18).give('jump').runTo(6);
    expect(road.run.body.height).toBeCloseTo(2.2);
    expect(road.runTo(9).run.score.gems).toBeGreaterThanOrEqual(16);
  });

  it('cannot be jumped onto from the road, and its wall does no harm', () => {
    const road = highRoad(ROOFS).give('left').runTo(2).give('jump').wait(14).give('right');
    expect(road.runTo(6).run.body).toMatchObject({ lane: -1, height: 0 });
    expect(road.outcome()).toEqual([]);
  });

  it.each(COURSE_PATTERNS.highRoad)('a missed leap in "$name" costs only the gems', ({ lanes }) => {
    const drawing = lanes.map((lane) => lane.join(' ')).join('\n');
    const leaps = lanes.flatMap((cells, row) =>
      cells.flatMap((cell, column) => (cell === '~' ? { lane: row - 1, column } : [])),
    );
    expect(leaps.length).toBeGreaterThan(1);
    for (const { lane, column } of leaps) {
      const road = highRoad(drawing);
      const { run } = road;
      run.distance = run.track.current.beatLength * (4 + column - 1);
      Object.assign(run.body, { lane, x: lane * 2, height: 2.2 });
      road.runTo(column + 2.5);
      expect(road.told('dropped'), `column ${column}`).not.toEqual([]);
      expect(road.told('stumble', 'ended'), `column ${column}`).toEqual([]);
    }
  });
});

describe('the new power-ups', () => {
  function withPowerUp(kind, drawing) {
    const road = roadWith(drawing);
    grantPowerUp(road.run, kind, []);
    return road;
  }

  it('the cleaver strikes down any hazard, and builds the multiplier', () => {
    const road = withPowerUp('cleaver', '. . .\n# . =\n. . .');
    road.runTo(0, 20).give('strike').runTo(2, 20).give('strike');
    expect(road.told('smash', 'multiplier')).toEqual([
      'smash pillar',
      'multiplier 2',
      'smash tollBar',
    ]);
  });

  it('spring boots clear a wall with a second jump, and give no third', () => {
    const road = withPowerUp('boots', '#\n#\n#');
    road.runTo(0, 34).give('jump').wait(16).give('jump').wait(10).give('jump');
    expect(road.outcome()).toEqual([]);
    expect(road.told('move')).toEqual(['jump', 'jump']);
  });
});

describe('twists', () => {
  const ENDLESS = { road: null, version: 2 };

  it('begin in the second region, come one a lap and last two, until all six have come', () => {
    expect(twistsOn('a', 5, ENDLESS)).toEqual([]);
    const laps = [0, 1, 2, 3, 4, 5].map((lap) => twistsOn('a', lap * 18 + 6, ENDLESS));
    expect(laps.map((held) => held.at(-1)).sort()).toEqual(TWIST_KINDS.toSorted());
    expect(laps[2]).toEqual([laps[1][1], laps[2][1]]);
    expect(twistsOn('a', 40, { road: null, version: 1 })).toEqual([]);
  });

  it('differ by seed', () => {
    const firsts = Array.from({ length: 60 }, (_, seed) => twistsOn(`${seed}`, 6, ENDLESS)[0]);
    expect(new Set(firsts).size).toBe(TWIST_KINDS.length);
  });

  it('are held as effects, and dropped again', () => {
    const seed = [...'abcdefghijklmnop'].find((one) => twistsOn(one, 6, ENDLESS)[0] === 'night');
    expect([5, 6, 35, 36].map((id) => runStats(runAt(seed, id)).gemValue)).toEqual([1, 2, 2, 1]);
  });

  it('a gust blows the hero one lane over, and no further than the kerb', () => {
    const road = roadWith('v . v\nv . v\nv . v');
    expect([-1, 1, 3].map((column) => road.runTo(column).run.body.lane)).toEqual([0, 1, 1]);
  });
});

describe.each([
  ['mireKing', 5],
  ['slagRam', 29],
  ['paleQueen', 53],
])('the chase of %s', (boss, segmentId) => {
  function chase(style) {
    const run = runAt('boss', segmentId);
    const segment = run.track.current;
    const pilot = createAutopilot(run.seed, style);
    const types = [];
    while (run.track.current === segment && !run.ending)
      types.push(...stepRun(run, steer(pilot, run)).map(({ type }) => type));
    const count = (wanted) => types.filter((type) => type === wanted).length;
    const spilled = segment.pickups.filter(({ spilledAt, taken }) => spilledAt && taken).length;
    return { run, segment, count, spilled };
  }

  it('ends in a shower of gems for whoever strikes its bombs back', () => {
    const { run, segment, count, spilled } = chase('bold');
    expect(segment.hazards.filter(({ kind }) => kind === 'bomb')).toHaveLength(6);
    expect(count('struckBack')).toBeGreaterThanOrEqual(BOSS_HITS);
    expect([count('bossDown'), count('stumble'), spilled]).toEqual([1, 0, SHOWER_GEMS]);
    expect(run.journey.at(-1)).toEqual({ kind: 'chase', boss, isWon: true });
  });

  it('gives nothing to whoever only dodges', () => {
    const { run, count, spilled } = chase('cautious');
    expect([count('bossDown'), count('stumble'), count('handOver'), spilled]).toEqual([0, 0, 1, 0]);
    expect(run.journey.at(-1).isWon).toBe(false);
  });
});

it.each(['a', 'b', 'c'])('no pattern comes twice in the first five minutes of seed %s', (seed) => {
  const track = createTrack(seed);
  let dealt = [];
  while (track.next.start.distance < HARDEST_DISTANCE) {
    dealt = track.elements.recent;
    advanceTrack(track, track.current.end.distance, []);
  }
  expect(dealt.length).toBeGreaterThan(70);
  expect(new Set(dealt).size).toBe(dealt.length);
});
