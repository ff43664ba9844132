import type { RoundForecast } from '../../app/tactics/BattlePreview';
import { statureOf } from '../../app/tactics/things';
import { lively } from '../../platform/presentation';
import { distanceBetween, pointBetween, type Point } from '../../systems/core/point';
import { baseEnemyStats } from '../../systems/tactics/effects/stats';
import { rangeBetween } from '../../systems/tactics/terrain/range';
import type { Enemy } from '../../systems/tactics/units';
import { INK, WHITE } from '../drawing/colour';
import { drawArrow } from './drawArrow';
import { DEPTH, LAYER } from './DrawOrder';
import { marksIn, type MarkOutcome } from './markOutcome';
import { COLOUR } from './palette';
import type { Stage } from './Stage';

/** An arrow's width is in label pixels, and `ground` is the strength of the hatching. */
const STYLES: Readonly<
  Record<MarkOutcome, { width: number; tint: number; rim?: number; alpha: number; ground: number }>
> = {
  hits: { width: 5.5, tint: 0xf5222d, rim: WHITE, alpha: 1, ground: 1 },
  misses: { width: 3.5, tint: COLOUR.hurt, rim: INK, alpha: 1, ground: 0.6 },
  stopped: { width: 2.2, tint: 0xc8c4dc, alpha: 0.7, ground: 0 },
};

/** World pixels above the ground: a blow by hand starts and ends at the knees, clear of faces. */
const KNEES = 16;

/** Each strike that is coming: its cells hatched, and an arrow to them from the striker. */
export function drawMarks(stage: Stage, forecast: RoundForecast): void {
  const isSeen = ({ x, y }: Point): boolean => stage.seesGround(x, y);
  const pulse = 0.85 + 0.15 * stage.pulse();
  for (const { enemy, cells, targets, outcome } of marksIn(forecast).values()) {
    if (!isSeen(enemy) && !cells.some(isSeen)) continue;
    const { ground } = STYLES[outcome];
    const alpha = ground * pulse;
    for (const cell of ground > 0 ? cells : []) {
      // Red on grass or clay is no darker than the ground, and colour-blind eyes would lose it.
      stage.decal('marker/pad', cell, LAYER.line, { alpha: alpha * 0.8 });
      stage.decal('marker/hatch', cell, LAYER.mark, { tint: COLOUR.danger, alpha });
    }
    if (cells.length > 1) stage.outline(cells, 3 * stage.pixel, { tint: STYLES[outcome].tint });
    for (const target of targets) drawBlow(stage, enemy, target, outcome);
  }
}

function drawBlow(stage: Stage, enemy: Enemy, target: Point, outcome: MarkOutcome): void {
  const { width, tint, rim, alpha } = STYLES[outcome];
  const isThrown =
    rangeBetween(enemy, target) > 1 && baseEnemyStats(enemy.kind).strike !== 'charge';
  const start = stage.above(enemy, isThrown ? statureOf(enemy) * 0.4 : KNEES);
  const end = stage.above(target, isThrown ? KNEES * 2 : KNEES);
  const length = distanceBetween(start, end);
  const jab = lively(3) * stage.pulse(1.2);
  // It stops short of the cell's middle, so that several at one victim stay apart.
  const tip = pointBetween(end, start, Math.min(0.3, 24 / length) - jab / length);
  drawArrow(stage, pointBetween(start, end, (isThrown ? 16 : 4) / length), tip, {
    width: width * stage.pixel * (baseEnemyStats(enemy.kind).boss ? 1.3 : isThrown ? 0.65 : 1),
    tint,
    rim,
    alpha,
    arch: isThrown ? Math.abs(end.x - start.x) * 0.16 + 10 : 0,
    depth: DEPTH.air + (outcome === 'hits' ? 3 : 2),
  });
}
