import { groundHeightAt, type Vertex } from '../../app/tactics/terrainGeometry';
import { lerp, smoothstep } from '../../systems/core/numbers';
import { cellAtXY, type Board } from '../../systems/tactics/terrain/board';
import type { Unit } from '../../systems/tactics/units';

/** In levels: how high a unit hops at a step, and how high it stands on a wall. */
const HOP = 0.45;
const WALL_TOP = 1.4;

function levelAt(board: Board, x: number, y: number, clambers: boolean): number {
  const ground = groundHeightAt(board, x, y);
  if (!clambers) return ground;
  const { building, passage } = cellAtXY(board, Math.round(x) | 0, Math.round(y) | 0);
  return ground + (building !== null && passage !== 'all' ? WALL_TOP : 0);
}

/** Where a unit's feet are. It walks up ramps, hops up steps, and clambers over walls. */
export function footingOf(board: Board, { x: toX, y: toY, step, role }: Unit): Vertex {
  const clambers = role === 'enemy';
  const to = levelAt(board, toX, toY, clambers);
  if (!step) return { x: toX, y: toY, z: to };
  const { x: fromX, y: fromY } = step.from;
  const fraction = step.elapsed / step.duration;
  const x = lerp(fromX, toX, fraction);
  const y = lerp(fromY, toY, fraction);
  const from = levelAt(board, fromX, fromY, clambers);
  if (!step.forced) {
    if (from === to) return { x, y, z: to };
    const before = levelAt(board, lerp(fromX, toX, 0.49), lerp(fromY, toY, 0.49), clambers);
    const after = levelAt(board, lerp(fromX, toX, 0.51), lerp(fromY, toY, 0.51), clambers);
    if (Math.abs(before - after) < 0.1) return { x, y, z: levelAt(board, x, y, clambers) };
  }
  return { x, y, z: lerp(from, to, smoothstep(fraction)) + HOP * Math.sin(fraction * Math.PI) };
}
