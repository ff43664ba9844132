import type { Selection } from '../../app/tactics/Selection';
import { lively } from '../../platform/presentation';
import type { Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { enemyStats } from '../../systems/tactics/effects/stats';
import { cellAt } from '../../systems/tactics/terrain/board';
import { cellsAround, rangeBetween } from '../../systems/tactics/terrain/range';
import { LAYER } from './DrawOrder';
import { COLOUR } from './palette';
import type { Stage } from './Stage';

function landWithin({ board }: Battle, middle: Point, range: number): Point[] {
  return cellsAround(board, middle, range).filter(
    (cell) => rangeBetween(cell, middle) <= range && cellAt(board, cell).ground !== 'water',
  );
}

/** The ground on which an enemy helps the others. A drummer's always shows, and throbs with its beat. */
export function drawAuras(stage: Stage, battle: Battle, selection: Selection): void {
  for (const enemy of battle.enemies) {
    const { rallyRange, drumRange } = enemyStats(battle, enemy);
    if (rallyRange > 0 && selection.has(enemy))
      stage.outline(landWithin(battle, enemy, rallyRange), 3 * stage.pixel, { tint: COLOUR.elite });
    if (drumRange === 0 || !stage.seesGround(enemy.x, enemy.y)) continue;
    const cells = landWithin(battle, enemy, drumRange);
    const alpha = 0.2 + lively(0.1) * stage.pulse(1.5);
    for (const cell of cells)
      stage.decal('fx/white', cell, LAYER.shadow, { tint: COLOUR.horde, alpha });
    stage.outline(cells, 3 * stage.pixel, { tint: COLOUR.horde });
  }
}
