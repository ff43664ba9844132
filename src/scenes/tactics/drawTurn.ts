import type { BattlePreview } from '../../app/tactics/BattlePreview';
import { HERO_LOOKS } from '../../app/tactics/looks/friends';
import { UNIT_SCALE } from '../../app/tactics/looks/look';
import type { Plan } from '../../app/tactics/nightPlans';
import type { Parts } from '../../app/tactics/parts';
import { statureOf } from '../../app/tactics/picking';
import { headingTo } from '../../systems/core/compass';
import { lerp } from '../../systems/core/numbers';
import { onceEach } from '../../systems/core/onceEach';
import { pointBetween, samePoint, type Point } from '../../systems/core/point';
import type { Battle, Shot } from '../../systems/tactics/battle';
import { middleOf } from '../../systems/tactics/building/footprint';
import { markedCells } from '../../systems/tactics/combat/marks';
import { strikeOrder } from '../../systems/tactics/combat/strikes';
import type { Events } from '../../systems/tactics/events';
import { byId } from '../../systems/tactics/lookup';
import { rangeBetween } from '../../systems/tactics/terrain/range';
import type { Hero } from '../../systems/tactics/units';
import { WHITE, withAlpha } from '../drawing/colour';
import { drawBossIntents } from './drawBossSigns';
import { DEPTH, LAYER } from './DrawOrder';
import { drawFlags, drawRoutes } from './drawOrders';
import { COLOUR } from './palette';
import type { Stage } from './Stage';
import { viewOf } from './unitFrames';

/** Everything that shows a night's turn: reach, the order in hand, the marks and the weapons' aim. */
export function drawTurn(
  stage: Stage,
  parts: Parts<'selection' | 'orders'>,
  battlePreview: BattlePreview,
): void {
  const { orders, selection } = parts;
  const { battle, shots, events } = battlePreview.roundForecast;
  const tint = orders.aiming ? COLOUR.aim : (stage.look.reach ?? COLOUR.reach);
  for (const cell of battlePreview.reach)
    stage.decal('marker/tile', cell, LAYER.area, { tint, alpha: 0.8, size: 0.96 });
  stage.outline(
    battlePreview.reach.length > 0 && selection.hero
      ? [...battlePreview.reach, selection.hero]
      : [],
    3.5 * stage.signScale,
    { tint },
  );

  const { threat } = battlePreview;
  if (threat) {
    for (const cell of threat.cells)
      stage.decal('marker/tile', cell, LAYER.area, { tint: COLOUR.threat, alpha: 0.6 });
    drawRoutes(stage, [threat.route]);
  }
  drawMarks(stage, battle, events);
  drawBossIntents(stage, battle, events);
  for (const shot of shots) drawAim(stage, battle, shot);
  drawFlags(stage, orders.queued);
  if (orders.plan && selection.hero) drawPlan(stage, orders.plan, selection.hero);
}

/** A dotted arc through the air between two points of the world. */
function drawArc(stage: Stage, from: Point, to: Point, tint: number, alpha: number): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const dots = Math.ceil(length / 22);
  const frame = stage.clip('marker/badge').still();
  const size = 0.24 * stage.signScale;
  const march = (stage.time * 2) % 1;
  for (let dot = 0; dot < dots; dot++) {
    const along = (dot + march) / dots;
    const x = lerp(from.x, to.x, along);
    const y = lerp(from.y, to.y, along) - length * 0.55 * along * (1 - along);
    stage.painter.stamp(frame, x, y, DEPTH.air, size, size, 0, withAlpha(tint, alpha), 0);
  }
}

function above(stage: Stage, place: Point, pixels: number): Point {
  const { x, y } = stage.foot(place);
  return { x, y: y - pixels };
}

const strikersIn = onceEach(
  (events: Events) =>
    new Set(
      events.flatMap((event) =>
        event.type === 'struck' || event.type === 'burst' ? event.enemy : [],
      ),
    ),
);

