import { placeOf, statureOf } from '../../app/tactics/picking';
import { headingTo } from '../../systems/core/compass';
import type { Battle } from '../../systems/tactics/battle';
import { middleOf, sizeOf } from '../../systems/tactics/building/footprint';
import { markedCells } from '../../systems/tactics/combat/marks';
import { wardersOf } from '../../systems/tactics/effects/queries';
import { baseEnemyStats, enemyStats, hasTrait } from '../../systems/tactics/effects/stats';
import { hasStatus } from '../../systems/tactics/effects/status';
import type { Events } from '../../systems/tactics/events';
import type { Enemy } from '../../systems/tactics/units';
import { WHITE } from '../drawing/colour';
import { DEPTH, LAYER } from './DrawOrder';
import { COLOUR } from './palette';
import type { Stage } from './Stage';
import { UNIT_SCALE } from './unitFrames';

const STARS = 4;

/** What bosses have done: ice on weapons, a ward and its sources, and the stars of a stun. */
export function drawBossStates(stage: Stage, battle: Battle): void {
  for (const building of battle.buildings.filter((building) => hasStatus(building, 'frozen'))) {
    const size = sizeOf(building);
    const ice = stage.clip(size.x * size.y > 1 ? 'ice/wide' : 'ice/tall').still();
    const middle = middleOf(building);
    const style = { alpha: 0.8, tint: stage.light.at(middle, 0.8) };
    stage.stand(ice, middle, style, (size.x + size.y) / 2 - 0.95);
  }
  for (const enemy of battle.enemies) {
    if (hasStatus(enemy, 'stunned')) drawStars(stage, enemy);
    drawWard(stage, enemy, wardersOf(battle, enemy));
  }
}

function drawStars(stage: Stage, enemy: Enemy): void {
  const { x, y } = stage.foot(placeOf(enemy));
  for (let star = 0; star < STARS; star++) {
    const angle = stage.time * 4 + (star * Math.PI * 2) / STARS;
    const top = y - statureOf(enemy) * 0.85 + 12 * Math.sin(angle);
    stage.painter.sprite(stage.clip('fx/spark').still(), x + 38 * Math.cos(angle), top, DEPTH.air, {
      rotation: angle,
      tint: COLOUR.selected,
    });
  }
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
    stage.painter.line({ x, y: y - 50 }, heart, 5, DEPTH.air, { tint: COLOUR.ice, alpha });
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
      const ghost = stage.clip('shambler/idle').still();
      stage.stand(ghost, event.enemy, { scale: UNIT_SCALE, tint: COLOUR.threat, alpha });
    } else if (event.type === 'charged') {
      stage.decal('marker/halo', event.to, LAYER.cursor, { size: 0.9, tint: COLOUR.aim });
    } else if (event.type === 'statusApplied' && event.status === 'stunned') {
      const { x, y } = stage.foot(event.at);
      stage.painter.sprite(stage.clip('fx/spark').still(), x, y - 30, DEPTH.air, {
        scale: 1.2 + 0.4 * stage.pulse(),
        tint: COLOUR.selected,
      });
    }
  }
}
