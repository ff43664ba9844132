import type { SceneryPiece } from '../../app/runner/looks/regions';
import type { Region } from '../../systems/catalog/regions';
import { lerp } from '../../systems/core/numbers';
import { noiseAt } from '../../systems/core/random';
import { GATE_BEAT } from '../../systems/runner/track/finish';
import type { WorldPoint } from '../drawing/Particles';
import { BAKED_SCALE } from './bakedSizes';
import { beside, SEA_LEVEL } from './ChaseCamera';
import type { Mesh } from './Mesh';
import { RUN_LAYER, type RunDrawContext } from './RunDrawContext';
import { CLIFF_SPREAD, KERB_EDGE, ROAD_SIDES, shoreOn, type RoadSide, type Strip } from './strip';

interface PropKind {
  readonly family: keyof typeof BAKED_SCALE;
  readonly layer: number;
  readonly shadow: number;
  readonly sway: number;
}

const PROP_KINDS = {
  tree: { family: 'scenery', layer: RUN_LAYER.standing, shadow: 3, sway: 0.022 },
  shrub: { family: 'scenery', layer: RUN_LAYER.standing, shadow: 1.4, sway: 0 },
  lamp: { family: 'scenery', layer: RUN_LAYER.standing, shadow: 0.9, sway: 0 },
  gate: { family: 'scenery', layer: RUN_LAYER.standing, shadow: 3.6, sway: 0 },
  ledge: { family: 'scenery', layer: RUN_LAYER.belowRoad + 3, shadow: 0, sway: 0 },
  crag: { family: 'isle', layer: RUN_LAYER.belowRoad + 3, shadow: 0, sway: 0 },
  isle: { family: 'isle', layer: RUN_LAYER.belowRoad + 3, shadow: 0, sway: 0 },
} as const satisfies Record<SceneryPiece, PropKind>;

interface Prop {
  readonly kind: keyof typeof PROP_KINDS;
  readonly at: WorldPoint;
  readonly variant: number;
  readonly scale: number;
}

export const STRIPS_A_LAMP = 12;
export const LAMP_REACH = KERB_EDGE + 0.15;
export const GATE_REACH = KERB_EDGE + 0.95;

/** Metres beyond the foot of the cliffs at which rows of isles lie. */
const ISLE_ROWS = [5.5, 16, 28, 42];
const ISLE_SPACING = 17;
/** Metres down a cliff to the foot of its first row of ledges, and from row to row. */
const LEDGE = { first: 2.2, step: 1.7 };

export function isGateway({ segment, index }: Strip): boolean {
  return segment.shape === 'gateway' && index === 0;
}

function propsOn(strip: Strip, side: RoadSide): Prop[] {
  const { segment, index, near, far } = strip;
  const { middle } = near;
  const luck = (salt: number): number => noiseAt(Math.round(middle.distance * 8), side, salt);
  const props: Prop[] = [];
  const put = (kind: Prop['kind'], x: number, height: number, variant?: number): void => {
    props.push({
      kind,
      at: beside(middle, side * x, height),
      variant: variant ?? Math.floor(luck(x * 100) * 60),
      scale: kind === 'lamp' || kind === 'gate' ? 1 : lerp(0.85, 1.15, luck(9)),
    });
  };

  const shore = Math.abs(shoreOn(near, side));
  const verge = shore - KERB_EDGE;
  const isNearGate =
    (segment.shape === 'gateway' && index < 3) ||
    (segment.shape === 'fort' && Math.abs(strip.beat - GATE_BEAT) < 1);
  if (isGateway(strip)) put('gate', GATE_REACH, 0);
  if (strip.surface !== 'bridge' && !isNearGate) {
    if (index % STRIPS_A_LAMP === STRIPS_A_LAMP / 2) put('lamp', LAMP_REACH, 0);
    else if (verge > 0.8 && luck(1) < 0.5)
      put('shrub', KERB_EDGE + lerp(0.55, verge - 0.3, luck(2)), 0);
    if (verge > 1.7 && luck(3) < 0.42) put('tree', shore - 0.45, 0);
  }

  const drop = SEA_LEVEL - middle.z;
  const foot = strip.surface === 'bridge' ? KERB_EDGE + 2 : shore - drop * CLIFF_SPREAD;
  if (strip.surface !== 'bridge') {
    for (let down = LEDGE.first + luck(10); down < 0.6 - drop; down += LEDGE.step) {
      if (luck(down * 10) < 0.62)
        put('ledge', shore + down * CLIFF_SPREAD - 0.2, Math.max(drop, -down));
    }
  }
  // Stacks stand in the water between a fork's ways.
  const toMiddleLine = segment.start.x - middle.x;
  if (strip.twin && side > 0 && toMiddleLine > shore + 1.8 && index % 5 === 0)
    put('crag', toMiddleLine - 0.1 - luck(11) * 0.5, drop);
  if (luck(4) < 0.14) put('crag', foot + luck(5) * 1.5, drop);
  ISLE_ROWS.forEach((out, row) => {
    const slotAt = (distance: number): number =>
      Math.floor(distance / ISLE_SPACING + row * 0.4 + side * 0.23);
    const slot = slotAt(far.middle.distance);
    if (slot === slotAt(middle.distance)) return;
    put('isle', foot + out + luck(6 + row) * 3, drop, slot + row * 2 + (side > 0 ? 3 : 0));
  });
  return props;
}

function layProp(mesh: Mesh, picture: RunDrawContext, region: Region, prop: Prop): void {
  const { kind, at, variant, scale } = prop;
  const { family, layer, shadow, sway } = PROP_KINDS[kind];
  const baked = BAKED_SCALE[family];
  const fine = picture.fineClip(region, kind)?.still(variant);
  // Far off, the larger sprite would shimmer.
  const finer = fine && { frame: fine, from: baked };
  const frame = picture.regionClip(region, kind).still(variant);
  mesh.card(frame, at, scale / baked, layer, { sway }, finer);
  if (shadow === 0) return;
  const blot = picture.clip('fx/shadow').still();
  mesh.card(blot, at, (shadow * scale) / blot.width, RUN_LAYER.marks, {
    isShadow: true,
    alpha: 0.24,
    scaleY: 0.6,
    shift: shadow * 0.14,
  });
}

/** Scenery comes from noise of its position, so it uses none of the rules' random streams. */
export function layScenery(mesh: Mesh, picture: RunDrawContext, strip: Strip): void {
  for (const prop of ROAD_SIDES.flatMap((side) => propsOn(strip, side)))
    layProp(mesh, picture, strip.segment.region, prop);
}
