import type { Projection } from '../../app/tactics/Projection';
import type { ClipName } from '../../platform/art/generated';
import type { Point } from '../../systems/core/point';
import { noiseAt } from '../../systems/core/random';
import {
  cellAt,
  pointOf,
  type Board,
  type Cell,
  type Ground,
} from '../../systems/tactics/terrain/board';
import type { Frame } from '../drawing/Clip';
import { multiplyColours, WHITE, withAlpha } from '../drawing/colour';
import { PATCH_SIDE, Patches, type Patch } from './Patches';
import type { Stage } from './Stage';
import { piecesOf, type Piece } from './terrainPieces';

/** What grows or lies on each ground, and on what share of its cells. With no clip, the region's tufts. */
const LITTER: Partial<Record<Ground, { clip?: ClipName; share: number; sways: boolean }>> = {
  grass: { share: 0.45, sways: true },
  rough: { clip: 'nature/scrub', share: 1, sways: false },
  sand: { clip: 'nature/shell', share: 0.2, sways: false },
};

interface Litter {
  readonly cell: Point;
  readonly place: Point;
  readonly foot: Point;
  readonly frame: Frame;
  readonly depth: number;
  /** Where it is in the wind's swing, if it sways. */
  readonly phase: number | undefined;
  /** The light on it, as of its patch's last painting. */
  tint: number;
}

interface Cut {
  readonly projection: Projection;
  readonly pieces: readonly Piece[];
  readonly litter: readonly Litter[];
  /** The litter that nothing stands on, on this board. */
  bare?: { readonly board: Board; readonly litter: readonly Litter[] };
}

/** The land. A patch is cut into quads when it first comes into view, and lit when its light changes. */
export class TerrainView {
  private readonly patches: Patches<Point>;
  private readonly cuts = new Map<Patch<Point>, Cut>();

  constructor(board: Board) {
    this.patches = new Patches(
      board.cells.flatMap(({ ground }, index) => (ground === 'water' ? [] : pointOf(board, index))),
    );
  }

  draw(stage: Stage): void {
    const { painter, light, board, time } = stage;
    for (const patch of this.patches.inView(stage)) {
      const cut = this.cutOf(stage, patch);
      patch.sheet.draw(painter, [cut, light.ambient, light.stampOver(patch.at, PATCH_SIDE)], () => {
        for (const piece of cut.pieces) drawPiece(stage, piece);
        for (const litter of cut.litter) litter.tint = withAlpha(light.at(litter.place), 1);
      });
      if (cut.bare?.board !== board)
        cut.bare = { board, litter: cut.litter.filter(({ cell }) => isBare(cellAt(board, cell))) };
      for (const { foot, frame, depth, phase, tint } of cut.bare.litter) {
        const lean = phase === undefined ? 0 : 0.14 * Math.sin(time * 1.9 + phase);
        painter.stamp(frame, foot.x, foot.y, depth, 1, 1, 0, tint, 0, lean);
      }
    }
  }

  private cutOf(stage: Stage, patch: Patch<Point>): Cut {
    const { projection } = stage;
    const known = this.cuts.get(patch);
    if (known?.projection === projection) return known;
    const cut = {
      projection,
      pieces: patch.items.flatMap((at) => piecesOf(stage, at)),
      litter: patch.items.flatMap((at) => litterOn(stage, at) ?? []),
    };
    this.cuts.set(patch, cut);
    return cut;
  }
}

function drawPiece(
  { painter, light }: Stage,
  { frame, vertices, points, depth, tint, alpha }: Piece,
): void {
  const lit = (corner: 0 | 1 | 2 | 3): number => multiplyColours(tint, light.at(vertices[corner]));
  painter.quad(frame, points, depth, {
    tint: light.darkness === 0 ? tint : [lit(0), lit(1), lit(2), lit(3)],
    alpha,
  });
}

function litterOn(stage: Stage, cell: Point): Litter | undefined {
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
    tint: WHITE,
  };
}

function isBare({ building, deposit }: Cell): boolean {
  return building === null && deposit === null;
}
