/* eslint-disable @typescript-eslint/no-non-null-assertion -- flat lists, read within bounds on the hottest path */
import type { Frame } from '../drawing/Clip';
import { multiplyColours, scaleColour, WHITE } from '../drawing/colour';
import { WHOLE, type Corners, type Crop } from '../drawing/Painter';
import type { Spot } from '../drawing/Particles';
import { QUAD, type QuadQueue } from '../drawing/QuadQueue';
import type { Air } from './Air';
import { SHADOW_TINT, type Picture } from './Picture';

interface Look {
  readonly alpha?: number;
  /** It darkens what is under it, and fades in the haze. */
  readonly isShadow?: boolean;
  /** It shows only from the one up to the other, in device pixels a metre, so as to swap in finer art. */
  readonly shownAt?: readonly [least: number, most: number];
  /** Metres to the right on the screen. */
  readonly shift?: number;
  readonly crop?: Crop;
}

export interface FaceLook extends Look {
  readonly tint?: number;
  /** The share of the light that its top and bottom edges get. */
  readonly light?: readonly [top: number, bottom: number];
  /** Metres by which its bottom edge swings from side to side. */
  readonly swing?: number;
}

export interface CardLook extends Look {
  readonly scaleY?: number;
  /** How far it leans in the wind, for each metre of its height. */
  readonly sway?: number;
}

/** Where each part lies among a face's or a card's numbers. */
const HEAD = { layer: 0, texture: 1, uv: 2, least: 6, most: 7, alpha: 8, isShadow: 9, shift: 10 };
const FACE = { swing: 11, tints: 12, corners: 14, size: 26 };
const CARD = { sway: 11, spot: 12, left: 15, top: 16, right: 17, bottom: 18, size: 19 };

function headOf(frame: Frame, layer: number, look: Look): number[] {
  const { alpha = 1, isShadow = false, shownAt = [0, Infinity], shift = 0, crop = WHOLE } = look;
  const u = (share: number): number => frame.u0 + (frame.u1 - frame.u0) * share;
  const v = (share: number): number => frame.v0 + (frame.v1 - frame.v0) * share;
  const uv = [u(crop.left), v(crop.top), u(crop.right), v(crop.bottom)];
  return [layer, frame.texture, ...uv, ...shownAt, alpha * 255, Number(isShadow), shift];
}

function isShown(numbers: readonly number[], from: number, pixelsAMetre: number): boolean {
  return pixelsAMetre >= numbers[from + HEAD.least]! && pixelsAMetre < numbers[from + HEAD.most]!;
}

function addQuad(
  queue: QuadQueue,
  numbers: readonly number[],
  from: number,
  depth: number,
): number {
  const at = queue.add(numbers[from + HEAD.texture]!, numbers[from + HEAD.layer]! + depth);
  for (let part = 0; part < 4; part++)
    queue.floats[at + QUAD.uv + part] = numbers[from + HEAD.uv + part]!;
  return at;
}

function tintOf(
  air: Air,
  numbers: readonly number[],
  from: number,
  depth: number,
  own: number,
): number {
  const alpha = numbers[from + HEAD.alpha]!;
  if (numbers[from + HEAD.isShadow]) return (alpha * air.clearnessAt(depth)) << 24;
  const light = air.tintAt(depth);
  return (alpha << 24) | (own === WHITE ? light : multiplyColours(own, light));
}

function addOf(air: Air, numbers: readonly number[], from: number, depth: number): number {
  return numbers[from + HEAD.isShadow] ? SHADOW_TINT : air.addAt(depth);
}

/** A wave that runs along the road. */
function windAt(now: number, y: number): number {
  return Math.sin(now * 2 + y * 0.5);
}

/**
 * Things that are fixed in the world. They are laid once, as flat numbers, so that a frame only has to
 * put them through the camera and the haze, and makes no garbage.
 */
export class Mesh {
  private readonly faces: number[] = [];
  private readonly cards: number[] = [];

