import type { PackedClip } from '../../platform/art/atlasFormat';
import { clamp, lerp, wrapWhole } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';

/** A frame's edges are whole numbers, from 0 at one side of its texture to this at the other. */
export const UV_SPAN = 0xffff;

export interface Frame {
  /** Its place in `Art.textures`. */
  readonly texture: number;
  readonly u0: number;
  readonly v0: number;
  readonly u1: number;
  readonly v1: number;
  readonly width: number;
  readonly height: number;
  readonly pivotX: number;
  readonly pivotY: number;
}

/** A part of a frame, in fractions of its width and height. */
export interface Crop {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Only a part of a frame, which stays where it was about the pivot. */
export function cropped(frame: Frame, { left, top, right, bottom }: Crop): Frame {
  const { texture, width, height, pivotX, pivotY, u0, v0, u1, v1 } = frame;
  return {
    texture,
    width: width * (right - left),
    height: height * (bottom - top),
    pivotX: pivotX - width * left,
    pivotY: pivotY - height * top,
    u0: Math.round(lerp(u0, u1, left)),
    v0: Math.round(lerp(v0, v1, top)),
    u1: Math.round(lerp(u0, u1, right)),
    v1: Math.round(lerp(v0, v1, bottom)),
  };
}

/** Not `itemAt`, which sees every kind of list and so cannot be compiled for this one. */
function frameAt(frames: readonly Frame[], index: number): Frame {
  const frame = frames[index];
  if (!frame) throw new RangeError(`No frame ${index} in a view of ${frames.length}.`);
  return frame;
}

/** A picture or animation. It holds no playback state: callers say which moment they want. */
export class Clip {
  /** Most clips are one picture, and this saves two steps through memory to it. */
  private first: Frame | undefined;

  constructor(
    private views: readonly (readonly Frame[])[],
    private readonly points: PackedClip['points'],
  ) {
    this.first = views[0]?.[0];
  }

  /** For `Art`, as pages come and go. */
  replaceViews(views: readonly (readonly Frame[])[]): void {
    this.views = views;
    this.first = views[0]?.[0];
  }

  still(view = 0): Frame {
    return (view === 0 && this.first) || frameAt(this.framesOf(view), 0);
  }

  /** The frame after this many turns of a loop. */
  looped(turns: number, view = 0): Frame {
    const frames = this.framesOf(view);
    return frameAt(frames, wrapWhole(Math.floor(turns * frames.length), frames.length));
  }

  /** The frame at this fraction of a one-shot, which holds its first and last. */
  played(fraction: number, view = 0): Frame {
    const frames = this.framesOf(view);
    return frameAt(frames, clamp(Math.floor(fraction * frames.length), 0, frames.length - 1));
  }

  /** A named point's offset from the pivot, if the model has it. */
  point(name: string, view = 0): Point | undefined {
    const point = this.points?.[name]?.[wrapWhole(view, this.views.length)];
    return point && { x: point[0], y: point[1] };
  }

  /** Views wrap round, so that any whole number picks a variant. */
  private framesOf(view: number): readonly Frame[] {
    const { views } = this;
    return views[view === 0 ? 0 : wrapWhole(view, views.length)] ?? [];
  }
}
