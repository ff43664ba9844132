import { BUILDING_VIEWS } from '../../kit/cameras';
import { late, prefixed, type Clips, type ModelClip } from '../../kit/definitions';
import { group, holdout, namedPoint, type Part } from '../../kit/part';
import { shadowOf, standing } from '../../kit/tacticsClips';
import { battered } from './parts/damage';
import { lightsOf } from './parts/lamps';

const LAMP_HALO = 9;

/** A building's moving parts. */
export interface Movement {
  readonly frames: number;
  /** `turn` is the degrees that the view has turned the building, for parts that must undo it. */
  readonly parts: (time: number, turn: number) => Part;
}

/** How a building gets out of a fight's way: sunk into the ground by so much, or squashed to a share of its height. */
type Lowering = { readonly sunk: number } | { readonly squashed: number };

/** Centred on its footprint, with its front toward +z. */
export interface Building {
  /** Everything that stands still. */
  readonly body: (view: number) => Part;
  /** `BUILDING_VIEWS` if left out. */
  readonly views?: readonly number[];
  readonly hasLamps?: boolean;
  readonly motion?: Movement;
  /** Plays once in place of `motion`. */
  readonly fire?: Movement;
  readonly low?: Lowering;
}

/** The whole building, with its moving parts at rest. */
export function assembled({ body, motion }: Building, view = 0, turn = 0): Part {
  return group(body(view), motion?.parts(0, turn));
}

/**
 * A sunken building keeps its moving parts, which the game draws at the point `overlays`. A squashed
 * one has them baked in, as they are at a `time` of its `fire`.
 */
function lowered(
  { body, motion, fire }: Building,
  low: Lowering,
  view: number,
  turn: number,
  time: number,
): Part {
  return 'sunk' in low
    ? group(group(body(view), namedPoint('overlays')).at(0, -low.sunk, 0))
    : group(group(body(view), (fire ?? motion)?.parts(time, turn)).scaled(1, low.squashed, 1));
}

/** The clips that every kind of building has, and the overlays that this one needs. */
export function buildingClips(kind: string, building: Building): Clips {
  const { body, hasLamps, motion, fire, low, views = BUILDING_VIEWS } = building;
  const clipOf = (
    model: (view: number, turn: number, time: number) => Part,
    settings?: Partial<ModelClip>,
  ): ModelClip =>
    standing(({ view, time }) => model(view, views[view] ?? 0, time), { views, ...settings });
  const overlay = ({ frames, parts }: Movement, loop: boolean): ModelClip =>
    clipOf((view, turn, time) => group(holdout(body(view)), parts(time, turn)), { frames, loop });

  return prefixed(kind, {
    body: clipOf(body),
    ...late('body', { damaged: clipOf((view) => battered(body(view))) }),
    shadow: shadowOf(clipOf((view, turn) => assembled(building, view, turn))),
    ...(hasLamps &&
      late(null, {
        lit: clipOf((view) => lightsOf(body(view)), { outline: false, halo: LAMP_HALO }),
      })),
    ...(low &&
      late('body', {
        low: clipOf((view, turn, time) => lowered(building, low, view, turn, time), {
          frames: fire && 'squashed' in low ? 2 : 1,
        }),
      })),
    ...(motion && { motion: overlay(motion, true) }),
    ...(fire && late(motion ? 'motion' : null, { fire: overlay(fire, false) })),
  });
}
