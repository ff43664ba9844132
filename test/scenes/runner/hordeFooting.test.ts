import { expect, test } from 'vitest';
import { footingAt, standingRoom } from '../../../src/scenes/runner/hordeFooting';
import { floorHeightAt } from '../../../src/systems/runner/elements/floor';
import { laneAt } from '../../../src/systems/runner/lanes';
import { advanceTrack, createTrack } from '../../../src/systems/runner/track/trackGenerator';

const STEP = 0.2;

/** Visits every step of a seed's first region, which has the collapsing bridge. */
function walk(seed, visit) {
  const track = createTrack(seed);
  for (let distance = 0; track.current.id < 6; distance += STEP) {
    advanceTrack(track, distance, []);
    visit(track, distance);
  }
}

const isOverWater = (track, distance, x) => floorHeightAt(track.current, distance, laneAt(x)) < 0;

test.each([-2.3, -1.15, 0, 1.2, 2.3])(
  'a chaser at %d is off the road for one leap at most',
  (x) => {
    const longest = { straightOn: 0, steered: 0 };
    const beats = { ...longest };
    for (const seed of ['a', 'b', 'c', 'd', 'e', 'f']) {
      let lastX = x;
      let widestStep = 0;
      walk(seed, (track, distance) => {
        const footing = footingAt(track, distance, x);
        for (const [way, across] of Object.entries({ straightOn: x, steered: footing.x })) {
          const isOff = isOverWater(track, distance, across);
          beats[way] = isOff ? beats[way] + STEP / track.current.beatLength : 0;
          longest[way] = Math.max(longest[way], beats[way]);
        }
        widestStep = Math.max(widestStep, Math.abs(footing.x - lastX));
        lastX = footing.x;
      });
      expect(widestStep).toBeLessThan(0.5);
    }
    expect(longest.straightOn).toBeGreaterThan(2.5);
    expect(longest.steered).toBeLessThan(1.3);
  },
);

test('a chaser who has stopped stands on the road', () => {
  const stranded = [];
  let movedBack = 0;
  walk('a', (track, distance) => {
    const at = standingRoom(track, distance, 0);
    if (at < distance) movedBack++;
    if (footingAt(track, at, 0).isLeaping) stranded.push(distance);
  });
  expect(movedBack).toBeGreaterThan(0);
  expect(stranded).toEqual([]);
});
