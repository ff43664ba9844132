import type { Rows } from './Rows';

/** Where each part lies among a face's or a card's numbers. Both begin with the head. */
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
/** Only a card's art has edges, which are in metres from its vertex. */
export const ART = { texture: 0, uv: 1, left: 3, top: 4, right: 5, bottom: 6 };

export interface MeshNumbers {
  /** Each vertex's x, y and z. */
  readonly spots: Float64Array;
  readonly vertexCount: number;
  /** The number by which faces and cards know the first of them. */
  readonly firstVertex: number;
  readonly faces: Rows;
  readonly cards: Rows;
}
