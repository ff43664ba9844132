import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keysOf } from '../../../src/systems/core/lists';
import { SHAPES } from '../../../src/systems/runner/content/shapes';
import { grantEffect } from '../../../src/systems/runner/effects/timedEffects';
import { baseSpeedAt, DASH_FACTOR, TOP_SPEED } from '../../../src/systems/runner/pace';
import { createRun } from '../../../src/systems/runner/run';
import { stepRun } from '../../../src/systems/runner/stepRun';
import { createSegment, pointOn } from '../../../src/systems/runner/track/segment';
import {
  advanceTrack,
  createTrack,
  pointAt,
  segmentsOf,
} from '../../../src/systems/runner/track/trackGenerator';
import {
  passWaypoints,
  targetWaypoint,
  waypointAfterTarget,
} from '../../../src/systems/runner/track/waypointManager';
import { autoplay } from './road';

const roles = (track) => segmentsOf(track).map(({ segment, role }) => `${role} ${segment.id}`);

describe('the track generator', () => {
  it('starts with two joined segments', () => {
    const track = createTrack('a');
    expect(roles(track)).toEqual(['current 0', 'next 1']);
    expect(track.next.start).toEqual(track.current.manager.waypoints.at(-1));
  });

  it('destroys the old segment two seconds after the hand-over', () => {
    const track = createTrack('a');
    const { distance } = track.current.end;
    advanceTrack(track, distance - 0.001, []);
    expect(roles(track)).toEqual(['current 0', 'next 1']);
    for (let tick = 0; tick < 120; tick++) advanceTrack(track, distance, []);
    expect(roles(track)).toEqual(['retiring 0', 'current 1', 'next 2']);
    advanceTrack(track, distance, []);
    expect(roles(track)).toEqual(['current 1', 'next 2']);
  });

  it('hands over once a segment at any speed, and never holds more than three', () => {
    const strides = fc.array(fc.double({ min: 0, max: 400, noNaN: true }), { maxLength: 25 });
    fc.assert(
      fc.property(fc.string(), strides, (seed, metres) => {
        const track = createTrack(seed);
        const events = [];
        let distance = 0;
        for (const stride of metres) {
          advanceTrack(track, (distance += stride), events);
          expect(track.current.start.distance).toBeLessThanOrEqual(distance);
          expect(track.current.end.distance).toBeGreaterThan(distance);
          const destroyed = events.filter(({ type }) => type === 'segmentDestroyed');
          expect(track.next.id + 1 - destroyed.length).toBe(segmentsOf(track).length);
          expect(segmentsOf(track).length).toBeLessThanOrEqual(3);
        }
        const handedOver = events.filter(({ type }) => type === 'handOver').map(({ from }) => from);
        expect(handedOver).toEqual([...Array(track.current.id).keys()]);
      }),
      { numRuns: 40 },
    );
  });

  it('gives the target waypoint and the one after it across the join', () => {
    const { current, next } = createTrack('a');
    const { waypoints } = current.manager;
    expect(targetWaypoint(current.manager)).toBe(waypoints[0]);
    passWaypoints(current.manager, waypoints.at(-2).distance);
    expect(targetWaypoint(current.manager)).toBe(current.end);
    expect(waypointAfterTarget(current.manager)).toBe(next.manager.waypoints[0]);
  });

  it('has no kink or step at a join', () => {
    const track = createTrack('a');
    const [before, after] = [-0.01, 0.01].map((by) =>
      pointAt(track, track.current.end.distance + by),
    );
    for (const key of ['x', 'y', 'z', 'sine']) expect(after[key]).toBeCloseTo(before[key], 1);
  });

  it.each(keysOf(SHAPES))('%s lasts 3 s at the greatest speed, and bends 30° at most', (shape) => {
    const segment = createSegment(0, shape, 'meadow', createTrack('a').current.start);
    expect(segment.end.distance).toBeGreaterThan(3 * TOP_SPEED * DASH_FACTOR);
    for (let distance = 0; distance < segment.end.distance; distance++) {
      expect(Math.abs(pointOn(segment, distance).sine)).toBeLessThanOrEqual(0.5);
    }
  });

  it('passes through the regions in turn, each with a gateway and its set piece', () => {
    const track = createTrack('a', null, 1);
    const seen = [];
    while (track.current.id < 19) {
      const { shape, region } = track.current;
      if (SHAPES[shape].slot) seen.push(`${region} ${shape}`);
      advanceTrack(track, track.current.end.distance, []);
    }
    expect(seen).toEqual([
      'meadow collapsingBridge',
      'canyon gateway',
      'canyon boulderChase',
      'frost gateway',
      'frost iceSlide',
      'meadow gateway',
    ]);
  });
});

describe('a run', () => {
  it('is clear for its first three seconds', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const run = createRun(seed);
        while (run.tick < 180) stepRun(run);
        const { hazards, floor, manager } = run.track.current;
        expect(hazards.filter((hazard) => hazard.distance < run.distance + 1)).toEqual([]);
        expect(new Set(floor.slice(0, manager.passed + 1).flat())).toEqual(new Set(['road']));
      }),
    );
  });

  it('a little more than doubles its speed in two minutes', () => {
    const { distance } = autoplay(createRun('pace'), 7200);
    expect(baseSpeedAt(distance) / baseSpeedAt(0)).toBeCloseTo(2.1, 1);
  });

  it('has the same track whatever the player does', () => {
    const segmentsMet = (play) => {
      const run = createRun('same');
      const met = [];
      play(run, (events) => {
        if (events.some(({ type }) => type === 'handOver'))
          met.push(JSON.stringify(run.track.next));
      });
      return met.slice(0, 8);
    };
    const byAutopilot = segmentsMet((run, watch) => autoplay(run, 7000, watch));
    const byBlundering = segmentsMet((run, watch) => {
      grantEffect(run, 'guard', Infinity);
      while (run.tick < 7000) watch(stepRun(run, run.tick % 50 ? [] : ['left', 'jump']));
    });
    expect(byAutopilot).toHaveLength(8);
    expect(byBlundering).toEqual(byAutopilot);
  });

  it('goes on identically from JSON saved at any tick', () => {
    fc.assert(
      fc.property(fc.string(), fc.integer({ min: 0, max: 1500 }), (seed, savedAt) => {
        const run = createRun(seed);
        let copy;
        autoplay(run, savedAt + 700, (events, commands) => {
          if (copy) expect(JSON.stringify(stepRun(copy, commands))).toBe(JSON.stringify(events));
          else if (run.tick >= savedAt) copy = JSON.parse(JSON.stringify(run));
        });
        expect(JSON.stringify(copy)).toBe(JSON.stringify(run));
      }),
      { numRuns: 8 },
    );
  });

  it('holds no more after an hour of track than after five minutes', () => {
    const track = createTrack('long');
    const largestUpTo = (distance) => {
      let largest = 0;
      while (track.current.end.distance < distance) {
        advanceTrack(track, track.current.end.distance, []);
        largest = Math.max(largest, JSON.stringify(track).length);
      }
      return largest;
    };
    const early = largestUpTo(5000);
    expect(largestUpTo(65_000)).toBeLessThan(early * 1.3);
  });
});
