/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on a hot path */
import type { ClipName } from '../../platform/art/generated';
import type { Point } from '../../systems/core/point';
import { noiseAt } from '../../systems/core/random';
import { cellAt, type Board, type Cell, type Ground } from '../../systems/tactics/terrain/board';
import type { Frame } from '../drawing/Clip';
import { QUAD, type QuadQueue } from '../drawing/QuadQueue';
import type { Stage } from './Stage';

/** What grows or lies on each ground, and on what share of its cells. With no clip, the region's tufts. */
const LITTER: Partial<Record<Ground, { clip?: ClipName; share: number; sways: boolean }>> = {
  grass: { share: 0.45, sways: true },
  rough: { clip: 'nature/scrub', share: 1, sways: false },
  sand: { clip: 'nature/shell', share: 0.2, sways: false },
};

export interface Litter {
  readonly cell: Point;
  readonly place: Point;
  readonly foot: Point;
  readonly frame: Frame;
  readonly depth: number;
  /** Where it is in the wind's swing, if it sways. */
  readonly phase: number | undefined;
}

/** The litter that nothing stands on. */
export interface Bare {
  readonly litter: readonly Litter[];
  /** For each, as `SWAY` lays out. */
  readonly sways: Float32Array;
}

/** The cosine and sine of its phase, and how far the wind moves its top and bottom edges. */
const SWAY = { cos: 0, sin: 1, top: 2, bottom: 3, size: 4 };
const LITTER_LEAN = 0.14;

export function litterOn(stage: Stage, cell: Point): Litter | undefined {
  const { x, y } = cell;
  const { ground } = cellAt(stage.board, cell);
  const litter = ground === 'sand' && !stage.look.beach.hasShells ? undefined : LITTER[ground];
  if (!litter || noiseAt(x, y, 20) > litter.share) return undefined;
  const scatter = litter.share < 1 ? 0.6 : 0.15;
  const place = {
    x: x + (noiseAt(x, y, 21) - 0.5) * scatter,
    y: y + (noiseAt(x, y, 22) - 0.5) * scatter,
  };
  const clip = stage.clip(litter.clip ?? `${stage.look.growth}/tuft`);
  return {
    cell,
    place,
    foot: stage.foot(place),
    frame: clip.still(Math.floor(noiseAt(x, y, 23) * 48)),
    // Whoever stands on the cell is drawn over it.
    depth: stage.projection.nearness(cell) - 0.3,
    phase: litter.sways ? x * 0.9 + y * 0.5 : undefined,
  };
}

function isBare({ building, deposit }: Cell): boolean {
  return building === null && deposit === null;
}

/** The same one as before if nothing here has changed, so that the patch is not painted again. */
export function bareOf(board: Board, all: readonly Litter[], before?: Bare): Bare {
  const litter = all.filter(({ cell }) => isBare(cellAt(board, cell)));
  const isSame = litter.length === before?.litter.length;
  if (isSame && litter.every((each, index) => each === before.litter[index])) return before;
  const sways = litter.flatMap(({ phase, frame: { pivotY, height } }) =>
    phase === undefined
      ? [0, 0, 0, 0]
      : [Math.cos(phase), Math.sin(phase), pivotY * LITTER_LEAN, (pivotY - height) * LITTER_LEAN],
  );
  return { litter, sways: Float32Array.from(sways) };
}

/** Leans the litter, which a patch paints last, once it is in the queue. */
export function swayLast(
  { floats, length }: QuadQueue,
  sways: Float32Array,
  sin: number,
  cos: number,
): void {
  let at = (length - sways.length / SWAY.size) * QUAD.size;
  for (let from = 0; from < sways.length; from += SWAY.size, at += QUAD.size) {
    const wind = sin * sways[from + SWAY.cos]! + cos * sways[from + SWAY.sin]!;
    const top = wind * sways[from + SWAY.top]!;
    const bottom = wind * sways[from + SWAY.bottom]!;
    floats[at]! += top;
    floats[at + 2]! += top;
    floats[at + 4]! += bottom;
    floats[at + 6]! += bottom;
  }
}
