import { lerp } from '../../systems/core/numbers';
import { cropped } from '../drawing/Clip';
import type { Corners } from '../drawing/Painter';
import type { WorldPoint } from '../drawing/Particles';
import { beside, SEA_LEVEL } from './ChaseCamera';
import type { Mesh } from './Mesh';
import { RUN_LAYER, type RunDrawContext } from './RunDrawContext';
import { REGION_LOOKS } from '../../app/runner/looks/regions';
import { CLIFF_SPREAD, KERB_EDGE, ROAD_EDGE, shoreOn, ROAD_SIDES } from './strip';
import type { CrossSection, RoadSide, Strip } from './strip';

/** The sun is on the left. */
const CLIFF_LIGHT = { left: 1, right: 0.84, landfall: 0.92, foot: 0.72 };
/** Metres. A swatch of turf is stretched no further than the widest before another is laid. */
const VERGE_TILE = 2;
const WIDEST_VERGE = 3;
const SURF = { width: 1.5, lap: 0.4 };

/** From the road's edge out to the end of the surf. */
type Bank = Readonly<Record<'edge' | 'kerb' | 'shore' | 'foot' | 'surf', WorldPoint>>;

function bankOf(section: CrossSection, side: RoadSide): Bank {
  const { middle } = section;
  const shore = shoreOn(section, side);
  const drop = middle.z - SEA_LEVEL;
  const foot = shore + side * drop * CLIFF_SPREAD;
  return {
    edge: beside(middle, side * ROAD_EDGE, 0),
    kerb: beside(middle, side * KERB_EDGE, 0),
    shore: beside(middle, shore, 0),
    foot: beside(middle, foot, -drop),
    surf: beside(middle, foot + side * SURF.width, -drop),
  };
}

function layCliff(
  mesh: Mesh,
  picture: RunDrawContext,
  strip: Strip,
  corners: Corners<WorldPoint>,
  light: number,
): void {
  const frame = picture.regionClip(strip.segment.region, 'cliff').still(strip.index);
  mesh.face(frame, corners, RUN_LAYER.belowRoad, { light: [light, light * CLIFF_LIGHT.foot] });
}

function layVerge(mesh: Mesh, picture: RunDrawContext, strip: Strip, side: RoadSide): void {
  const { near, far, index } = strip;
  const turf = picture.regionClip(strip.segment.region, 'verge');
  const [nearReach, farReach] = [side * shoreOn(near, side), side * shoreOn(far, side)];
  const between = (inner: number, nearOuter: number, farOuter: number): Corners<WorldPoint> => [
    beside(far.middle, side * inner, 0),
    beside(far.middle, side * farOuter, 0),
    beside(near.middle, side * nearOuter, 0),
    beside(near.middle, side * inner, 0),
  ];
  let inner = KERB_EDGE;
  for (; Math.min(nearReach, farReach) - inner > WIDEST_VERGE; inner += VERGE_TILE) {
    const outer = inner + VERGE_TILE;
    mesh.face(turf.still(index + Math.round(inner)), between(inner, outer, outer), RUN_LAYER.road);
  }
  const crop = { left: 0, top: 0, right: Math.min(1, (nearReach - inner) / VERGE_TILE), bottom: 1 };
  const last = cropped(turf.still(index + side), crop);
  mesh.face(last, between(inner, nearReach, farReach), RUN_LAYER.road);
}

function layBank(mesh: Mesh, picture: RunDrawContext, strip: Strip, side: RoadSide): void {
  const { region } = strip.segment;
  const [near, far] = [bankOf(strip.near, side), bankOf(strip.far, side)];
  const kerb = picture.regionClip(region, 'kerb').still();
  mesh.face(kerb, [far.edge, far.kerb, near.kerb, near.edge], RUN_LAYER.road);
  layVerge(mesh, picture, strip, side);
  const light = side < 0 ? CLIFF_LIGHT.left : CLIFF_LIGHT.right;
  layCliff(mesh, picture, strip, [far.shore, near.shore, near.foot, far.foot], light);
  const surf = picture.clip('run/surf').still();
  mesh.face(surf, [far.foot, near.foot, near.surf, far.surf], RUN_LAYER.surf, {
    tint: REGION_LOOKS[region].surf,
    swing: side * SURF.lap,
  });
}

/** The cliff that a bridge runs up to. */
function layLandfall(mesh: Mesh, picture: RunDrawContext, strip: Strip): void {
  const { middle, shores } = strip.near;
  const panels = 4;
  const drop = middle.z - SEA_LEVEL;
  const spread = drop * CLIFF_SPREAD;
  const top = (panel: number): WorldPoint => beside(middle, lerp(...shores, panel / panels), 0);
  const foot = (panel: number): WorldPoint =>
    beside(middle, lerp(shores[0] - spread, shores[1] + spread, panel / panels), -drop);
  for (let panel = 0; panel < panels; panel++) {
    const corners = [top(panel), top(panel + 1), foot(panel + 1), foot(panel)] as const;
    layCliff(mesh, picture, strip, corners, CLIFF_LIGHT.landfall);
  }
}

/** The land on both sides of a strip of road, from the kerb down to the sea. */
export function layBanks(mesh: Mesh, picture: RunDrawContext, strip: Strip): void {
  for (const side of ROAD_SIDES) layBank(mesh, picture, strip, side);
  if (strip.isLandfall) layLandfall(mesh, picture, strip);
}
