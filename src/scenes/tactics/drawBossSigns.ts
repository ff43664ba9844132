import { ENEMY_LOOKS } from '../../app/tactics/looks/enemies';
import { STATUS_LOOKS } from '../../app/tactics/looks/statuses';
import { placeOf, statureOf } from '../../app/tactics/picking';
import { headingTo } from '../../systems/core/compass';
import type { Battle } from '../../systems/tactics/battle';
import { markedCells } from '../../systems/tactics/combat/marks';
import { wardersOf } from '../../systems/tactics/effects/queries';
import { baseEnemyStats, enemyStats, hasTrait } from '../../systems/tactics/effects/stats';
import type { Events } from '../../systems/tactics/events';
import type { Enemy } from '../../systems/tactics/units';
import { WHITE } from '../drawing/colour';
import { DEPTH, LAYER } from './DrawOrder';
import { COLOUR } from './palette';
import type { Stage } from './Stage';

/** A boss's ward, with a line to each enemy that holds it up. */
export function drawWards(stage: Stage, battle: Battle): void {
  for (const enemy of battle.enemies) drawWard(stage, enemy, wardersOf(battle, enemy));
}

function drawWard(stage: Stage, enemy: Enemy, warders: readonly Enemy[]): void {
  if (warders.length === 0) return;
  const foot = stage.foot(placeOf(enemy));
  const heart = { x: foot.x, y: foot.y - statureOf(enemy) / 2 };
  const alpha = 0.55 + 0.3 * stage.pulse();
  const ring = stage.clip('fx/ring').still();
  const bubble = { ...ring, pivotX: ring.width / 2, pivotY: ring.height / 2 };
  stage.painter.sprite(bubble, heart.x, heart.y, DEPTH.air, {
    scale: (statureOf(enemy) * 1.1) / ring.height,
    tint: COLOUR.ice,
    alpha,
  });
  for (const warder of warders) {
    const { x, y } = stage.foot(placeOf(warder));
    stage.painter.line({ x, y: y - 50 }, heart, 3, DEPTH.air, {
      tint: COLOUR.ice,
      alpha: [alpha, 0, 0, alpha],
    });
  }
}

/** What a boss will do besides damage if the turn ends now. `ending` is the forecast of that. */
export function drawBossIntents(stage: Stage, battle: Battle, ending: Events): void {
  for (const enemy of battle.enemies.filter(({ kind }) => baseEnemyStats(kind).boss)) {
    const cells = markedCells(battle, enemy);
    const charges = enemyStats(battle, enemy).strike === 'charge';
    const freezes = hasTrait(enemy.kind, 'freezes');
    stage.outline(cells, 4 * stage.signScale, { tint: freezes ? COLOUR.ice : COLOUR.danger });
    for (const cell of charges ? cells : []) {
      const heading = headingTo(enemy, cell);
      stage.decal('marker/chevron', cell, LAYER.cursor, { size: 0.7, heading, tint: WHITE });
    }
  }
  const alpha = 0.35 + 0.2 * stage.pulse();
  for (const event of ending) {
    if (event.type === 'raised') {
      const { clips, scale } = ENEMY_LOOKS[event.enemy.kind];
      stage.stand(stage.clip(clips.idle).still(), event.enemy, {
        scale,
        tint: COLOUR.threat,
        alpha,
      });
    } else if (event.type === 'charged') {
      stage.decal('marker/halo', event.to, LAYER.cursor, { size: 0.9, tint: COLOUR.aim });
    } else if (event.type === 'statusApplied' && STATUS_LOOKS[event.status].sign === 'stars') {
      const { x, y } = stage.foot(event.at);
      stage.painter.sprite(stage.clip('fx/spark').still(), x, y - 30, DEPTH.air, {
        scale: 1.2 + 0.4 * stage.pulse(),
        tint: COLOUR.selected,
      });
    }
  }
}
