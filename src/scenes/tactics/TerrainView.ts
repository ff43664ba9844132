import type { Projection } from '../../app/tactics/Projection';
import type { Point } from '../../systems/core/point';
import { pointOf, type Board } from '../../systems/tactics/terrain/board';
import { multiplyColours, withAlpha } from '../drawing/colour';
import { bareOf, litterOn, swayLast, type Bare, type Litter } from './litter';
import { CHUNK_SIDE, GroundChunks, type Chunk } from './GroundChunks';
import type { Stage } from './Stage';
import { piecesOf, type Piece } from './terrainPieces';

interface Cut {
  readonly projection: Projection;
  readonly pieces: readonly Piece[];
  readonly litter: readonly Litter[];
  bare: Bare;
  /** What `bare` and `lamplight` were last checked against. */
  board: Board;
  lightChanges: number;
  lamplight: number;
}

/** The land. A chunk is cut into quads when it first comes into view, and lit when its light changes. */
export class TerrainView {
  private readonly chunks: GroundChunks<Point>;
  private readonly cuts = new Map<Chunk<Point>, Cut>();

  constructor(board: Board) {
    this.chunks = new GroundChunks(
      board.cells.flatMap(({ ground }, index) => (ground === 'water' ? [] : pointOf(board, index))),
    );
  }

  draw(stage: Stage): void {
    const { painter, light, board, time } = stage;
    const [windSin, windCos] = [Math.sin(time * 1.9), Math.cos(time * 1.9)];
    for (const chunk of this.chunks.inView(stage)) {
      const cut = this.cutOf(stage, chunk);
      if (cut.board !== board) {
        cut.board = board;
        cut.bare = bareOf(board, cut.litter, cut.bare);
      }
      if (cut.lightChanges !== light.changes) {
        cut.lightChanges = light.changes;
        cut.lamplight = light.stampOver(chunk.at, CHUNK_SIDE);
      }
      chunk.sheet.draw(painter, [cut.bare, light.ambient, cut.lamplight], () => {
        for (const piece of cut.pieces) drawPiece(stage, piece);
        for (const { frame, foot, depth, place } of cut.bare.litter)
          painter.stamp(frame, foot.x, foot.y, depth, 1, 1, 0, withAlpha(light.at(place), 1), 0);
      });
      swayLast(painter.queue, cut.bare.sways, windSin, windCos);
    }
  }

  private cutOf(stage: Stage, chunk: Chunk<Point>): Cut {
    const { projection, board } = stage;
    const known = this.cuts.get(chunk);
    if (known?.projection === projection) return known;
    const pieces = chunk.items.flatMap((at) => piecesOf(stage, at));
    const litter = chunk.items.flatMap((at) => litterOn(stage, at) ?? []);
    const bare = bareOf(board, litter);
    const cut = { projection, pieces, litter, bare, board, lightChanges: -1, lamplight: 0 };
    this.cuts.set(chunk, cut);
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
