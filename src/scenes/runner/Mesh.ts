/* eslint-disable @typescript-eslint/no-non-null-assertion -- flat lists, read within bounds on the hottest path */
import type { Frame } from '../drawing/Clip';
import { multiplyColours, scaleColour, WHITE, withAlpha } from '../drawing/colour';
import type { Corners } from '../drawing/Painter';
import type { Spot } from '../drawing/Particles';
import { QUAD, type QuadQueue } from '../drawing/QuadQueue';
import { FINE_FACTOR } from './bakedSizes';
import { SHADOW_TINT, type Picture } from './Picture';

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

/** Larger art, which is shown from so many device pixels a metre. */
interface Finer {
  readonly frame: Frame;
  readonly from: number;
}

/**
 * Where each part lies among a face's or a card's numbers. Objects would be scattered about the
 * heap, and fetching them would cost more than drawing them.
 */
const HEAD = { layer: 0, alpha: 1, isShadow: 2, shift: 3, finerFrom: 4 };
const FACE = { vertices: 5, isPlain: 9, tints: 10, swing: 12, art: 13, finerArt: 18, size: 23 };
const CARD = { vertex: 5, sway: 6, art: 7, finerArt: 16, size: 25 };
/** Only a card's art has edges, which are in metres from its vertex. */
const ART = { texture: 0, uv: 1, left: 5, top: 6, right: 7, bottom: 8 };

function pushHead(numbers: number[], layer: number, look: Look, finer?: Finer): void {
  const { alpha = 1, isShadow = false, shift = 0 } = look;
  numbers.push(layer, alpha, Number(isShadow), shift, finer?.from ?? Infinity);
}

function pushArt(numbers: number[], { texture, u0, v0, u1, v1 }: Frame): void {
  numbers.push(texture, u0, v0, u1, v1);
}

function pushEdges(numbers: number[], frame: Frame, across: number, down: number): void {
  const { width, height, pivotX, pivotY } = frame;
  numbers.push(
    -pivotX * across,
    -pivotY * down,
    (width - pivotX) * across,
    (height - pivotY) * down,
  );
}

function addQuad(queue: QuadQueue, numbers: readonly number[], art: number, depth: number): number {
  const at = queue.addBare(numbers[art + ART.texture]!, depth);
  const { floats } = queue;
  for (let part = 0; part < 4; part++) floats[at + QUAD.uv + part] = numbers[art + ART.uv + part]!;
  return at;
}

/** Things that are fixed in the world. They are laid once, so that a frame only has to look at them. */
export class Mesh {
  /** Each vertex's x, y and z. */
  private readonly spots: number[] = [];
  private readonly faces: number[] = [];
  private readonly cards: number[] = [];

  /** A swatch over four places. */
  face(
    frame: Frame,
    corners: Corners<Spot>,
    layer: number,
    look: FaceLook = {},
    finer?: Finer,
  ): void {
    const { faces } = this;
    const { tint = WHITE, light = [1, 1], swing = 0, alpha = 1, shift = 0, isShadow } = look;
    const top = scaleColour(tint, light[0]);
    const bottom = scaleColour(tint, light[1]);
    const isPlain = (top & bottom) === WHITE && alpha === 1 && !isShadow && !shift && !swing;
    pushHead(faces, layer, look, finer);
    for (const corner of corners) faces.push(this.vertexAt(corner));
    faces.push(Number(isPlain), top, bottom, swing);
    pushArt(faces, frame);
    pushArt(faces, finer?.frame ?? frame);
  }

  /** A sprite that stands at a place and faces the camera. Its finer art is `FINE_FACTOR` times as large. */
  card(
    frame: Frame,
    at: Spot,
    metresAPixel: number,
    layer: number,
    look: CardLook,
    finer?: Finer,
  ): void {
    const { cards } = this;
    const { scaleY = 1, sway = 0 } = look;
    pushHead(cards, layer, look, finer);
    cards.push(this.vertexAt(at), sway);
    pushArt(cards, frame);
    pushEdges(cards, frame, metresAPixel, metresAPixel * scaleY);
    const fine = metresAPixel / FINE_FACTOR;
    pushArt(cards, finer?.frame ?? frame);
    pushEdges(cards, finer?.frame ?? frame, fine, fine * scaleY);
  }

