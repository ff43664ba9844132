import { clamp, progress } from '../../systems/core/numbers';
import { noiseAt } from '../../systems/core/random';
import type { Floor } from '../../systems/runner/elements/elements';
import { FLOOR_HEIGHTS, floorAt } from '../../systems/runner/elements/floor';
import { LANE_WIDTH, LANES, toLane } from '../../systems/runner/lanes';
import type { Lane } from '../../systems/runner/lanes';
import { beatAt } from '../../systems/runner/track/segment';
import type { Clip } from '../drawing/Clip';
import type { Corners } from '../drawing/Painter';
import type { Projected } from '../drawing/Particles';
import { SEA_LEVEL } from './ChaseCamera';
import { LAYER, SHADOW_TINT } from './Picture';
import type { Picture } from './Picture';
import type { Rungs } from './Rung';
import { SIDES } from './strip';
import type { Strip } from './strip';

/** Below this many device pixels a metre, a lane takes its small swatch. */
const FAR_SCALE = 34;
const PLANK_THICKNESS = 0.45;
const PIT_DEPTH = 4;
const BRINK_LENGTH = 0.45;
/** Cracked planks let go when the hero is this many beats from them. */
const CRUMBLE_BEATS = 3.2;
const SIDE_LANE_LIGHT = 0.92;

/** One lane of one strip. */
interface Cell {
  readonly strip: Strip;
  readonly rungs: Rungs;
  readonly lane: Lane;
}

function isHole(floor: Floor): boolean {
  return floor === 'gap' || floor === 'crumbling';
}

function floorBeside({ strip, lane }: Cell, lanes: number, strips = 0): Floor {
  return floorAt(strip.segment, strip.beat + strips / 2, toLane(lane + lanes));
}

function cornersOf(
  picture: Picture,
  { strip, rungs: { near, far }, lane }: Cell,
  nearHeight: number,
  farHeight = nearHeight,
): Corners<Projected> {
  if (nearHeight === 0 && farHeight === 0)
    return [far.edgeOf(lane, -1), far.edgeOf(lane, 1), near.edgeOf(lane, 1), near.edgeOf(lane, -1)];
  const { camera } = picture;
  const left = (lane - 0.5) * LANE_WIDTH;
  return [
    camera.across(strip.far.middle, left, farHeight),
    camera.across(strip.far.middle, left + LANE_WIDTH, farHeight),
    camera.across(strip.near.middle, left + LANE_WIDTH, nearHeight),
    camera.across(strip.near.middle, left, nearHeight),
  ];
}

function swatchFor(picture: Picture, { surface, segment }: Strip, isFar: boolean): Clip {
  if (surface === 'bridge') return picture.clip(isFar ? 'run/bridge-far' : 'run/bridge');
  if (surface === 'stairs')
    return picture.regionClip(segment.region, isFar ? 'stairs-far' : 'stairs');
  const ice =
    surface === 'ice' && picture.painter.art.optionalClip(isFar ? 'run/ice-far' : 'run/ice');
  return ice || picture.regionClip(segment.region, isFar ? 'road-far' : 'road');
}

function isFar(picture: Picture, corners: Corners<Projected>): boolean {
  return corners[0].scale * picture.ratio < FAR_SCALE;
}

/** The shadow of a cell, thrown some metres to the right. */
function drawShade(
  picture: Picture,
  [a, b, c, d]: Corners<Projected>,
  metres: number,
  layer: number,
  alpha: number,
): void {
  const cast = ({ x, y, scale, depth }: Projected): Projected => ({
    x: x + scale * metres,
    y,
    scale,
    depth,
  });
  const paint = { tint: SHADOW_TINT, alpha: alpha * picture.air.clearnessAt(a.depth) };
  picture.surface(
    picture.clip('fx/white').still(),
    [cast(a), cast(b), cast(c), cast(d)],
    layer,
    paint,
  );
}

function drawRoad(picture: Picture, cell: Cell): void {
  const { strip, lane } = cell;
  const corners = cornersOf(picture, cell, 0);
  const frame = swatchFor(picture, strip, isFar(picture, corners)).still(
    Math.floor(noiseAt(strip.index, lane) * 12),
  );
  // Slopes that face the camera catch more light, which is most of what shows a hill from above.
  const light = (grade: number): number =>
    clamp(1 + grade * 0.6, 0.85, 1) * (lane === 0 ? 1 : SIDE_LANE_LIGHT);
  const paint = picture.air.over(
    corners,
    light(strip.far.middle.grade),
    light(strip.near.middle.grade),
  );
  picture.surface(frame, corners, LAYER.road, paint);

  if (strip.surface === 'bridge') {
    const shadow = cornersOf(
      picture,
      cell,
      SEA_LEVEL - strip.near.middle.z,
      SEA_LEVEL - strip.far.middle.z,
    );
    drawShade(picture, shadow, 2.6, LAYER.surf, 0.2);
  }
  if (isHole(floorBeside(cell, 0, 1))) {
    const spot = {
      distance: strip.far.middle.distance - BRINK_LENGTH / 2,
      x: lane * LANE_WIDTH,
      height: 0,
    };
    picture.surface(
      picture.clip('run/brink').still(),
      picture.patch(spot, LANE_WIDTH, BRINK_LENGTH),
      LAYER.deck,
    );
  }
}