  /** A swatch over four places. */
  face(frame: Frame, corners: Corners<Spot>, layer: number, look: FaceLook = {}): void {
    const { tint = WHITE, light = [1, 1], swing = 0 } = look;
    this.faces.push(...headOf(frame, layer, look), swing);
    for (const share of light) this.faces.push(scaleColour(tint, share));
    for (const { x, y, z } of corners) this.faces.push(x, y, z);
  }

  /** A sprite that stands at a place and faces the camera. */
  card(frame: Frame, { x, y, z }: Spot, metresAPixel: number, layer: number, look: CardLook): void {
    const { scaleY = 1, sway = 0 } = look;
    const [left, right] = [-frame.pivotX, frame.width - frame.pivotX];
    const [top, bottom] = [-frame.pivotY * scaleY, (frame.height - frame.pivotY) * scaleY];
    this.cards.push(...headOf(frame, layer, look), sway, x, y, z);
    for (const pixels of [left, top, right, bottom]) this.cards.push(pixels * metresAPixel);
  }

  draw(picture: Picture): void {
    this.drawFaces(picture);
    this.drawCards(picture);
  }

  private drawFaces({ camera, air, painter: { queue }, now, ratio }: Picture): void {
    const { faces } = this;
    for (let from = 0; from < faces.length; from += FACE.size) {
      let at = 0;
      for (let corner = 0; corner < 4; corner++) {
        const spot = from + FACE.corners + corner * 3;
        const { x, y, scale, depth } = camera.projectAt(
          faces[spot]!,
          faces[spot + 1]!,
          faces[spot + 2]!,
        );
        if (corner === 0) {
          if (!isShown(faces, from, scale * ratio)) break;
          at = addQuad(queue, faces, from, depth / 2);
        }
        const { floats, words } = queue;
        // A face's depth is that of its middle.
        if (corner === 2) floats[at + QUAD.depth]! += depth / 2;
        const swing = corner < 2 ? 0 : faces[from + FACE.swing]!;
        const swung = swing === 0 ? 0 : swing * windAt(now, faces[spot + 1]!);
        floats[at + corner * 2] = x + (faces[from + HEAD.shift]! + swung) * scale;
        floats[at + corner * 2 + 1] = y;
        const own = faces[from + FACE.tints + (corner >> 1)]!;
        words[at + QUAD.tints + corner] = tintOf(air, faces, from, depth, own);
        words[at + QUAD.adds + corner] = addOf(air, faces, from, depth);
      }
    }
  }

  private drawCards({ camera, air, painter: { queue }, now, ratio }: Picture): void {
    const { cards } = this;
    for (let from = 0; from < cards.length; from += CARD.size) {
      const spot = from + CARD.spot;
      const { x, y, scale, depth } = camera.projectAt(
        cards[spot]!,
        cards[spot + 1]!,
        cards[spot + 2]!,
      );
      const middle = x + cards[from + HEAD.shift]! * scale;
      const left = middle + cards[from + CARD.left]! * scale;
      const right = middle + cards[from + CARD.right]! * scale;
      if (right < 0 || left > camera.width || !isShown(cards, from, scale * ratio)) continue;
      const at = addQuad(queue, cards, from, depth);
      const { floats, words } = queue;
      const sway = cards[from + CARD.sway]!;
      const lean = sway === 0 ? 0 : sway * windAt(now, cards[spot + 1]!);
      const tint = tintOf(air, cards, from, depth, WHITE);
      const add = addOf(air, cards, from, depth);
      for (let corner = 0; corner < 4; corner++) {
        const down = cards[from + (corner < 2 ? CARD.top : CARD.bottom)]! * scale;
        floats[at + corner * 2] = (corner === 0 || corner === 3 ? left : right) - down * lean;
        floats[at + corner * 2 + 1] = y + down;
        words[at + QUAD.tints + corner] = tint;
        words[at + QUAD.adds + corner] = add;
      }
    }
  }
}
