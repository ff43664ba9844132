import { floorAt } from '../../systems/runner/elements/floor';
import { INK } from '../drawing/colour';
import type { WorldPoint } from '../drawing/Particles';
import { BAKED_SCALE } from './bakedSizes';
import { beside, SEA_LEVEL } from './ChaseCamera';
import type { Mesh } from './Mesh';
import { RUN_LAYER, type RunDrawContext } from './RunDrawContext';
import { ROAD_EDGE, ROAD_SIDES, type CrossSection, type Strip } from './strip';

const ROPE = { height: 0.85, sag: 0.25, tint: 0xf5cd68 };
const STRIPS_A_PIER = 6;
const PIER_TINT = 0x7a4a38;

/** A bridge's posts, ropes and piers, wherever the outer lane is there to carry them. */
export function layRails(
  mesh: Mesh,
  picture: RunDrawContext,
  { near, far, index, beat, segment }: Strip,
): void {
  const hasPostNear = index % 2 === 1;
  for (const side of ROAD_SIDES) {
    if (floorAt(segment, beat, side) !== 'road') continue;
    const at = ({ middle }: CrossSection, height: number, out = 0.08): WorldPoint =>
      beside(middle, side * (ROAD_EDGE + out), height);
    const from = at(near, ROPE.height - (hasPostNear ? 0 : ROPE.sag));
    const to = at(far, ROPE.height - (hasPostNear ? ROPE.sag : 0));
    mesh.stroke(at(near, 0), at(far, 0), 0.26, PIER_TINT, RUN_LAYER.deck);
    mesh.stroke(from, to, 0.14, INK, RUN_LAYER.marks);
    mesh.stroke(from, to, 0.08, ROPE.tint, RUN_LAYER.marks + 5);

    const postAt = hasPostNear ? near : floorAt(segment, beat + 0.5, side) !== 'road' && far;
    if (!postAt) continue;
    const post = picture.clip('run/post').still();
    mesh.card(post, at(postAt, 0), 1 / BAKED_SCALE.scenery, RUN_LAYER.standing, {});
    if (index % STRIPS_A_PIER !== 1) continue;
    const drop = postAt.middle.z - SEA_LEVEL;
    const [head, foot] = [at(postAt, -0.2, -0.1), at(postAt, -drop, drop * 0.62)];
    mesh.stroke(head, foot, 0.6, INK, RUN_LAYER.belowRoad);
    mesh.stroke(head, foot, 0.48, PIER_TINT, RUN_LAYER.belowRoad);
    const ripple = picture.clip('fx/ring').still();
    mesh.card(ripple, foot, 1.1 / ripple.width, RUN_LAYER.surf + 9, { scaleY: 0.6, alpha: 0.6 });
  }
}