/** The walls that the solid ground round a hole shows to it. */
function drawHole(picture: Picture, cell: Cell): void {
  const { strip, lane } = cell;
  const isBridge = strip.surface === 'bridge';
  const top = cornersOf(picture, cell, 0);
  const bottom = cornersOf(picture, cell, isBridge ? -PLANK_THICKNESS : -PIT_DEPTH);
  const frame = (
    isBridge ? picture.clip('run/bridge-far') : picture.regionClip(strip.segment.region, 'cliff')
  ).still(lane);
  const crop = { left: 0, top: isBridge ? 0.75 : 0.22, right: 1, bottom: 1 };
  const wall = (from: 0 | 1 | 2 | 3, to: 0 | 1 | 2 | 3, light: number): void => {
    const corners = [top[from], top[to], bottom[to], bottom[from]] as const;
    const { tint, add } = picture.air.over(corners, light, isBridge ? light : 0.05);
    picture.surface(frame, corners, LAYER.belowRoad + 500, { tint, add, crop });
  };
  if (!isHole(floorBeside(cell, 0, 1))) wall(0, 1, 0.62);
  for (const side of SIDES) {
    const isOpen = lane === side ? isBridge : isHole(floorBeside(cell, side));
    if (!isOpen) wall(side < 0 ? 3 : 1, side < 0 ? 0 : 2, 0.45);
  }
}

/** Shivers, and then drops away, a little before the hero would have trodden on it. */
function drawCrumbling(picture: Picture, cell: Cell): void {
  drawHole(picture, cell);
  const { strip, lane } = cell;
  const luck = noiseAt(strip.index, lane);
  const beatsAway = strip.beat - beatAt(strip.segment, picture.distance);
  const fallen = progress(beatsAway + luck * 0.5, CRUMBLE_BEATS + 0.5, CRUMBLE_BEATS - 1.6);
  if (fallen === 1) return;
  const drop =
    fallen * fallen * (SEA_LEVEL - strip.near.middle.z) +
    0.07 * Math.sin(picture.now * 38 + luck * 9);
  const tilt = (luck - 0.5) * 2.4 * fallen;
  const corners = cornersOf(picture, cell, drop + tilt, drop - tilt);
  const frame = picture
    .clip(isFar(picture, corners) ? 'run/crumbling-far' : 'run/crumbling')
    .still();
  const paint = { ...picture.air.over(corners, 1 - fallen * 0.4), alpha: progress(fallen, 1, 0.7) };
  picture.surface(frame, corners, LAYER.pit, paint);
}

function drawRaised(picture: Picture, cell: Cell, floor: Floor): void {
  const { strip } = cell;
  const [low, high] = FLOOR_HEIGHTS[floor];
  const middle = (low + high) / 2;
  const isNearHalf = strip.index % 2 === 1;
  const top = cornersOf(picture, cell, isNearHalf ? low : middle, isNearHalf ? middle : high);
  const base = cornersOf(picture, cell, 0);
  drawRoad(picture, cell);
  const wall = (from: 0 | 1 | 2 | 3, to: 0 | 1 | 2 | 3, light: number): void => {
    const corners = [top[from], top[to], base[to], base[from]] as const;
    picture.surface(
      picture.clip('run/deck-far').still(),
      corners,
      LAYER.deck - 2,
      picture.air.over(corners, light, light * 0.75),
    );
  };
  drawShade(picture, base, (middle + 0.3) * 0.55, LAYER.deck - 9, 0.3);
  wall(0, 3, 0.7);
  wall(1, 2, 0.6);
  if (isNearHalf && FLOOR_HEIGHTS[floorBeside(cell, 0, -1)][1] < low) wall(3, 2, 0.65);
  picture.surface(
    picture.clip(isFar(picture, top) ? 'run/deck-far' : 'run/deck').still(),
    top,
    LAYER.deck + 2,
  );
  for (const [far, near] of [
    [top[0], top[3]],
    [top[1], top[2]],
  ] as const) {
    const paint = { tint: picture.air.tintAt(far.depth), add: picture.air.addAt(far.depth) };
    picture.painter.line(far, near, near.scale * 0.14, LAYER.deck + 100, paint);
  }
  if (floor === 'ramp') picture.surface(picture.clip('run/chevron').still(), top, LAYER.deck + 2);
}

const DRAW_FLOOR: Readonly<Record<Floor, (picture: Picture, cell: Cell, floor: Floor) => void>> = {
  road: drawRoad,
  gap: drawHole,
  crumbling: drawCrumbling,
  ramp: drawRaised,
  deck: drawRaised,
};

export function drawLanes(picture: Picture, strip: Strip, rungs: Rungs): void {
  for (const lane of LANES) {
    const floor = floorAt(strip.segment, strip.beat, lane);
    DRAW_FLOOR[floor](picture, { strip, rungs, lane }, floor);
  }
}
