import { offsetBy, stepAcross, turnSide, type Side } from '../../systems/core/compass';
import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { cellAt, cellAtXY, type Board, type Cell } from '../../systems/tactics/terrain/board';

// The shape of the terrain, as it is both drawn and picked.

export interface Vertex extends Point {
  /** In levels. */
  readonly z: number;
}

/** How far water lies below land of the same level. */
export const WATER_DEPTH = 0.3;

/** The height of a cell's top at an offset from its middle. */
export function surfaceOf(cell: Cell, dx: number, dy: number): number {
  if (cell.ground === 'water') return cell.level - WATER_DEPTH;
  if (cell.ramp === null) return cell.level;
  const uphill = stepAcross(cell.ramp);
  return cell.height + dx * uphill.x + dy * uphill.y;
}

export function groundHeight(board: Board, { x, y }: Point): number {
  return groundHeightAt(board, x, y);
}

export function groundHeightAt(board: Board, x: number, y: number): number {
  const column = Math.round(x) | 0;
  const row = Math.round(y) | 0;
  return surfaceOf(cellAtXY(board, column, row), x - column, y - row);
}

/** A point on one cell's top. Where cells meet at a cliff, each has its own height there. */
function vertexOn(board: Board, at: Point, dx: number, dy: number): Vertex {
  const z = surfaceOf(cellAt(board, at), clamp(dx, -0.5, 0.5), clamp(dy, -0.5, 0.5));
  return { x: at.x + dx, y: at.y + dy, z };
}

/** A point `along` one side of a cell, from −0.5 to 0.5 going clockwise, and `inset` from it. */
export function sideVertex(board: Board, at: Point, side: Side, along: number, inset = 0): Vertex {
  const out = stepAcross(side);
  const clockwise = stepAcross(turnSide(side, 1));
  const reach = 0.5 - inset;
  return vertexOn(
    board,
    at,
    out.x * reach + clockwise.x * along,
    out.y * reach + clockwise.y * along,
  );
}

export type Quad = readonly [Vertex, Vertex, Vertex, Vertex];

export function topOf(board: Board, at: Point, half = 0.5): Quad {
  return [
    vertexOn(board, at, -half, -half),
    vertexOn(board, at, half, -half),
    vertexOn(board, at, half, half),
    vertexOn(board, at, -half, half),
  ];
}

/** The upright face on one side, down to the neighbour: its top corners, then its bottom ones. */
export function faceOf(board: Board, at: Point, side: Side): Quad | undefined {
  const neighbour = offsetBy(at, stepAcross(side));
  const [left, right] = [sideVertex(board, at, side, 0.5), sideVertex(board, at, side, -0.5)];
  const footOf = (top: Vertex): Vertex => {
    const { z } = vertexOn(board, neighbour, top.x - neighbour.x, top.y - neighbour.y);
    return { ...top, z: Math.min(top.z, z) };
  };
  const face: Quad = [left, right, footOf(right), footOf(left)];
  return left.z > face[3].z || right.z > face[2].z ? face : undefined;
}
