import { noiseAt } from '../../../../src/systems/core/random';
import { jitter, wave } from '../../kit/maths';
import { tintOf, toward, type Tints } from '../../kit/palette';
import { times } from '../../kit/part';
import { disc, type Brush } from '../brushes';
import { flood, SIDE, stone, stroke } from './ground';
import { fillShard, shardOf } from './shards';

// Each region paves its lanes in its own way. All are quiet, so that hazards stand out on them.

type Context = CanvasRenderingContext2D;

interface Slab {
  readonly x: number;
  readonly y: number;
  readonly id: number;
}

/** Staggered rows. Those on the top and bottom edges are alike in every view, so that any two join. */
function slabsOf(across: number, rows: number, looseness: number, view: number): Slab[] {
  const pitch = SIDE / across;
  return times(rows + 1, (row) =>
    times(across + (row % 2), (column) => {
      const isShared = row % rows === 0;
      const id = isShared ? column : column + row * 10 + view * 100;
      return {
        x: (column + (row % 2 ? 0 : 0.5) + jitter(looseness, id)) * pitch,
        y: ((row + (isShared ? 0 : jitter(looseness, id, 1))) * SIDE) / rows,
        id,
      };
    }),
  ).flat();
}

function layStones(
  context: Context,
  slabs: readonly Slab[],
  tints: Tints,
  gap: number,
  rounding: number,
): void {
  for (const slab of slabs) {
    const shard = shardOf(slab, slabs, () => gap + rounding + 0.6);
    const colour = tintOf(tints, slab.id);
    fillShard(context, shard, toward(colour, '#5a3a70', 0.22), rounding + 0.4, 1.2);
    fillShard(context, shard, toward(colour, '#ffffff', 0.4), rounding + 0.4, -0.9);
    fillShard(context, shard, colour, rounding, 0);
  }
}

function markLane(context: Context, joint: string): void {
  context.fillStyle = joint;
  for (const x of [0, 96.5]) context.fillRect(x, 0, 3.5, SIDE);
}

/** Sand or snow that has gathered along one side of a lane, clear of its ends. */
function drift(context: Context, colour: string, shade: string, view: number): void {
  const heaps = 9;
  for (const [fill, drop] of [
    [shade, 1.6],
    [colour, 0],
  ] as const) {
    context.fillStyle = fill;
    times(heaps, (heap) => {
      const swell = wave((heap + 0.5) / heaps / 2);
      const radius = (2 + 4.5 * swell) * (1 + jitter(0.3, heap, view));
      const inward = 3.5 + radius * 0.7;
      disc(context, view % 2 ? inward : SIDE - inward, 14 + view * 9 + heap * 5 + drop, radius);
    });
  }
}

/** Three courses of flagstones, with grass in the joints. */
export function flagstones(tints: Tints, joint: string, growth: string): Brush {
  return (context, { view }) => {
    flood(context, toward(joint, tintOf(tints, 0), 0.5));
    times(3, (course) => {
      const cuts =
        (course + view) % 2
          ? [3, 50 + jitter(12, course, view), 97]
          : [3, 33 + jitter(6, view, course), 68 + jitter(6, course, view), 97];
      cuts.slice(1).forEach((right, index) => {
        const [left, top] = [cuts[index] ?? 0, (course * SIDE) / 3];
        const colour = tintOf(tints, index + view * 5, course);
        stone(context, colour, [left + 0.7, top + 0.6, right - left - 1.4, SIDE / 3 - 1.2]);
        context.fillStyle = toward(colour, joint, 0.25);
        times(2, (speck) =>
          disc(
            context,
            left + 6 + noiseAt(index, speck, course + view) * (right - left - 12),
            top + 8 + noiseAt(speck, course, index) * 16,
            1 + speck * 0.7,
          ),
        );
        if (noiseAt(index, course, view) > 0.85)
          stroke(context, toward(colour, joint, 0.6), 0.9, `M${left + 14} ${top + 2}l3 7l-4 5l3 5`);
      });
    });
    markLane(context, joint);
    context.fillStyle = growth;
    times(7, (tuft) =>
      disc(
        context,
        (view % 2 ? 3 : 97) + jitter(3, tuft, view),
        25 + view * 14 + tuft * 3,
        2.4 + jitter(1, view, tuft),
      ),
    );
  };
}

/** Broad, broken slabs of sandstone. */
export function crazyPaving(tints: Tints, joint: string, sand: string): Brush {
  return (context, { view }) => {
    const slabs = slabsOf(2, 2, 0.24, view);
    slabs.push({ x: 30 + 14 * view, y: view % 2 ? 30 : 70, id: 7 + view });
    flood(context, toward(joint, sand, 0.55));
    layStones(context, slabs, tints, 0.9, 2.6);
    for (const { x, y, id } of slabs) {
      const grain = toward(tintOf(tints, id), joint, 0.22);
      stroke(context, grain, 1.1, `M${x - 9} ${y - 2}q8-3 17 0m-12 5q5-2 ${7 + jitter(3, id)} 0`);
    }
    if (view < 2) drift(context, sand, toward(sand, joint, 0.35), view);
    markLane(context, joint);
  };
}

/** Round setts, with snow packed between them. */
export function cobbles(tints: Tints, joint: string, snow: string): Brush {
  return (context, { view }) => {
    flood(context, toward(snow, tintOf(tints, 0), 0.4));
    layStones(context, slabsOf(3, 4, 0.14, view), tints, 1.2, 8);
    if (view < 3) drift(context, snow, toward(snow, joint, 0.4), view);
    markLane(context, joint);
  };
}

/** Cracked in its depths and scored along the way that it is slid. */
export const paintIce: Brush = (context, { view }) => {
  const panes = slabsOf(2, 2, 0.26, view);
  flood(context, '#cdf3ff');
  for (const pane of panes) {
    const colour = tintOf(['#9ddffa', '#8fd6f8', '#a9e6fc'], pane.id);
    fillShard(
      context,
      shardOf(pane, panes, () => 1),
      toward(colour, '#5fb0ea', 0.25),
      0.4,
    );
    fillShard(
      context,
      shardOf(pane, panes, () => 4.5),
      colour,
      2.5,
    );
  }
  times(4, (streak) => {
    const path = `M${14 + noiseAt(streak, view) * 72} ${6 + noiseAt(view, streak, 1) * 40}v${24 + streak * 7}`;
    stroke(context, '#ffffff90', 1 + (streak % 2) * 1.2, path);
  });
  context.fillStyle = '#4a9fe2';
  for (const x of [0, 97.5]) context.fillRect(x, 0, 2.5, SIDE);
};
