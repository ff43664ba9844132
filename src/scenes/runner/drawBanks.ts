import { multiplyColours } from '../drawing/colour';
import type { Corners } from '../drawing/Painter';
import type { Projected } from '../drawing/Particles';
import { beside, SEA_LEVEL } from './ChaseCamera';
import { LAYER } from './Picture';
import type { Picture } from './Picture';
import { REGION_LOOKS } from './regionLooks';
import { CLIFF_SPREAD, KERB_EDGE, ROAD_EDGE, shoreOn, SIDES } from './strip';
import type { Section, Side, Strip } from './strip';

/** The sun is on the left. */
const CLIFF_LIGHT = { left: 1, right: 0.84, foot: 0.72 };
const SURF_WIDTH = 1.5;
/** Metres. A swatch of turf is stretched no further than the widest before another is laid. */
const VERGE_TILE = 2;
const WIDEST_VERGE = 3;

function across(picture: Picture, { middle }: Section, x: number, height = 0): Projected {
  return picture.camera.project(beside(middle, x, height));
}

function footOf(picture: Picture, section: Section, side: Side, further = 0): Projected {
  const drop = section.middle.z - SEA_LEVEL;
  const x = shoreOn(section, side) + side * (drop * CLIFF_SPREAD + further);
  return across(picture, section, x, -drop);
}

function drawCliff(
  picture: Picture,
  strip: Strip,
  corners: Corners<Projected>,
  light: number,
): void {
  const frame = picture.regionClip(strip.segment.region, 'cliff').still(strip.index);
  picture.surface(
    frame,
    corners,
    LAYER.belowRoad,
    picture.air.over(corners, light, light * CLIFF_LIGHT.foot),
  );
}

function drawSurf(picture: Picture, { near, far, segment }: Strip, side: Side): void {
  const lap = ({ middle }: Section): number =>
    SURF_WIDTH + 0.4 * Math.sin(picture.now * 2 + middle.distance * 0.5);
  const corners = [
    footOf(picture, far, side),
    footOf(picture, near, side),
    footOf(picture, near, side, lap(near)),
    footOf(picture, far, side, lap(far)),
  ] as const;
  const { depth } = corners[0];
  picture.surface(picture.clip('run/surf').still(), corners, LAYER.surf, {
    tint: multiplyColours(REGION_LOOKS[segment.region].surf, picture.air.tintAt(depth)),
    add: picture.air.addAt(depth),
  });
}

function drawBank(picture: Picture, strip: Strip, side: Side): void {
  const { near, far, index, segment } = strip;
  const band = (inner: number, nearOuter: number, farOuter = nearOuter): Corners<Projected> => [
    across(picture, far, inner),
    across(picture, far, farOuter),
    across(picture, near, nearOuter),
    across(picture, near, inner),
  ];
  picture.surface(
    picture.regionClip(segment.region, 'kerb').still(),
    band(side * ROAD_EDGE, side * KERB_EDGE),
    LAYER.road,
  );

  const [nearShore, farShore] = [shoreOn(near, side), shoreOn(far, side)];
  let inner = KERB_EDGE;
  for (; Math.min(side * nearShore, side * farShore) - inner > WIDEST_VERGE; inner += VERGE_TILE) {
    const turf = picture.regionClip(segment.region, 'verge').still(index + Math.round(inner));
    picture.surface(turf, band(side * inner, side * (inner + VERGE_TILE)), LAYER.road);
  }
  const verge = band(side * inner, nearShore, farShore);
  const turf = picture.regionClip(segment.region, 'verge').still(index + side);
  const right = Math.min(1, (Math.abs(nearShore) - inner) / VERGE_TILE);
  picture.surface(turf, verge, LAYER.road, {
    ...picture.air.over(verge),
    crop: { left: 0, top: 0, right, bottom: 1 },
  });

  const cliff = [
    verge[1],
    verge[2],
    footOf(picture, near, side),
    footOf(picture, far, side),
  ] as const;
  drawCliff(picture, strip, cliff, side < 0 ? CLIFF_LIGHT.left : CLIFF_LIGHT.right);
  drawSurf(picture, strip, side);
}

/** The cliff that a bridge runs up to. */
function drawLandfall(picture: Picture, strip: Strip): void {
  const { near } = strip;
  const panels = 4;
  const drop = near.middle.z - SEA_LEVEL;
  const [left, right] = near.shores;
  const top = (panel: number): Projected =>
    across(picture, near, left + ((right - left) * panel) / panels);
  const foot = (panel: number): Projected => {
    const spread = drop * CLIFF_SPREAD;
    return across(
      picture,
      near,
      left - spread + ((right - left + 2 * spread) * panel) / panels,
      -drop,
    );
  };
  for (let panel = 0; panel < panels; panel++) {
    drawCliff(picture, strip, [top(panel), top(panel + 1), foot(panel + 1), foot(panel)], 0.92);
  }
}

/** The land on both sides of a strip of road, from the kerb down to the sea. */
export function drawBanks(picture: Picture, strip: Strip): void {
  for (const side of SIDES) drawBank(picture, strip, side);
  if (strip.isLandfall) drawLandfall(picture, strip);
}
