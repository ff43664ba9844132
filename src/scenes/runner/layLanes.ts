import { clamp, progress } from '../../systems/core/numbers';
import { noiseAt } from '../../systems/core/random';
import type { Floor } from '../../systems/runner/elements/elements';
import { FLOOR_HEIGHTS, floorAt, isHole } from '../../systems/runner/elements/floor';
import { LANE_WIDTH, LANES, toLane, type Lane } from '../../systems/runner/lanes';
import { beatAt, pointOn } from '../../systems/runner/track/segment';
import { cropped, type Clip } from '../drawing/Clip';
import type { Corner, Corners } from '../drawing/Painter';
import type { WorldPoint } from '../drawing/Particles';
import { beside, SEA_LEVEL } from './ChaseCamera';
import type { FaceLook, Mesh } from './Mesh';
import { RUN_LAYER, type RunDrawContext } from './RunDrawContext';
import { ROAD_SIDES, type Strip } from './strip';

/** Below this many device pixels a metre, a lane takes its small swatch. */
const FAR_SCALE = 34;
const PLANK_THICKNESS = 0.45;
const PIT_DEPTH = 4;
const BRINK_LENGTH = 0.45;
const DECK_TRIM = 0.17;
/** Cracked planks let go when the hero is this many beats from them. */
const CRUMBLE_BEATS = 3.2;
/** The high road's walls have a picture on them, so they are shaded less. */
const ROOF_WALL_LIGHT = 1.35;
const SIDE_LANE_LIGHT = 0.92;

/** One lane of one strip, and what it is being laid on. */
interface Cell {
  readonly mesh: Mesh;
  readonly picture: RunDrawContext;
  readonly strip: Strip;
  readonly lane: Lane;
}

interface Swatches {
  readonly near: Clip;
  readonly far: Clip;
  readonly view?: number;
}

function floorBeside({ strip, lane }: Cell, lanes: number, strips = 0): Floor {
  return floorAt(strip.segment, strip.beat + strips / 2, toLane(lane + lanes));
}

function cornersOf(
  { strip: { near, far }, lane }: Cell,
  nearHeight: number,
  farHeight = nearHeight,
  [left, right] = [(lane - 0.5) * LANE_WIDTH, (lane + 0.5) * LANE_WIDTH],
): Corners<WorldPoint> {
  return [
    beside(far.middle, left, farHeight),
    beside(far.middle, right, farHeight),
    beside(near.middle, right, nearHeight),
    beside(near.middle, left, nearHeight),
  ];
}

function swatchesOf({ picture }: Cell, name: 'bridge' | 'deck' | 'crumbling'): Swatches {
  return { near: picture.clip(`run/${name}`), far: picture.clip(`run/${name}-far`) };
}

function roadSwatches(cell: Cell): Swatches {
  const { picture, strip } = cell;
  const { surface, segment } = strip;
  if (surface === 'bridge') return swatchesOf(cell, 'bridge');
  const piece = surface === 'stairs' ? 'stairs' : 'road';
  const clip = (size: '' | '-far'): Clip =>
    (surface === 'ice' && picture.clipIfLoaded(`run/ice${size}`)) ||
    picture.regionClip(segment.region, `${piece}${size}`);
  return { near: clip(''), far: clip('-far') };
}

function layTop(
  { mesh }: Cell,
  { near, far, view }: Swatches,
  corners: Corners<WorldPoint>,
  layer: number,
  look: FaceLook = {},
): void {
  const finer = { frame: near.still(view), from: FAR_SCALE };
  mesh.face(far.still(view), corners, layer, look, finer);
}

/** The shadow of a cell, thrown some metres to the right. */
function layShade(
  cell: Cell,
  corners: Corners<WorldPoint>,
  shift: number,
  layer: number,
  alpha: number,
): void {
  const white = cell.picture.clip('fx/white').still();
  cell.mesh.face(white, corners, layer, { isShadow: true, shift, alpha });
}

/** Red teeth along a cell's far edge. */
function layBrink(cell: Cell, height: number, layer: number): void {
  const { mesh, picture, strip, lane } = cell;
  const [farLeft, farRight] = cornersOf(cell, height);
  const start = pointOn(strip.segment, strip.far.middle.distance - BRINK_LENGTH);
  const at = (lanes: number): WorldPoint => beside(start, (lane + lanes) * LANE_WIDTH, height);
  mesh.face(picture.clip('run/brink').still(), [farLeft, farRight, at(0.5), at(-0.5)], layer);
}

function layRoad(cell: Cell): void {
  const { strip, lane } = cell;
  const { near, far } = strip;
  const corners = cornersOf(cell, 0);
  // Slopes that face the camera catch more light, which is most of what shows a hill from above.
  const light = (grade: number): number =>
    clamp(1 + grade * 0.6, 0.85, 1) * (lane === 0 ? 1 : SIDE_LANE_LIGHT);
  const view = Math.floor(noiseAt(strip.index, lane) * 12);
  layTop(cell, { ...roadSwatches(cell), view }, corners, RUN_LAYER.road, {
    light: [light(far.middle.grade), light(near.middle.grade)],
  });

  if (strip.surface === 'bridge') {
    const onSea = cornersOf(cell, SEA_LEVEL - near.middle.z, SEA_LEVEL - far.middle.z);
    layShade(cell, onSea, 2.6, RUN_LAYER.surf, 0.2);
  }
  if (isHole(floorBeside(cell, 0, 1))) layBrink(cell, 0, RUN_LAYER.deck);
}

