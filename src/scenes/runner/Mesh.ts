/* eslint-disable @typescript-eslint/no-non-null-assertion -- flat lists, read within bounds on the hottest path */
import type { Frame } from '../drawing/Clip';
import { multiplyColours, WHITE, withAlpha } from '../drawing/colour';
import type { Corners } from '../drawing/Painter';
import type { Spot } from '../drawing/Particles';
import { QUAD, type QuadQueue } from '../drawing/QuadQueue';
import { wave } from '../drawing/wave';
import { FINE_FACTOR } from './bakedSizes';
import { SHADOW_TINT, type Picture } from './Picture';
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
const FACE = { tint: 5, swing: 6, art: 7, finerArt: 12, size: 17 };
/** A face's whole numbers, kept apart so that they are read as such. Its four vertices come first. */
const LINKS = { topLight: 4, bottomLight: 5, isPlain: 6, size: 7 };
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
  const at = queue.addBare(numbers[art + ART.texture]! | 0, depth);
  const { floats } = queue;
  floats[at + QUAD.uv] = numbers[art + ART.uv]!;
  floats[at + QUAD.uv + 1] = numbers[art + ART.uv + 1]!;
  floats[at + QUAD.uv + 2] = numbers[art + ART.uv + 2]!;
  floats[at + QUAD.uv + 3] = numbers[art + ART.uv + 3]!;
  return at;
}

/** Things that are fixed in the world. They are laid once, so that a frame only has to look at them. */
export class Mesh {
  /** Each vertex's x, y and z. */
  private readonly spots: number[] = [];
  private readonly faces: number[] = [];
  private readonly links: number[] = [];
  private readonly cards: number[] = [];

  /** A swatch over four places. */
  face(
    frame: Frame,
    corners: Corners<Spot>,
    layer: number,
    look: FaceLook = {},
    finer?: Finer,
  ): void {
    const { faces, links } = this;
    const { tint = WHITE, light = [1, 1], swing = 0, alpha = 1, shift = 0, isShadow } = look;
    const isPlain = tint === WHITE && alpha === 1 && !isShadow && !shift && !swing;
    for (const corner of corners) links.push(this.vertexAt(corner));
    links.push((light[0] * FULL_LIGHT) | 0, (light[1] * FULL_LIGHT) | 0, Number(isPlain));
    pushHead(faces, layer, look, finer);
    faces.push(tint, swing);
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
    picture.vertices.put(this.spots, (this.spots.length / 3) | 0);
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
    return wave(now * 2 + this.spots[vertex * 3 + 1]! * 0.5);
  }

  private drawFaces(picture: Picture): void {
    const { faces, links } = this;
    const { vertices, ratio } = picture;
    const { queue } = picture.painter;
    for (let link = 0, from = 0; link < links.length; link += LINKS.size, from += FACE.size) {
      const a = links[link]!;
      const b = links[link + 1]!;
      const c = links[link + 2]!;
      const d = links[link + 3]!;
      if (vertices.areOffScreen(a, b, c, d)) continue;
      const isFine = vertices.scaleOf(a) * ratio >= faces[from + HEAD.finerFrom]!;
      const art = from + (isFine ? FACE.finerArt : FACE.art);
      const at = addQuad(
        queue,
        faces,
        art,
        faces[from + HEAD.layer]! + vertices.depthBetween(a, c),
      );
      vertices.pin(
        queue,
        at,
        a,
        b,
        c,
        d,
        links[link + LINKS.topLight]!,
        links[link + LINKS.bottomLight]!,
      );
      if (!links[link + LINKS.isPlain]) this.finishFace(picture, at, link, from);
    }
  }

  /** What few faces have: a colour, an alpha, or a way of moving. */
  private finishFace(
    { vertices, air, painter, now }: Picture,
    at: number,
    link: number,
    from: number,
  ): void {
    const { faces, links } = this;
    const { floats, words } = painter.queue;
    const alpha = faces[from + HEAD.alpha]!;
    for (let corner = 0; corner < 4; corner++) {
      const vertex = links[link + corner]!;
      const swung = corner < 2 ? 0 : faces[from + FACE.swing]! * this.windAt(vertex, now);
      floats[at + corner * 2]! += (faces[from + HEAD.shift]! + swung) * vertices.scaleOf(vertex);
      const tint = at + QUAD.tints + corner;
      if (faces[from + HEAD.isShadow]) {
        words[tint] = withAlpha(0, alpha * air.clearnessAt(vertices.depthOf(vertex)));
        words[at + QUAD.adds + corner] = SHADOW_TINT;
      } else {
        words[tint] = withAlpha(
          multiplyColours(faces[from + FACE.tint]! | 0, words[tint]! & WHITE),
          alpha,
        );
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
      queue.stand(at, left, right, y, top, bottom, lean);
    }
  }
}
