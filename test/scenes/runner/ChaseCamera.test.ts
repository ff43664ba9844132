import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { HAZARD_LOOKS } from '../../../src/app/runner/looks/hazards';
import { ATLASES } from '../../../src/platform/art/generated';
import { BAKED_SCALE } from '../../../src/scenes/runner/bakedSizes';
import { beside, ChaseCamera, FARTHEST } from '../../../src/scenes/runner/ChaseCamera';
import { keysOf } from '../../../src/systems/core/lists';
import { ROAD_PRIZES } from '../../../src/systems/runner/content/prizes';
import { SHAPES } from '../../../src/systems/runner/content/shapes';
import { hazardSpot } from '../../../src/systems/runner/elements/hazardSpot';
import { LANE_WIDTH, LANES } from '../../../src/systems/runner/lanes';
import { HARDEST_DISTANCE } from '../../../src/systems/runner/pace';
import { createFork, FORK_BEATS } from '../../../src/systems/runner/track/fork';
import { beatAt, createSegment, speedOn } from '../../../src/systems/runner/track/segment';
import { pointAt } from '../../../src/systems/runner/track/trackGenerator';

const CLIPS = Object.assign(
  {},
  ...Object.values(ATLASES).map(({ clips }) => JSON.parse(readFileSync(`public/${clips}`, 'utf8'))),
);

/** Metres across the narrowest picture of any hazard, as baked. */
const HAZARD_WIDTH =
  Math.min(
    ...Object.values(HAZARD_LOOKS).flatMap(({ clip }) =>
      CLIPS[clip].views.flat().map(([, , , width]) => width),
    ),
  ) / BAKED_SCALE.actor;
const HAZARD_HEIGHT_ON_SCREEN = 1;

const SCREENS = [
  [640, 360],
  [844, 390],
  [360, 640],
  [390, 844],
  [820, 1180],
  [600, 600],
  [1920, 1080],
];

function trackOf(shape, distance) {
  const start = { distance, x: 0, y: 0, z: 0, sine: 0, grade: 0 };
  const bare = createSegment(1, shape, 'meadow', start);
  const current = SHAPES[shape].fork ? createFork(bare, 1, ROAD_PRIZES) : bare;
  return { retiring: null, current, next: createSegment(2, 'straight', 'meadow', current.end) };
}

/** Where the hazards that are 1.2 s away would appear, all along a shape at top speed. */
function* sightings(shape, width, height) {
  const track = trackOf(shape, HARDEST_DISTANCE);
  const { current } = track;
  const camera = new ChaseCamera();
  for (let distance = current.start.distance; distance < current.end.distance; distance += 3) {
    const speed = speedOn(current, distance);
    let meeting = distance;
    for (let tick = 0; tick < 72; tick++) meeting += speedOn(current, meeting) / 60;
    // Nothing stands where a fork's ways part or meet.
    const beat = beatAt(current, meeting);
    if (current.way && (beat < FORK_BEATS.apart + 2 || beat > FORK_BEATS.prize)) continue;
    for (const heroLane of LANES) {
      const hero = { distance, x: heroLane * LANE_WIDTH, height: 0, speed, zoom: 1 };
      camera.aim({ width, height }, track, hero);
      for (const lane of LANES) {
        // What rolls toward the hero is the farthest off. Set pieces have nothing that does.
        const kind = SHAPES[shape].surge ? 'pillar' : 'log';
        const spot = hazardSpot({ kind, distance: meeting, lane }, current.beatLength, distance);
        yield camera.project(beside(pointAt(track, spot.distance), spot.x, 0));
      }
    }
  }
}

describe('the chase camera', () => {
  it.each(SCREENS)('at %i×%i shows a hazard 1.2 s away, 24 px wide or more', (width, height) => {
    for (const shape of keysOf(SHAPES)) {
      const seen = [...sightings(shape, width, height)];
      const least = (measure) => Math.min(...seen.map(measure));
      const fromSide = ({ x, scale }) => Math.min(x, width - x) - (scale * HAZARD_WIDTH) / 2;
      expect(
        least(({ scale }) => scale * HAZARD_WIDTH),
        `${shape}: width`,
      ).toBeGreaterThanOrEqual(24);
      expect(
        least(({ y, scale }) => y - scale * HAZARD_HEIGHT_ON_SCREEN),
        `${shape}: top`,
      ).toBeGreaterThan(0);
      expect(least(fromSide), `${shape}: side`).toBeGreaterThan(0);
    }
  });

  it('cannot see to the end of any segment', () => {
    for (const shape of keysOf(SHAPES)) {
      expect(trackOf(shape, 0).current.end.distance).toBeGreaterThan(FARTHEST * 1.2);
    }
  });

  it('draws the same picture far from the origin', () => {
    const pictureAt = (far) => {
      const start = {
        distance: HARDEST_DISTANCE + far,
        x: far / 3,
        y: far,
        z: 0,
        sine: 0,
        grade: 0,
      };
      const current = createSegment(1, 'climbingBend', 'meadow', start);
      const track = {
        retiring: null,
        current,
        next: createSegment(2, 'hill', 'meadow', current.end),
      };
      const camera = new ChaseCamera();
      const distance = start.distance + 30;
      camera.aim({ width: 640, height: 360 }, track, {
        distance,
        x: 0,
        height: 0,
        speed: 18,
        zoom: 1,
      });
      return camera.project(beside(pointAt(track, distance + 10), 2, 1));
    };
    expect(pictureAt(1e6).x).toBeCloseTo(pictureAt(0).x, 3);
    expect(pictureAt(1e6).y).toBeCloseTo(pictureAt(0).y, 3);
  });
});
