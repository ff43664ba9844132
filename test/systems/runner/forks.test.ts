import { describe, expect, it } from 'vitest';
import { keysOf } from '../../../src/systems/core/lists';
import { SHAPES } from '../../../src/systems/runner/content/shapes';
import { PLAIN_KIT } from '../../../src/systems/runner/content/kit';
import { runStats } from '../../../src/systems/runner/effects/stats';
import { grantEffect } from '../../../src/systems/runner/effects/timedEffects';
import { HARDEST_DISTANCE, TOP_SPEED } from '../../../src/systems/runner/pace';
import { createRun } from '../../../src/systems/runner/run';
import { multiplierOf } from '../../../src/systems/runner/score';
import { stepRun } from '../../../src/systems/runner/stepRun';
import { suffer } from '../../../src/systems/runner/mishaps';
import { createFork, FORK_BEATS, partingOf, waysOf } from '../../../src/systems/runner/track/fork';
import { createSegment, distanceAtBeat, pointOn } from '../../../src/systems/runner/track/segment';
import {
  advanceTrack,
  createTrack,
  segmentsOf,
} from '../../../src/systems/runner/track/trackGenerator';
import { runAt } from './road';

const FIRST_FORK = 3;
const FORKS = keysOf(SHAPES).filter((shape) => SHAPES[shape].fork);
const NO_PRIZE = { kind: 'hoard', gems: 0 };

/** Runs a seed's first fork in one lane, proof against its hazards. `lane` is given the bold side. */
function throughFork(lane, prize?) {
  const run = runAt('forks', FIRST_FORK);
  const bold = run.track.current.otherWay;
  if (prize) bold.way.prize = prize;
  const events = [];
  run.body.lane = lane(bold.way.side);
  while (run.distance < partingOf(bold)) events.push(...stepRun(run));
  grantEffect(run, 'guard', Infinity);
  run.track.current.pickups = [];
  while (run.track.current.id === FIRST_FORK) events.push(...stepRun(run));
  return { run, told: (type) => events.filter((event) => event.type === type) };
}

describe.each(FORKS)('%s', (shape) => {
  it.each([0, HARDEST_DISTANCE])('parts and meets again, at the pace of %i m', (distance) => {
    const start = { distance, x: 5, y: 0, z: 0, sine: 0, grade: 0 };
    const bare = createSegment(3, shape, 'meadow', start);
    const [left, right] = waysOf(createFork(bare, 1, { safe: NO_PRIZE, bold: NO_PRIZE }));
    const gapAt = (beat) =>
      pointOn(right, distanceAtBeat(bare, beat)).x - pointOn(left, distanceAtBeat(bare, beat)).x;

    expect(gapAt(FORK_BEATS.parting)).toBe(0);
    expect(left.end).toEqual(right.end);
    expect(gapAt(FORK_BEATS.meeting)).toBeCloseTo(0, 6);
    for (let beat = FORK_BEATS.apart; beat <= FORK_BEATS.prize; beat++)
      expect(gapAt(beat)).toBeGreaterThan(7);
    const secondsOf = (beats) => (beats * bare.beatLength) / (distance ? TOP_SPEED : 10);
    expect(secondsOf(FORK_BEATS.parting)).toBeGreaterThanOrEqual(2.5);
    expect(secondsOf(FORK_BEATS.prize - FORK_BEATS.apart)).toBeGreaterThanOrEqual(8);
  });
});

describe('a fork', () => {
  it.each([
    ['bold side', (side) => side, true],
    ['middle', () => 0, false],
    ['safe side', (side) => -side, false],
  ])('is chosen by the lane at the parting: the %s', (_, lane, isBold) => {
    const { run, told } = throughFork(lane);
    expect(told('stumble')).toEqual([]);
    expect(told('forked')).toMatchObject([{ way: { isBold } }]);
    expect(told('prize')).toMatchObject([{ way: { isBold } }]);
    expect(told('handOver')).toHaveLength(1);
    expect(run.journey).toMatchObject([{ kind: 'fork', way: { isBold }, isWon: true }]);
    expect(segmentsOf(run.track).map(({ segment }) => segment.id)).toEqual([3, 4, 5]);
  });

  it('leads to the same road by either way', () => {
    const [bold, safe] = [(side) => side, () => 0].map((lane) => throughFork(lane).run);
    expect(bold.distance).toBe(safe.distance);
    expect(bold.track.current).toEqual(safe.track.current);
    expect(bold.track.next).toEqual(safe.track.next);
  });

  it('pays each kind of prize', () => {
    const win = (prize) => throughFork((side) => side, prize).run;
    const before = win(NO_PRIZE).score.gems;
    expect(win({ kind: 'hoard', gems: 50 }).score.gems).toBe(before + 50);
    expect(runStats(win({ kind: 'powerUp', powerUp: 'boots' })).jumpsTwice).toBe(true);
    expect(win({ kind: 'cargo', cargo: { stone: 4 } }).cargo.stone).toBe(4);
  });

  it('can pay a step of multiplier that does not fade, and that a stumble loses', () => {
    const { run } = throughFork((side) => side, { kind: 'multiplier' });
    run.score.flair = 0;
    expect(multiplierOf(run.score)).toBe(2);
    suffer(run, 'stumble', { obstacle: 'stakes' }, []);
    expect(multiplierOf(run.score)).toBe(1);
  });

  it('is reached after the longest head start has ended', () => {
    const run = createRun('forks', { ...PLAIN_KIT, upgrades: { headStart: 3 } });
    while (run.track.current.id < FIRST_FORK) stepRun(run);
    expect(runStats(run).speedFactor).toBe(1);
  });

  it('comes about every 40 s, with clear road before it and more of everything on its bold way', () => {
    const track = createTrack('many');
    const forks = [];
    for (; track.current.end.distance < 10_500; advanceTrack(track, track.current.end.distance, []))
      if (track.current.way) forks.push(waysOf(track.current));

    // That is ten minutes.
    expect(forks).toHaveLength(14);
    for (const way of forks.flat())
      expect(way.hazards.filter(({ distance }) => distance < distanceAtBeat(way, 14.9))).toEqual(
        [],
      );
    const total = (way, count) => forks.reduce((sum, ways) => sum + count(ways[way]), 0);
    const hazards = (way) => way.hazards.length;
    const caches = (way) => way.pickups.filter(({ kind }) => kind === 'cache').length;
    expect(total(1, hazards)).toBeGreaterThan(total(0, hazards) * 1.15);
    expect(total(0, caches)).toBe(0);
    expect(total(1, caches)).toBeGreaterThan(forks.length);
  });
});