/** The walls that the solid ground round a hole shows to it. */
function layHole(cell: Cell): void {
  const { mesh, picture, strip, lane } = cell;
  const isBridge = strip.surface === 'bridge';
  const top = cornersOf(cell, 0);
  const bottom = cornersOf(cell, isBridge ? -PLANK_THICKNESS : -PIT_DEPTH);
  const whole = (
    isBridge ? picture.clip('run/bridge-far') : picture.regionClip(strip.segment.region, 'cliff')
  ).still(lane);
  const frame = cropped(whole, { left: 0, top: isBridge ? 0.75 : 0.22, right: 1, bottom: 1 });
  const wall = (from: Corner, to: Corner, light: number): void =>
    mesh.face(frame, [top[from], top[to], bottom[to], bottom[from]], RUN_LAYER.belowRoad + 500, {
      light: [light, isBridge ? light : 0.05],
    });
  if (!isHole(floorBeside(cell, 0, 1))) wall(0, 1, 0.62);
  for (const side of ROAD_SIDES) {
    const isOpen = lane === side ? isBridge : isHole(floorBeside(cell, side));
    if (!isOpen) wall(side < 0 ? 3 : 1, side < 0 ? 0 : 2, 0.45);
  }
}

/** Shivers, and then drops away, a little before the hero would have trodden on it. */
function layCrumblingPlank(cell: Cell): void {
  const { picture, strip, lane } = cell;
  const luck = noiseAt(strip.index, lane);
  const beatsAway = strip.beat - beatAt(strip.segment, picture.distance);
  const fallen = progress(beatsAway + luck * 0.5, CRUMBLE_BEATS + 0.5, CRUMBLE_BEATS - 1.6);
  if (fallen === 1) return;
  const drop =
    fallen * fallen * (SEA_LEVEL - strip.near.middle.z) +
    0.07 * Math.sin(picture.now * 38 + luck * 9);
  const tilt = (luck - 0.5) * 2.4 * fallen;
  const light = 1 - fallen * 0.4;
  layTop(
    cell,
    swatchesOf(cell, 'crumbling'),
    cornersOf(cell, drop + tilt, drop - tilt),
    RUN_LAYER.pit,
    {
      light: [light, light],
      alpha: progress(fallen, 1, 0.7),
    },
  );
}

function layRaised(cell: Cell, floor: Floor): void {
  const { mesh, picture, strip, lane } = cell;
  const [low, high] = FLOOR_HEIGHTS[floor];
  const middle = (low + high) / 2;
  const isNearHalf = strip.index % 2 === 1;
  const [nearHeight, farHeight] = isNearHalf ? [low, middle] : [middle, high];
  const top = cornersOf(cell, nearHeight, farHeight);
  const base = cornersOf(cell, 0);
  const { region } = strip.segment;
  const roof = floor === 'roof' ? picture.clipIfLoaded(`run/${region}/roof`) : undefined;
  const deck = roof ? { near: roof, far: roof } : swatchesOf(cell, 'deck');
  const walling = (roof && picture.clipIfLoaded(`run/${region}/wall`)) ?? deck.far;
  const shade = roof ? ROOF_WALL_LIGHT : 1;
  const wall = (from: Corner, to: Corner, light: number): void =>
    mesh.face(walling.still(), [top[from], top[to], base[to], base[from]], RUN_LAYER.deck - 2, {
      light: [light * shade, light * shade * 0.75],
    });
  layRoad(cell);
  layShade(cell, base, (middle + 0.3) * 0.55, RUN_LAYER.deck - 9, 0.3);
  wall(0, 3, 0.7);
  wall(1, 2, 0.6);
  if (isNearHalf && FLOOR_HEIGHTS[floorBeside(cell, 0, -1)][1] < low) wall(3, 2, 0.65);
  layTop(cell, deck, top, RUN_LAYER.deck + 2);
  for (const side of ROAD_SIDES) {
    const left = (lane + side / 2) * LANE_WIDTH - DECK_TRIM / 2;
    const [a, b, c, d] = cornersOf(cell, nearHeight, farHeight, [left, left + DECK_TRIM]);
    mesh.face(picture.clip('fx/line').still(), [b, c, d, a], RUN_LAYER.deck + 100);
  }
  if (low < high) mesh.face(picture.clip('run/chevron').still(), top, RUN_LAYER.deck + 2);
  const isLeapNext = floor === 'roof' && floorBeside(cell, 0, 1) === 'road';
  if (isLeapNext) layBrink(cell, high, RUN_LAYER.deck + 10);
}

const LAY_FLOOR: Readonly<Record<Floor, (cell: Cell, floor: Floor) => void>> = {
  road: layRoad,
  gap: layHole,
  crumbling: layHole,
  ramp: layRaised,
  deck: layRaised,
  upperRamp: layRaised,
  roof: layRaised,
};

export function crumblingLanes({ segment, beat }: Strip): Lane[] {
  return LANES.filter((lane) => floorAt(segment, beat, lane) === 'crumbling');
}

/** They move, so they are laid again for each frame, over the holes that `layLanes` leaves. */
export function layCrumblingPlanks(mesh: Mesh, picture: RunDrawContext, strip: Strip): void {
  for (const lane of crumblingLanes(strip)) layCrumblingPlank({ mesh, picture, strip, lane });
}

export function layLanes(mesh: Mesh, picture: RunDrawContext, strip: Strip): void {
  for (const lane of LANES) {
    const floor = floorAt(strip.segment, strip.beat, lane);
    LAY_FLOOR[floor]({ mesh, picture, strip, lane }, floor);
  }
}
