import type { Projection } from '../../app/tactics/Projection';
import { headingTo, offsetBy, stepAcross, SIDES, turnSide } from '../../systems/core/compass';
import { leastBy } from '../../systems/core/lists';
import { pointBetween, type Point } from '../../systems/core/point';
import { noiseAt } from '../../systems/core/random';
import type { Battle, Deposit } from '../../systems/tactics/battle';
import { DEPOSITS, SALVAGE } from '../../systems/tactics/content/resources';
import type { Mission } from '../../systems/tactics/mission';
import { cellAt, type Board } from '../../systems/tactics/terrain/board';
import type { Clip } from '../drawing/Clip';
import { scaleColour } from '../drawing/colour';
import { Sheet } from '../drawing/Sheet';
import type { Cues } from './Cues';
import type { Fading } from './Fading';
import { DEPTH } from './Layering';
import type { Stage } from './Stage';

/** What a tree or a rock keeps for as long as the view is the same. */
interface Placed {
  readonly projection: Projection;
  readonly place: Point;
  readonly foot: Point;
  readonly depth: number;
  readonly clip: Clip;
  readonly variant: number;
  readonly scale: number;
  readonly shadow: Sheet;
}

/** Nobody works them at night, so they stand back from the fighting. */
const NIGHT_DIMMING = 0.28;

const placings = new WeakMap<Deposit, Placed>();

function placed(stage: Stage, deposit: Deposit): Placed {
  const { projection } = stage;
  const known = placings.get(deposit);
  if (known?.projection === projection) return known;
  const { x, y, kind } = deposit;
  const made = {
    projection,
    place: { x, y },
    foot: stage.foot(deposit),
    depth: projection.nearness(deposit),
    clip: stage.clip(`${stage.look.growth}/${kind}`),
    variant: Math.floor(noiseAt(x, y, 40) * 6),
    scale: 0.92 + noiseAt(x, y, 41) * 0.14,
    shadow: new Sheet(),
  };
  placings.set(deposit, made);
  return made;
}

export function drawDeposits(
  stage: Stage,
  battle: Battle,
  mission: Mission,
  cues: Cues,
  fading: Fading,
): void {
  for (const deposit of battle.deposits) {
    const { place, foot, depth, clip, variant, scale, shadow } = placed(stage, deposit);
    if (!stage.sees(foot)) continue;
    const { x, y, kind, amount } = deposit;
    const shaken = cues.playing('shaken', deposit.id, 0.35);
    const wobble = shaken === undefined ? 0 : Math.sin(shaken * 14) * (1 - shaken);
    const wind = kind === 'tree' ? 0.022 * Math.sin(stage.time * 1.3 + x * 0.7 + y * 0.4) : 0;
    const frame = clip.played(1 - amount / DEPOSITS[kind].amount, variant);
    stage.painter.sprite(frame, foot.x, foot.y, depth, {
      tint: scaleColour(stage.light.at(place), 1 - NIGHT_DIMMING * stage.light.lampStrength),
      lean: wind + wobble * 0.06,
      scale,
      alpha: fading.alphaOf(deposit),
    });
    shadow.draw(stage.painter, [], () =>
      stage.shadow(place, stage.clip(`${stage.look.growth}/${kind}-shadow`).still(variant)),
    );
  }
  for (const planted of mission.deposits) {
    const { deposit, building } = cellAt(battle.board, planted);
    if (planted.kind === 'tree' && deposit === null && building === null) {
      stage.stand(stage.clip('nature/stump').still(), planted, {}, -0.3);
    }
  }
}

export function drawSalvage(stage: Stage, battle: Battle): void {
  for (const salvage of battle.salvage) {
    stage.stand(
      stage.clip(`props/${salvage.kind}`).still(),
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

/** The nearest open water straight out from a landing, where its boat lies. */
function mooringOf(board: Board, landing: Point): Point {
  const nearest = leastBy(OFFSHORE, ({ side, cells }) =>
    cellAt(board, offsetBy(landing, stepAcross(side), cells)).ground === 'water' ? cells : Infinity,
  );
  return nearest ? offsetBy(landing, stepAcross(nearest.side), nearest.cells + 0.75) : landing;
}

/** Tonight's boats wait out at sea, and come in as the light goes. */
export function drawBoats(stage: Stage, battle: Battle): void {
  const inUse = new Set(
    [...(battle.waves[battle.day - 1] ?? []), ...battle.enemies].map(({ landing }) => landing),
  );
  battle.landings.forEach((landing, index) => {
    if (landing.nest || !inUse.has(index)) return;
    const mooring = mooringOf(battle.board, landing);
    if (mooring === landing) return;
    const place = pointBetween(landing, mooring, 1.5 - 0.5 * stage.light.darkness);
    const view = turnSide(Math.round(headingTo(mooring, landing) / 90), stage.projection.turn);
    stage.shadow(place, 1.7);
    stage.stand(stage.clip('props/boat').still(view), place, {
      rotation: 0.035 * Math.sin(stage.time * 1.4 + index),
      tint: stage.light.at(place, 0.25),
    });
  });
}
