import { SALVAGE_LOOKS } from '../../app/tactics/looks/props';
import { headingTo, offsetBy, SIDES, stepAcross, turnSide } from '../../systems/core/compass';
import { leastBy } from '../../systems/core/lists';
import { pointBetween, type Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { isFind, SALVAGE } from '../../systems/tactics/content/resources';
import { waveTonight } from '../../systems/tactics/lookup';
import { cellAt, type Board } from '../../systems/tactics/terrain/board';
import { drawFind } from './drawFind';
import { DEPTH } from './DrawOrder';
import type { Stage } from './Stage';

export function drawSalvage(stage: Stage, battle: Battle): void {
  for (const salvage of battle.salvage) {
    if (isFind(salvage.kind)) {
      drawFind(stage, salvage);
      continue;
    }
    stage.stand(
      stage.clip(SALVAGE_LOOKS[salvage.kind].clip).still(),
      salvage,
      { tint: stage.light.at(salvage, 0.5) },
      -0.1,
    );
    stage.shadow(salvage, 0.75);
    const twinkle =
      (stage.time * (SALVAGE[salvage.kind].fleeting ? 1.2 : 0.5) + salvage.id * 0.37) % 1;
    const foot = stage.foot(salvage);
    stage.painter.sprite(stage.clip('fx/spark').still(), foot.x + 14, foot.y - 38, DEPTH.air, {
      scale: 0.6 * Math.max(0, Math.sin(twinkle * Math.PI * 2)),
      rotation: twinkle * 3,
      tint: 0xfff0a0,
    });
  }
}

const OFFSHORE = SIDES.flatMap((side) => [1, 2, 3].map((cells) => ({ side, cells })));

const moorings = new WeakMap<Point, Point>();

/** The nearest open water straight out from a landing, where its boat lies. */
function mooringOf(board: Board, landing: Point): Point {
  const nearest = leastBy(OFFSHORE, ({ side, cells }) =>
    cellAt(board, offsetBy(landing, stepAcross(side), cells)).ground === 'water' ? cells : Infinity,
  );
  return nearest ? offsetBy(landing, stepAcross(nearest.side), nearest.cells + 0.75) : landing;
}

/** Tonight's boats wait out at sea, and come in as the light goes. */
export function drawBoats(stage: Stage, battle: Battle): void {
  const arrivals = waveTonight(battle);
  battle.landings.forEach((landing, index) => {
    const comesHere = (each: { readonly landing?: number | null }): boolean =>
      each.landing === index;
    if (landing.nest || !(arrivals.some(comesHere) || battle.enemies.some(comesHere))) return;
    const mooring = moorings.get(landing) ?? mooringOf(battle.board, landing);
    moorings.set(landing, mooring);
    if (mooring === landing) return;
    const place = pointBetween(landing, mooring, 1.5 - 0.5 * stage.light.darkness);
    const view = turnSide(Math.round(headingTo(mooring, landing) / 90), stage.projection.turn);
    if (!stage.seesGround(place.x, place.y)) return;
    stage.shadow(place, 1.7);
    stage.stand(stage.clip('props/boat').still(view), place, {
      rotation: 0.035 * Math.sin(stage.time * 1.4 + index),
      tint: stage.light.at(place, 0.25),
    });
  });
}