  draw(picture: Picture): void {
    const { spots } = this;
    const { vertices } = picture;
    vertices.reserve(spots.length / 3);
    for (let vertex = 0, at = 0; at < spots.length; vertex++, at += 3)
      vertices.put(vertex, spots[at]!, spots[at + 1]!, spots[at + 2]!);
    this.drawFaces(picture);
    this.drawCards(picture);
  }

  private vertexAt({ x, y, z }: Spot): number {
    const { spots } = this;
    let at = 0;
    while (at < spots.length && (spots[at] !== x || spots[at + 1] !== y || spots[at + 2] !== z))
      at += 3;
    if (at === spots.length) spots.push(x, y, z);
    return (at / 3) | 0;
  }

  /** A wave that runs along the road. */
  private windAt(vertex: number, now: number): number {
    return Math.sin(now * 2 + this.spots[vertex * 3 + 1]! * 0.5);
  }

  private drawFaces({ vertices, air, painter: { queue }, now, ratio }: Picture): void {
    const { faces } = this;
    for (let from = 0; from < faces.length; from += FACE.size) {
      const corners = from + FACE.vertices;
      const a = faces[corners]! | 0;
      const c = faces[corners + 2]! | 0;
      if (vertices.areOffScreen(a, faces[corners + 1]! | 0, c, faces[corners + 3]! | 0)) continue;
      const isFine = vertices.scaleOf(a) * ratio >= faces[from + HEAD.finerFrom]!;
      const art = from + (isFine ? FACE.finerArt : FACE.art);
      const at = addQuad(
        queue,
        faces,
        art,
        faces[from + HEAD.layer]! + vertices.depthBetween(a, c),
      );
      const { floats, words } = queue;
      const isPlain = faces[from + FACE.isPlain] === 1;
      for (let corner = 0; corner < 4; corner++) {
        const vertex = faces[corners + corner]! | 0;
        vertices.pin(queue, at, corner, vertex);
        if (isPlain) continue;
        const swing = corner < 2 ? 0 : faces[from + FACE.swing]!;
        const swung = swing === 0 ? 0 : swing * this.windAt(vertex, now);
        floats[at + corner * 2]! += (faces[from + HEAD.shift]! + swung) * vertices.scaleOf(vertex);
        const alpha = faces[from + HEAD.alpha]!;
        if (faces[from + HEAD.isShadow]) {
          words[at + QUAD.tints + corner] = withAlpha(
            0,
            alpha * air.clearnessAt(vertices.depthOf(vertex)),
          );
          words[at + QUAD.adds + corner] = SHADOW_TINT;
        } else {
          const own = faces[from + FACE.tints + (corner >> 1)]!;
          words[at + QUAD.tints + corner] = withAlpha(
            multiplyColours(own, vertices.lightOf(vertex)),
            alpha,
          );
        }
      }
    }
  }

  private drawCards({ vertices, camera, air, painter: { queue }, now, ratio }: Picture): void {
    const { cards } = this;
    for (let from = 0; from < cards.length; from += CARD.size) {
      const vertex = cards[from + CARD.vertex]! | 0;
      const scale = vertices.scaleOf(vertex);
      const art =
        from + (scale * ratio >= cards[from + HEAD.finerFrom]! ? CARD.finerArt : CARD.art);
      const x = vertices.xOf(vertex) + cards[from + HEAD.shift]! * scale;
      const y = vertices.yOf(vertex);
      const left = x + cards[art + ART.left]! * scale;
      const right = x + cards[art + ART.right]! * scale;
      const top = cards[art + ART.top]! * scale;
      const bottom = cards[art + ART.bottom]! * scale;
      if (right < 0 || left > camera.width || y + bottom < 0 || y + top > camera.height) continue;

      const depth = vertices.depthOf(vertex);
      const at = addQuad(queue, cards, art, cards[from + HEAD.layer]! + depth);
      const alpha = cards[from + HEAD.alpha]!;
      if (cards[from + HEAD.isShadow])
        queue.colour(at, withAlpha(0, alpha * air.clearnessAt(depth)), SHADOW_TINT);
      else queue.colour(at, withAlpha(vertices.lightOf(vertex), alpha), vertices.hazeOf(vertex));
      const sway = cards[from + CARD.sway]!;
      const lean = sway === 0 ? 0 : sway * this.windAt(vertex, now);
      const { floats } = queue;
      for (let corner = 0; corner < 4; corner++) {
        const down = corner < 2 ? top : bottom;
        floats[at + corner * 2] = (corner === 0 || corner === 3 ? left : right) - down * lean;
        floats[at + corner * 2 + 1] = y + down;
      }
    }
  }
}
