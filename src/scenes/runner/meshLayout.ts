import type { Rows } from './Rows';

/** Offsets of the fields in a face's or a card's row of numbers. Both rows begin with `HEAD`. */
export const HEAD = { layer: 0, alpha: 1, isShadow: 2, shift: 3, finerFrom: 4 };
export const FACE = {
  vertices: 5,
  topLight: 9,
  bottomLight: 10,
  isPlain: 11,
  tint: 12,
  swing: 13,
  art: 14,
  finerArt: 17,
  size: 20,
};
export const CARD = { vertex: 5, sway: 6, art: 7, finerArt: 14, size: 21 };
/** A stroke has no `HEAD`. Its width is in metres. */
export const STROKE = { from: 0, to: 1, layer: 2, width: 3, tint: 4, size: 5 };
/** Only a card's art has edges, which are in metres from its vertex. */
export const ART = { texture: 0, uv: 1, left: 3, top: 4, right: 5, bottom: 6 };

export interface MeshNumbers {
  /** Each vertex's x, y and z. */
  readonly spots: Float64Array;
  readonly vertexCount: number;
  /**
   * The id of the first vertex in `spots`. Faces and cards hold ids, which survive the dropping of
   * older vertices.
   */
  readonly firstVertex: number;
  readonly faces: Rows;
  readonly cards: Rows;
  readonly strokes: Rows;
}
