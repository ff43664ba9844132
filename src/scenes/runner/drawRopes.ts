import { itemAt } from '../../systems/core/lists';
import { floorAt } from '../../systems/runner/elements/floor';
import { INK, multiplyColours } from '../drawing/colour';
import type { Projected } from '../drawing/Particles';
import { wave } from '../drawing/wave';
import { beside, SEA_LEVEL } from './ChaseCamera';
import { RUN_LAYER } from './RunDrawContext';
import type { RunDrawContext } from './RunDrawContext';
import { GATE_REACH } from './scenery';
import { ROAD_EDGE, ROAD_SIDES } from './strip';
import type { CrossSection, Strip } from './strip';

const ROPE = { height: 0.85, sag: 0.25, tint: 0xf5cd68 };
const STRIPS_A_PIER = 6;
const PIER_TINT = 0x7a4a38;
const BUNTING = [0x3588f2, 0xfff1d4, 0x8f52d6, 0x2cc0b0];

function stroke(
  picture: RunDrawContext,
  from: Projected,
  to: Projected,
  metres: number,
  tint: number,
  layer: number,
): void {
  const { air, painter } = picture;
  const paint = { tint: multiplyColours(tint, air.tintAt(from.depth)), add: air.addAt(from.depth) };
  painter.line(from, to, metres * from.scale, from.depth + layer, paint);
}

/** Posts, ropes and piers, wherever the outer lane is there to carry them. */
export function drawRails(
  picture: RunDrawContext,
  { near, far, index, beat, segment }: Strip,
): void {
  const hasPostNear = index % 2 === 1;
  for (const side of ROAD_SIDES) {
    if (floorAt(segment, beat, side) !== 'road') continue;
    const at = ({ middle }: CrossSection, height: number, out = 0.08): Projected =>
      picture.camera.across(middle, side * (ROAD_EDGE + out), height);
    const from = at(near, ROPE.height - (hasPostNear ? 0 : ROPE.sag));
    const to = at(far, ROPE.height - (hasPostNear ? ROPE.sag : 0));
    stroke(picture, at(near, 0), at(far, 0), 0.26, PIER_TINT, RUN_LAYER.deck);
    stroke(picture, from, to, 0.14, INK, RUN_LAYER.marks);
    stroke(picture, from, to, 0.08, ROPE.tint, RUN_LAYER.marks + 5);

    const postAt = hasPostNear ? near : floorAt(segment, beat + 0.5, side) !== 'road' && far;
    if (!postAt) continue;
    picture.stand(picture.clip('run/post').still(), at(postAt, 0), 'scenery');
    if (index % STRIPS_A_PIER !== 1) continue;
    const drop = postAt.middle.z - SEA_LEVEL;
    const foot = at(postAt, -drop, drop * 0.62);
    stroke(picture, at(postAt, -0.2, -0.1), foot, 0.6, INK, RUN_LAYER.belowRoad);
    stroke(picture, at(postAt, -0.2, -0.1), foot, 0.48, PIER_TINT, RUN_LAYER.belowRoad);
    picture.effect(picture.clip('fx/ring').still(), foot, 1.1, {
      layer: RUN_LAYER.surf + 9,
      scaleY: 0.6,
      alpha: 0.6,
    });
  }
}

/** Strung between a gateway's towers. An arch would hide the road beyond. */
export function drawBunting(picture: RunDrawContext, { near }: Strip): void {
  const flags = 10;
  const cord = (flag: number, below = 0): Projected => {
    const along = (2 * flag) / flags - 1;
    return picture.camera.project(
      beside(near.middle, along * (GATE_REACH - 1), 3.9 + along * along * 0.7 - below),
    );
  };
  for (let flag = 0; flag < flags; flag++) {
    const tip = cord(flag + 0.5 + 0.2 * wave(picture.now * 6 + flag), 0.75);
    const tint = multiplyColours(
      itemAt(BUNTING, flag % BUNTING.length),
      picture.air.tintAt(tip.depth),
    );
    picture.surface(
      picture.clip('fx/white').still(),
      [cord(flag), cord(flag + 1), tip, tip],
      RUN_LAYER.standing,
      { tint, add: picture.air.addAt(tip.depth) },
    );
    stroke(picture, cord(flag), cord(flag + 1), 0.08, INK, 0.1);
  }
}
