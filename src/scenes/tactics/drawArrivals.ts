import type { RoundForecast } from '../../app/tactics/BattlePreview';
import { ENEMY_LOOKS } from '../../app/tactics/looks/enemies';
import { lively } from '../../platform/presentation';
import type { EnemyKind } from '../../systems/catalog/enemies';
import { onceEach } from '../../systems/core/onceEach';
import type { Point } from '../../systems/core/point';
import { nextBoats, type Berth } from '../../systems/tactics/phases/landing';
import { isPlayersTurn } from '../../systems/tactics/phases/night';
import { LAYER } from './DrawOrder';
import { COLOUR } from './palette';
import type { Stage } from './Stage';

/** It is smaller than life, so that nobody takes it for an enemy that is ashore. */
export const ARRIVAL_SCALE = 0.7;

/** Those who land next round, worked out once for each forecast. */
export const arrivalsIn = onceEach(({ battle }: RoundForecast): Berth[] =>
  isPlayersTurn(battle) ? nextBoats(battle) : [],
);

/** An enemy that is yet to come: a dashed ring on its cell, and its shade. */
export function drawShade(stage: Stage, kind: EnemyKind, at: Point): void {
  if (!stage.seesGround(at.x, at.y)) return;
  const { clips, scale } = ENEMY_LOOKS[kind];
  const alpha = 0.55 + 0.2 * stage.pulse(0.7);
  stage.decal('sign/dashedRing', at, LAYER.cursor, {
    size: 0.92,
    heading: lively(stage.time * 20),
    tint: COLOUR.horde,
  });
  stage.stand(stage.clip(clips.idle).still(), at, {
    scale: scale * ARRIVAL_SCALE,
    tint: 0x705880,
    add: 0x7030a0,
    alpha,
  });
}

export function drawArrivals(stage: Stage, forecast: RoundForecast): void {
  for (const { arrival, at } of arrivalsIn(forecast))
    if (at && !arrival.at) drawShade(stage, arrival.kind, at);
}
