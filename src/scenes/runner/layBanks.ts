import { multiplyColours } from '../drawing/colour';
import type { Corners } from '../drawing/Painter';
import type { Projected } from '../drawing/Particles';
import { SEA_LEVEL } from './ChaseCamera';
import { LAYER } from './Picture';
import type { Picture } from './Picture';
import { REGION_LOOKS } from './regionLooks';
import type { Bank, Rungs } from './Rung';
import { CLIFF_SPREAD, KERB_EDGE, shoreOn, SIDES } from './strip';
import type { Side, Strip } from './strip';

/** The sun is on the left. */
const CLIFF_LIGHT = { left: 1, right: 0.84, foot: 0.72 };
/** Metres. A swatch of turf is stretched no further than the widest before another is laid. */
const VERGE_TILE = 2;
const WIDEST_VERGE = 3;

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

function drawSurf(picture: Picture, { segment }: Strip, near: Bank, far: Bank): void {
  const { depth } = far.foot;
  const corners = [far.foot, near.foot, near.surf, far.surf] as const;
  picture.surface(picture.clip('run/surf').still(), corners, LAYER.surf, {
    tint: multiplyColours(REGION_LOOKS[segment.region].surf, picture.air.tintAt(depth)),
    add: picture.air.addAt(depth),
  });
}

function drawVerge(picture: Picture, strip: Strip, side: Side, near: Bank, far: Bank): void {
  const { camera, air } = picture;
  const turf = picture.regionClip(strip.segment.region, 'verge');
  const nearReach = side * shoreOn(strip.near, side);
  const reach = Math.min(nearReach, side * shoreOn(strip.far, side));
  let inner = KERB_EDGE;
  let nearInner = near.kerb;
  let farInner = far.kerb;
  for (; reach - inner > WIDEST_VERGE; inner += VERGE_TILE) {
    const nearOuter = camera.across(strip.near.middle, side * (inner + VERGE_TILE));
    const farOuter = camera.across(strip.far.middle, side * (inner + VERGE_TILE));
    const tile = turf.still(strip.index + Math.round(inner));
    picture.surface(tile, [farInner, farOuter, nearOuter, nearInner], LAYER.road);
    nearInner = nearOuter;
    farInner = farOuter;
  }
  const corners = [farInner, far.shore, near.shore, nearInner] as const;
  const { tint, add } = air.over(corners);
  const crop = { left: 0, top: 0, right: Math.min(1, (nearReach - inner) / VERGE_TILE), bottom: 1 };
  picture.surface(turf.still(strip.index + side), corners, LAYER.road, { tint, add, crop });
}

function drawBank(picture: Picture, strip: Strip, side: Side, near: Bank, far: Bank): void {
  const kerb = picture.regionClip(strip.segment.region, 'kerb').still();
  picture.surface(kerb, [far.edge, far.kerb, near.kerb, near.edge], LAYER.road);
  drawVerge(picture, strip, side, near, far);
  const light = side < 0 ? CLIFF_LIGHT.left : CLIFF_LIGHT.right;
  drawCliff(picture, strip, [far.shore, near.shore, near.foot, far.foot], light);
  drawSurf(picture, strip, near, far);
}

/** The cliff that a bridge runs up to. */
function drawLandfall(picture: Picture, strip: Strip): void {
  const { near } = strip;
  const panels = 4;
  const drop = near.middle.z - SEA_LEVEL;
  const [left, right] = near.shores;
  const top = (panel: number): Projected =>
    picture.camera.across(near.middle, left + ((right - left) * panel) / panels);
  const foot = (panel: number): Projected => {
    const spread = drop * CLIFF_SPREAD;
    return picture.camera.across(
      near.middle,
      left - spread + ((right - left + 2 * spread) * panel) / panels,
      -drop,
    );
  };
  for (let panel = 0; panel < panels; panel++) {
    drawCliff(picture, strip, [top(panel), top(panel + 1), foot(panel + 1), foot(panel)], 0.92);
  }
}

/** The land on both sides of a strip of road, from the kerb down to the sea. */
export function drawBanks(picture: Picture, strip: Strip, { near, far }: Rungs): void {
  for (const side of SIDES) drawBank(picture, strip, side, near.bank(side), far.bank(side));
  if (strip.isLandfall) drawLandfall(picture, strip);
}
