import type { Projection } from '../../app/tactics/Projection';
import type { ClipName } from '../../platform/art/generated';
import type { Point } from '../../systems/core/point';
import { noiseAt } from '../../systems/core/random';
import { pointOf, type Cell, type Ground } from '../../systems/tactics/terrain/board';
import { multiplyColours } from '../drawing/colour';
import type { Stage } from './Stage';
import { piecesOf, type Piece } from './terrainPieces';

/** What grows or lies on each ground, and on what share of its cells. With no clip, the region's tufts. */
const LITTER: Partial<Record<Ground, { clip?: ClipName; share: number; sways: boolean }>> = {
  grass: { share: 0.45, sways: true },
  rough: { clip: 'nature/scrub', share: 1, sways: false },
  sand: { clip: 'nature/shell', share: 0.2, sways: false },
};

/** The land. Each cell is cut into quads the first time that it comes into view. */
export class TerrainView {
  private projection?: Projection;
  private tiles: { at: Point; foot: Point; pieces?: Piece[] }[] = [];

  draw(stage: Stage): void {
    const { board, projection } = stage;
    if (projection !== this.projection) {
      this.projection = projection;
      this.tiles = board.cells.map((_, index) => {
        const at = pointOf(board, index);
        return { at, foot: stage.foot(at) };
      });
    }
    board.cells.forEach((cell, index) => {
      const tile = this.tiles[index];
      if (!tile || cell.ground === 'water' || !stage.sees(tile.foot)) return;
      for (const piece of (tile.pieces ??= piecesOf(stage, tile.at))) drawPiece(stage, piece);
      drawLitter(stage, cell, tile.at);
    });
  }
}

function drawPiece(
  { painter, light }: Stage,
  { frame, vertices, points, depth, tint, alpha, crop }: Piece,
): void {
  const lit = (corner: 0 | 1 | 2 | 3): number => multiplyColours(tint, light.at(vertices[corner]));
  painter.quad(frame, points, depth, {
    tint: light.darkness === 0 ? tint : [lit(0), lit(1), lit(2), lit(3)],
    alpha,
    crop,
  });
}

function drawLitter(stage: Stage, cell: Cell, { x, y }: Point): void {
  const litter = LITTER[cell.ground];
  if (
    !litter ||
    cell.building !== null ||
    cell.deposit !== null ||
    noiseAt(x, y, 20) > litter.share
  )
    return;
  const scatter = litter.share < 1 ? 0.6 : 0.15;
  const place = {
    x: x + (noiseAt(x, y, 21) - 0.5) * scatter,
    y: y + (noiseAt(x, y, 22) - 0.5) * scatter,
  };
  const lean = litter.sways ? 0.14 * Math.sin(stage.time * 1.9 + x * 0.9 + y * 0.5) : 0;
  // Whoever stands on the cell is drawn over it.
  const bias = stage.projection.nearness({ x, y }) - stage.projection.nearness(place) - 0.3;
  stage.stand(
    stage
      .clip(litter.clip ?? `${stage.look.growth}/tuft`)
      .still(Math.floor(noiseAt(x, y, 23) * 48)),
    place,
    { lean },
    bias,
  );
}
