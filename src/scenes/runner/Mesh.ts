import type { Frame } from '../drawing/Clip';
import { WHITE } from '../drawing/colour';
import type { Corner, Corners } from '../drawing/Painter';
import type { WorldPoint } from '../drawing/Particles';
import { packUv } from '../drawing/QuadQueue';
import { FINE_FACTOR } from './bakedSizes';
import { ART, CARD, FACE, HEAD, STROKE, type MeshNumbers } from './meshLayout';
import { Rows } from './Rows';
import { FULL_LIGHT } from './Vertices';

interface Look {
  readonly alpha?: number;
  /** It darkens what is under it, and fades in the haze. */
  readonly isShadow?: boolean;
  /** Metres to the right on the screen. */
  readonly shift?: number;
}

export interface FaceLook extends Look {
  readonly tint?: number;
  /** The share of the light that its top and bottom edges get. */
  readonly light?: readonly [top: number, bottom: number];
  /** Metres by which its bottom edge swings from side to side. */
  readonly swing?: number;
}

interface CardLook extends Look {
  readonly scaleY?: number;
  /** How far it leans in the wind, for each metre of its height. */
  readonly sway?: number;
}

/** Larger art, used once the scale reaches `from` device pixels a metre. */
interface Finer {
  readonly frame: Frame;
  readonly from: number;
}

/**
 * What one piece added: its count of vertices, and its length in the other buffers.
 */
interface Piece {
  readonly vertices: number;
  readonly faces: number;
  readonly cards: number;
  readonly strokes: number;
}

/** A line that runs straight ahead through the world, and the side of it to keep to. */
interface Fence {
  readonly x: number;
  readonly side: -1 | 1;
}

function putHead(
  { floats, words }: Rows,
  at: number,
  layer: number,
  look: Look,
  finer?: Finer,
): void {
  words[at + HEAD.layer] = layer;
  floats[at + HEAD.alpha] = look.alpha ?? 1;
  words[at + HEAD.isShadow] = Number(look.isShadow ?? false);
  floats[at + HEAD.shift] = look.shift ?? 0;
  floats[at + HEAD.finerFrom] = finer?.from ?? Infinity;
}

function putArt({ words }: Rows, art: number, { texture, u0, v0, u1, v1 }: Frame): void {
  words[art + ART.texture] = texture;
  words[art + ART.uv] = packUv(u0, v0);
  words[art + ART.uv + 1] = packUv(u1, v1);
}

function putCardArt(cards: Rows, art: number, frame: Frame, across: number, down: number): void {
  const { width, height, pivotX, pivotY } = frame;
  const { floats } = cards;
  putArt(cards, art, frame);
  floats[art + ART.left] = -pivotX * across;
  floats[art + ART.top] = -pivotY * down;
  floats[art + ART.right] = (width - pivotX) * across;
  floats[art + ART.bottom] = (height - pivotY) * down;
}

/**
 * Static world geometry, built once and projected on each frame: faces, which lie over four vertices,
 * cards, which are sprites that stand on one, and strokes, which join two. It is added in pieces, and
 * the oldest piece is dropped first. It is held in flat buffers, because objects spread over the heap
 * are slow to read.
 */
export class Mesh implements MeshNumbers {
  spots = new Float64Array(0);
  vertexCount = 0;
  firstVertex = 0;
  readonly faces = new Rows(FACE.size);
  readonly cards = new Rows(CARD.size);
  readonly strokes = new Rows(STROKE.size);
  private readonly pieces: Piece[] = [];
  /**
   * The count of the last dropped piece's vertices. They are kept, as the next piece may use them.
   */
  private sharedVertices = 0;
  /** The oldest vertex that a new face or card may reuse. */
  private sharesFrom = 0;
  private fence?: Fence;

  /** Keeps all that `lay` adds to one side of a line. Faces are squeezed up to it, and cards left out. */
  within(fence: Fence, lay: () => void): void {
    this.fence = fence;
    lay();
    this.fence = undefined;
  }

  /** Groups all that `lay` adds into one piece. It may share vertices with the piece before it. */
  addPiece(lay: () => void): void {
    const [vertices, faces, cards] = [this.vertexCount, this.faces.end, this.cards.end];
    const strokes = this.strokes.end;
    this.sharesFrom = vertices - (this.pieces.at(-1)?.vertices ?? 0);
    lay();
    this.pieces.push({
      vertices: this.vertexCount - vertices,
      faces: this.faces.end - faces,
      cards: this.cards.end - cards,
      strokes: this.strokes.end - strokes,
    });
  }

