import { placeOf, statureOf } from '../../app/tactics/things';
import type { Battle } from '../../systems/tactics/battle';
import { wardersOf } from '../../systems/tactics/effects/queries';
import type { Events } from '../../systems/tactics/events';
import type { Enemy } from '../../systems/tactics/units';
import { drawShade } from './drawArrivals';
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

/** Where the round's end will raise enemies, and where a charge will stop. `ending` is its forecast. */
export function drawBossIntents(stage: Stage, ending: Events): void {
  for (const event of ending) {
    if (event.type === 'raised') drawShade(stage, event.enemy.kind, event.enemy);
    else if (event.type === 'charged')
      stage.decal('sign/dashedRing', event.to, LAYER.cursor, { size: 0.9, tint: COLOUR.horde });
  }
}
