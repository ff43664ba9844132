import type { BattlePreview } from '../../app/tactics/BattlePreview';
import { hiddenLitCells } from '../../app/tactics/litCells';
import { ENEMY_LOOKS } from '../../app/tactics/looks/enemies';
import { heroLookOf } from '../../app/tactics/looks/heroes';
import type { Plan } from '../../app/tactics/nightPlans';
import type { Parts } from '../../app/tactics/parts';
import { distanceBetween, pointBetween, samePoint, type Point } from '../../systems/core/point';
import type { Battle, Shot } from '../../systems/tactics/battle';
import { middleOf } from '../../systems/tactics/building/footprint';
import { byId } from '../../systems/tactics/lookup';
import type { Enemy, Hero } from '../../systems/tactics/units';
import { WHITE } from '../drawing/colour';
import { drawArrivals } from './drawArrivals';
import { drawArrow } from './drawArrow';
import { drawAuras } from './drawAuras';
import { drawBossIntents } from './drawBossSigns';
import { drawMarks } from './drawMarks';
import { DEPTH, LAYER } from './DrawOrder';
import { drawFlags, drawRoutes } from './drawOrders';
import { drawOrderOutcome, drawRoundEndOutcome, drawSlide, GHOSTLY } from './drawOutcomes';
import { drawContraptions, drawShiftedCells } from './drawWorkings';
import { COLOUR } from './palette';
import type { Stage } from './Stage';
import { scaleOf, viewOf } from './unitFrames';

const CHEST_PIXELS = 42;
/** Widths are in label pixels. */
const SHOTS = {
  order: { width: 4.5, tint: COLOUR.aim, rim: WHITE },
  weapon: { width: 2.2, tint: COLOUR.range },
};

/** Everything that shows a night's turn: reach, the order in hand, the marks and the weapons' aim. */
export function drawTurn(
  stage: Stage,
  parts: Parts<'controller' | 'camera' | 'selection' | 'orders'>,
  battlePreview: BattlePreview,
): void {
  const { orders, selection } = parts;
  const { reach, threat, roundForecast } = battlePreview;
  const { battle, shots, events } = roundForecast;
  const tint = orders.aiming ? COLOUR.aim : (stage.look.reach ?? COLOUR.reach);
  for (const cell of reach)
    stage.decal('marker/tile', cell, LAYER.area, { tint, alpha: 0.5, size: 0.96 });
  if (reach.length > 0 && selection.hero)
    stage.outline([...reach, selection.hero], 3.5 * stage.signScale, { tint });
  const marker = stage.clip('sign/cell').still();
  for (const { x, y } of hiddenLitCells(parts).map((hidden) => hidden.marker)) {
    const style = { scale: 0.36 * stage.pixel, tint: orders.aiming ? COLOUR.aim : COLOUR.reach };
    stage.painter.sprite(marker, x, y, DEPTH.air + 1, style);
  }

  if (threat) {
    for (const cell of threat.cells)
      stage.decal('marker/tile', cell, LAYER.area, { tint: COLOUR.threat, alpha: 0.6 });
    drawRoutes(stage, [threat.route]);
  }
  drawArrivals(stage, roundForecast);
  drawAuras(stage, battle, selection);
  drawContraptions(stage, parts.controller.battle);
  drawShiftedCells(stage, parts.controller.battle);
  drawRoundEndOutcome(stage, events);
  drawMarks(stage, roundForecast);
  drawBossIntents(stage, events);
  for (const shot of shots) drawAim(stage, battle, shot);
  drawFlags(stage, orders.queued);
  if (!orders.plan || !selection.hero) return;
  drawPlan(stage, orders.plan, selection.hero);
  if (!orders.plan.refusal) drawOrderOutcome(stage, parts.controller.battle, orders.plan.events);
}

/** An arrow for a shot of the player's, from a height on the shooter to its target's chest. */
function drawShot(stage: Stage, from: Point, to: Point, style: keyof typeof SHOTS): void {
  const { width, ...paint } = SHOTS[style];
  const arch = Math.abs(to.x - from.x) * 0.14 + 8;
  const tip = pointBetween(to, from, Math.min(0.2, 16 / distanceBetween(from, to)));
  drawArrow(stage, from, tip, {
    ...paint,
    width: width * stage.pixel,
    alpha: 1,
    arch,
    depth: DEPTH.air,
  });
}

function drawAim(stage: Stage, battle: Battle, shot: Shot): void {
  const weapon = byId(battle.buildings, shot.building);
  const targets = shot.targets.flatMap((id) => byId(battle.enemies, id) ?? []);
  const aim = targets.find((enemy) => samePoint(enemy, shot.at)) ?? targets.at(-1);
  if (!weapon || !aim) return;
  const muzzle = stage.above(middleOf(weapon), stage.scenery.heightOf(weapon) * 0.7);
  drawShot(stage, muzzle, stage.above(aim, CHEST_PIXELS), 'weapon');
}

/** A unit where the order in hand would leave it. */
function drawGhostOf(stage: Stage, unit: Hero | Enemy): void {
  const { view, mirrored } = viewOf(unit.facing, stage.projection.turn);
  const clip =
    unit.role === 'hero'
      ? heroLookOf(unit).clips[unit.drawn ? 'idle-drawn' : 'idle']
      : ENEMY_LOOKS[unit.kind].clips.idle;
  const style = {
    scale: scaleOf(unit),
    scaleX: mirrored ? -1 : 1,
    ...GHOSTLY,
  };
  stage.stand(stage.clip(clip).still(view), unit, style, 0.1);
  const tint = unit.role === 'hero' ? COLOUR.selected : COLOUR.horde;
  stage.decal('sign/dashedRing', unit, LAYER.cursor, { size: 0.9, tint });
}

function drawPlan(stage: Stage, plan: Plan, hero: Hero): void {
  const tint = plan.refusal ? COLOUR.danger : WHITE;
  if (!plan.refusal || plan.refusal === 'tooFar')
    stage.trail(plan.path, { tint, alpha: plan.refusal ? 0.6 : 1 });
  if (plan.refusal) return;
  for (const cell of plan.area) stage.decal('marker/tile', cell, LAYER.mark, { tint: COLOUR.aim });
  stage.decal('marker/brackets', plan.at, LAYER.cursor, { tint: COLOUR.selected });

  const stand = plan.path.at(-1);
  const after = byId(plan.after.heroes, hero.id);
  // A hero who falls on setting out never gets there.
  if (stand && after && samePoint(after, stand)) drawGhostOf(stage, after);
  if (plan.area.length > 0 && !samePoint(plan.at, stand ?? hero)) {
    const [from, to] = [
      stage.above(stand ?? hero, CHEST_PIXELS),
      stage.above(plan.at, CHEST_PIXELS),
    ];
    drawShot(stage, pointBetween(from, to, 12 / distanceBetween(from, to)), to, 'order');
  }
  for (const event of plan.events) {
    if (event.type !== 'shoved') continue;
    const shoved = byId(plan.after.enemies, event.enemy);
    if (shoved) drawGhostOf(stage, shoved);
    else stage.decal('sign/dashedRing', event.to, LAYER.cursor, { size: 0.9, tint: COLOUR.aim });
    drawSlide(stage, event.from, event.to, 4.5);
  }
}