  dropFirstPiece(): void {
    const piece = this.pieces.shift();
    if (!piece) return;
    this.faces.dropBefore(piece.faces);
    this.cards.dropBefore(piece.cards);
    this.strokes.dropBefore(piece.strokes);
    this.spots.copyWithin(0, this.sharedVertices * 3, this.vertexCount * 3);
    this.vertexCount -= this.sharedVertices;
    this.firstVertex += this.sharedVertices;
    this.sharedVertices = piece.vertices;
  }

  clear(): void {
    this.pieces.length = this.faces.end = this.cards.end = this.strokes.end = 0;
    this.vertexCount = this.firstVertex = this.sharedVertices = this.sharesFrom = 0;
  }

  /** Adds a frame stretched over four points in the world. */
  face(
    frame: Frame,
    corners: Corners<WorldPoint>,
    layer: number,
    look: FaceLook = {},
    finer?: Finer,
  ): void {
    if (this.fence && corners.every(({ x }) => this.isFencedOff(x))) return;
    const { faces } = this;
    const { tint = WHITE, light, swing = 0, alpha = 1, shift = 0, isShadow } = look;
    const at = faces.add();
    const { floats, words } = faces;
    putHead(faces, at, layer, look, finer);
    for (let corner = 0; corner < 4; corner++)
      words[at + FACE.vertices + corner] = this.vertexAt(corners[corner as Corner]);
    words[at + FACE.topLight] = (light?.[0] ?? 1) * FULL_LIGHT;
    words[at + FACE.bottomLight] = (light?.[1] ?? 1) * FULL_LIGHT;
    words[at + FACE.isPlain] = Number(
      tint === WHITE && alpha === 1 && !isShadow && !shift && !swing,
    );
    words[at + FACE.tint] = tint;
    floats[at + FACE.swing] = swing;
    putArt(faces, at + FACE.art, frame);
    putArt(faces, at + FACE.finerArt, finer?.frame ?? frame);
  }

  /** A sprite that stands at a place and faces the camera. Its finer art is `FINE_FACTOR` times as large. */
  card(
    frame: Frame,
    spot: WorldPoint,
    metresAPixel: number,
    layer: number,
    look: CardLook,
    finer?: Finer,
  ): void {
    if (this.isFencedOff(spot.x)) return;
    const { cards } = this;
    const { scaleY = 1, sway = 0 } = look;
    const at = cards.add();
    const fine = metresAPixel / FINE_FACTOR;
    putHead(cards, at, layer, look, finer);
    cards.words[at + CARD.vertex] = this.vertexAt(spot);
    cards.floats[at + CARD.sway] = sway;
    putCardArt(cards, at + CARD.art, frame, metresAPixel, metresAPixel * scaleY);
    putCardArt(cards, at + CARD.finerArt, finer?.frame ?? frame, fine, fine * scaleY);
  }

  /** Adds a line between two points in the world, as wide on the screen as `metres` at the first. */
  stroke(from: WorldPoint, to: WorldPoint, metres: number, tint: number, layer: number): void {
    const at = this.strokes.add();
    const { floats, words } = this.strokes;
    words[at + STROKE.from] = this.vertexAt(from);
    words[at + STROKE.to] = this.vertexAt(to);
    words[at + STROKE.layer] = layer;
    floats[at + STROKE.width] = metres;
    words[at + STROKE.tint] = tint;
  }

  private isFencedOff(x: number): boolean {
    return this.fence !== undefined && (x - this.fence.x) * this.fence.side < 0;
  }

  private vertexAt({ x: wanted, y, z }: WorldPoint): number {
    const x = this.fence && this.isFencedOff(wanted) ? this.fence.x : wanted;
    const { spots } = this;
    for (let at = this.vertexCount * 3 - 3; at >= this.sharesFrom * 3; at -= 3)
      if (spots[at] === x && spots[at + 1] === y && spots[at + 2] === z)
        return this.firstVertex + at / 3;
    const at = this.vertexCount * 3;
    if (at === spots.length) {
      this.spots = new Float64Array((at + 3) * 2);
      this.spots.set(spots);
    }
    this.spots[at] = x;
    this.spots[at + 1] = y;
    this.spots[at + 2] = z;
    return this.firstVertex + this.vertexCount++;
  }
}