/** Marks are faint where the striker will be dead before it strikes. */
function drawMarks(stage: Stage, battle: Battle, ending: Events): void {
  const strikers = strikeOrder(battle);
  const landing = strikersIn(ending);
  const strength = 0.8 + 0.2 * stage.pulse();
  strikers.forEach((enemy, index) => {
    const lands = ending.length === 0 || landing.has(enemy.id);
    const alpha = lands ? strength : 0.3;
    const cells = markedCells(battle, enemy);
    const isSeen = ({ x, y }: Point): boolean => stage.seesGround(x, y);
    if (!isSeen(enemy) && !cells.some(isSeen)) return;
    for (const cell of cells) {
      // Red on grass or clay is no darker than the ground, and colour-blind eyes would lose it.
      stage.decal('fx/white', cell, LAYER.line, { size: 0.98, alpha });
      stage.decal('marker/hatch', cell, LAYER.mark, { tint: COLOUR.danger, alpha });
    }
    const [only] = cells.length === 1 ? cells : [];
    if (only && rangeBetween(only, enemy) > 1) {
      drawArc(stage, above(stage, enemy, 60), above(stage, only, 20), COLOUR.hurt, alpha);
    } else if (only) {
      const [from, to] = [above(stage, enemy, 34), above(stage, only, 34)];
      const { x, y } = pointBetween(from, to, 0.48 + 0.06 * stage.pulse(1.5));
      const rotation = Math.atan2(to.y - from.y, to.x - from.x) - Math.PI / 2;
      stage.painter.sprite(stage.clip('marker/pointer').still(), x, y, DEPTH.air, {
        rotation,
        scale: 0.58 * stage.signScale,
        tint: COLOUR.hurt,
        alpha,
      });
    }
    if (strikers.length < 2) return;
    const { x, y } = above(stage, enemy, -12);
    const scale = 0.62 * stage.signScale;
    stage.painter.sprite(stage.clip('marker/badge').still(), x, y, DEPTH.signs, {
      scale,
      tint: COLOUR.danger,
      alpha,
    });
    stage.painter.glyphs(String(index + 1), x, y, DEPTH.signs, { scale: scale * 0.8, alpha });
  });
}

function drawAim(stage: Stage, battle: Battle, shot: Shot): void {
  const weapon = byId(battle.buildings, shot.building);
  const targets = shot.targets.flatMap((id) => byId(battle.enemies, id) ?? []);
  const aim = targets.find((enemy) => samePoint(enemy, shot.at)) ?? targets.at(-1);
  if (!weapon || !aim) return;
  drawArc(
    stage,
    above(stage, middleOf(weapon), statureOf(weapon) * 0.7),
    above(stage, aim, 55),
    COLOUR.range,
    0.85,
  );
  for (const enemy of targets) {
    const { x, y } = above(stage, enemy, 48);
    stage.painter.sprite(stage.clip('marker/reticle').still(), x, y, DEPTH.air, {
      scale: 0.7,
      rotation: stage.time,
      tint: COLOUR.range,
      alpha: 0.9,
    });
  }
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
  if (stand && after && samePoint(after, stand)) {
    const { view, mirrored } = viewOf(after.facing, stage.projection.turn);
    const frame = stage
      .clip(HERO_LOOKS[hero.kind].clips[after.drawn ? 'idle-drawn' : 'idle'])
      .still(view);
    stage.stand(
      frame,
      stand,
      { scale: UNIT_SCALE, scaleX: mirrored ? -1 : 1, tint: 0xb0d8ff, add: 0x183050, alpha: 0.7 },
      0.1,
    );
  }
  if (plan.area.length > 0 && rangeBetween(plan.at, stand ?? hero) > 1) {
    drawArc(stage, above(stage, stand ?? hero, 60), above(stage, plan.at, 50), COLOUR.aim, 1);
  }
  for (const event of plan.events) {
    if (event.type !== 'shoved') continue;
    const heading = headingTo(event.from, event.to);
    for (const fraction of [0.45, 0.75]) {
      stage.decal('marker/chevron', pointBetween(event.from, event.to, fraction), LAYER.cursor, {
        size: 0.6,
        heading,
        tint: COLOUR.aim,
      });
    }
    stage.decal('marker/halo', event.to, LAYER.cursor, { size: 0.8, tint: COLOUR.aim });
  }
}
