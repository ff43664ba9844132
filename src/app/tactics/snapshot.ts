import type { Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { friendsOf } from '../../systems/tactics/lookup';
import { positionOf } from '../../systems/tactics/movement/body';
import type { Unit } from '../../systems/tactics/units';
import type { Box } from './boxes';
import type { Parts } from './parts';

export interface TacticsSnapshot extends Pick<Battle, 'phase' | 'day' | 'round' | 'stock'> {
  /** By day, or on the player's turn. */
  readonly takesOrders: boolean;
  /** Rows of levels. */
  readonly heights: number[][];
  /** Positions are in cells, with fractions between them. */
  readonly units: (Point &
    Pick<Unit, 'id' | 'role' | 'kind' | 'facing'> & { selected: boolean; health?: number })[];
  /** Each at its footprint's first cell. */
  readonly buildings: (Point & { kind: string; built: boolean; facing: number; health: number })[];
  /** The cell that is being previewed, pointed at or looked at. */
  readonly pointed?: Point;
  /** The labels drawn on the board in the last frame, in CSS pixels. */
  readonly labels: readonly Box[];
}

export function tacticsSnapshot(
  parts: Parts<'controller' | 'selection' | 'orders' | 'pointer' | 'buildMode'>,
  labels: readonly Box[],
): TacticsSnapshot {
  const { controller, selection, orders } = parts;
  const { battle } = controller;
  const { ghost } = parts.buildMode;
  const { target: pointed } = parts.pointer;
  const { phase, day, round, stock, board } = battle;
  return {
    phase,
    day,
    round,
    stock: { ...stock },
    takesOrders: controller.takesOrders,
    heights: Array.from({ length: board.height }, (_, y) =>
      board.cells.slice(y * board.width, (y + 1) * board.width).map(({ level }) => level),
    ),
    units: [...friendsOf(battle), ...battle.enemies].map((unit) => ({
      id: unit.id,
      role: unit.role,
      kind: unit.kind,
      ...positionOf(unit),
      facing: unit.facing,
      selected: selection.has(unit),
      health: 'health' in unit ? unit.health : undefined,
    })),
    buildings: battle.buildings.map(({ kind, x, y, built, facing, health }) => ({
      kind,
      x,
      y,
      built,
      facing,
      health,
    })),
    pointed: ghost?.at ?? orders.plan?.at ?? pointed?.cell ?? selection.cell,
    labels,
  };
}
