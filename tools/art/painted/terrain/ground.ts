import { createStream, nextBetween, pickOne } from '../../../../src/systems/core/random';
import type { PaintedClip, Size } from '../../kit/definitions';
import { times } from '../../kit/part';
import { disc } from '../brushes';
import type { Soil } from './soils';

// Ground is painted in full sun, and the game darkens it by level, by side and by the time of day.

export interface Hand {
  readonly context: CanvasRenderingContext2D;
  readonly between: (low: number, high: number) => number;
  readonly choose: (colours: readonly string[]) => string;
}

const TOP = 96;

/** A texture whose variants differ by chance, the same way in every bake. */
export function swatch(
  name: string,
  size: Size,
  views: number,
  paint: (hand: Hand, view: number) => void,
): PaintedClip {
  return {
    kind: 'painted',
    size,
    views,
    swatch: true,
    paint(context, { view }) {
      const random = createStream(String(view), name);
      context.lineCap = context.lineJoin = 'round';
      paint(
        {
          context,
          between: (low, high) => nextBetween(random, low, high),
          choose: (colours) => pickOne(random, colours),
        },
        view,
      );
    },
  };
}

export function flood({ context }: Hand, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(0, 0, TOP, TOP);
}

/** Strokes an SVG path, moved down by `drop`. */
export function line(
  { context }: Hand,
  colour: string,
  width: number,
  path: string,
  drop = 0,
): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.translate(0, drop);
  context.stroke(new Path2D(path));
  context.translate(0, -drop);
}

/** Spots that stay clear of the edges, so that any two cells meet without a seam. */
function dapple(
  hand: Hand,
  count: number,
  colours: readonly string[],
  least: number,
  most: number,
): void {
  times(count, () => {
    const radius = hand.between(least, most);
    const place = (): number => hand.between(radius + 1, TOP - radius - 1);
    hand.context.fillStyle = hand.choose(colours);
    disc(hand.context, place(), place(), radius);
  });
}

function pebbles(
  { context, between, choose }: Hand,
  count: number,
  colours: string[],
  shade: string,
  most: number,
): void {
  times(count, () => {
    const [x, y, radius] = [between(12, TOP - 12), between(12, TOP - 12), between(most / 2, most)];
    context.fillStyle = shade;
    disc(context, x, y, radius + 1.3);
    context.fillStyle = choose(colours);
    disc(context, x, y, radius);
  });
}

export const top = (name: string, paint: (hand: Hand, view: number) => void): PaintedClip =>
  swatch(name, [TOP, TOP], 4, paint);

export function lawn(hand: Hand, { cover, mottle, specks }: Soil): void {
  flood(hand, cover);
  dapple(hand, 9, mottle, 8, 18);
  dapple(hand, 22, specks, 1.5, 3.4);
}

export const grassOf = (soil: Soil): PaintedClip => top('grass', (hand) => lawn(hand, soil));

export const roughOf = (soil: Soil): PaintedClip =>
  top('rough', (hand) => {
    const [patches, flecks, stones, shade] = soil.rough;
    lawn(hand, soil);
    dapple(hand, 16, patches, 17, 26);
    dapple(hand, 12, flecks, 6, 13);
    pebbles(hand, 7, stones, shade, 4.5);
  });

export const sandOf = ({ sand: [ground, mottle, grains] }: Soil): PaintedClip =>
  top('sand', (hand) => {
    flood(hand, ground);
    dapple(hand, 7, mottle, 9, 19);
    dapple(hand, 26, grains, 0.8, 1.8);
  });

export const roadOf = ({ road: [ground, mottle, stones, shade] }: Soil): PaintedClip =>
  top('road', (hand) => {
    flood(hand, ground);
    dapple(hand, 9, mottle, 8, 17);
    pebbles(hand, 6, stones, shade, 7);
    dapple(hand, 12, [shade], 0.9, 1.8);
  });

/** Tufts of even size, with one on each end, so that strips join up. */
export function scallops(hand: Hand, width: number, depth: number, count: number): Path2D {
  const path = new Path2D();
  path.rect(0, 0, width, depth * 0.45);
  times(count + 1, (index) => {
    const isEnd = index % count === 0;
    const reach = depth * (isEnd ? 0.75 : hand.between(0.55, 1));
    const x = (index * width) / count;
    path.moveTo(x, 0);
    path.ellipse(x, depth * 0.2, (width / count) * 0.64, reach - depth * 0.2, 0, 0, Math.PI * 2);
  });
  return path;
}

/** Grass creeping over the edge of a road or a beach. The grass is along the top. */
export const vergeOf = (soil: Soil): PaintedClip =>
  swatch('verge', [TOP, 24], 4, (hand) => {
    const { context } = hand;
    const tufts = scallops(hand, TOP, 17, 6);
    context.fillStyle = '#7a7a3c55';
    context.translate(0, 3);
    context.fill(tufts);
    context.translate(0, -3);
    context.fillStyle = soil.cover;
    context.fill(tufts);
  });
