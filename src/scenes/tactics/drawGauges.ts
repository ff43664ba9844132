import type { BattlePreview } from '../../app/tactics/BattlePreview';
import type { Parts } from '../../app/tactics/parts';
import { isBuildingThing, placeOf, statureOf } from '../../app/tactics/picking';
import { onceEach } from '../../systems/core/onceEach';
import type { Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { isDamaged } from '../../systems/tactics/building/footprint';
import { enemyStats, fullHealthOf } from '../../systems/tactics/effects/stats';
import type { Events } from '../../systems/tactics/events';
import { standingHeroes } from '../../systems/tactics/lookup';
import type { Unit } from '../../systems/tactics/units';
import type { Victim } from '../../systems/tactics/victim';
import { INK, mixColours, scaleColour, WHITE, withAlpha } from '../drawing/colour';
import { DEPTH } from './DrawOrder';
import { COLOUR } from './palette';
import type { Stage } from './Stage';

const BAR = { height: 7, border: 2.5, pip: 8.5, widest: 66 };
const EMPTY = 0x5a4f78;

/** The harm and the healing that some events bring to each thing. */
const tollOf = onceEach((events: Events) => {
  const toll = { harmed: new Map<number, number>(), healed: new Map<number, number>() };
  for (const event of events) {
    if (event.type !== 'harmed' && event.type !== 'healed') continue;
    const amount = event.type === 'harmed' ? event.harm.amount : event.amount;
    toll[event.type].set(event.target, (toll[event.type].get(event.target) ?? 0) + amount);
  }
  return toll;
});

/** A pip for each point of health. Those about to be lost blink. */
function drawBar(stage: Stage, battle: Battle, at: Point, victim: Victim, atRisk: number): void {
  const scale = stage.signScale;
  const full = fullHealthOf(battle, victim);
  const isBoss =
    !isBuildingThing(victim) && victim.role === 'enemy' && enemyStats(battle, victim).boss;
  const width = Math.min(BAR.widest * (isBoss ? 2 : 1), full * BAR.pip) * scale;
  const [height, border, left] = [BAR.height * scale, BAR.border * scale, at.x - width / 2];
  const colour = !isBuildingThing(victim) && victim.role === 'enemy' ? COLOUR.hurt : COLOUR.friend;
  stage.painter.line(
    { x: left - border, y: at.y },
    { x: left + width + border, y: at.y },
    height + border * 2,
    DEPTH.signs,
    { tint: INK },
  );
  const pip = width / full;
  const gap = pip > 4 * scale ? 1.3 * scale : 0;
  const { health } = victim;
  const doomed = mixColours(colour, WHITE, 0.45 + 0.55 * stage.pulse(2));
  for (let point = 0; point < full; point++) {
    const tint = point >= health ? EMPTY : point >= health - atRisk ? doomed : colour;
    const shade = scaleColour(tint, 0.78);
    stage.painter.rectangle(
      left + point * pip + gap / 2,
      at.y - height / 2,
      pip - gap,
      height,
      DEPTH.signs,
      withAlpha(tint, 1),
      withAlpha(shade, 1),
    );
  }
}

/** Health bars, and over them exactly what the order in hand and the end of the turn will do. */
export function drawGauges(
  stage: Stage,
  parts: Parts<'controller' | 'selection' | 'orders' | 'pointer'>,
  battlePreview: BattlePreview,
  footOf: (unit: Unit) => Point,
): void {
  const { orders, selection } = parts;
  const { battle } = parts.controller;
  const { target: pointed } = parts.pointer;
  const ordered = orders.plan && !orders.plan.refusal ? orders.plan.events : [];
  const [ofOrder, ofEnding] = [tollOf(ordered), tollOf(battlePreview.roundForecast.events)];
  const isOfNote = (thing: Victim): boolean =>
    thing === pointed?.thing ||
    selection.has(thing) ||
    ofOrder.harmed.has(thing.id) ||
    ofEnding.harmed.has(thing.id);
  const victims = [
    ...battle.buildings.filter((building) => isDamaged(battle, building) || isOfNote(building)),
    ...standingHeroes(battle),
    ...battle.enemies.filter(
      (enemy) => enemy.health < fullHealthOf(battle, enemy) || isOfNote(enemy),
    ),
  ];
  for (const victim of victims) {
    const now = ofOrder.harmed.get(victim.id) ?? 0;
    const later = ofEnding.harmed.get(victim.id) ?? 0;
    const healing = ofOrder.healed.get(victim.id) ?? 0;
    const isHurt =
      victim.health < fullHealthOf(battle, victim) && !(isBuildingThing(victim) && !victim.built);
    // In a crowd, an unhurt enemy's bar shows only while it is the one being looked at.
    const isFighting =
      !isBuildingThing(victim) && victim.role === 'hero' && battle.phase === 'night';
    const isEyed =
      (selection.has(victim) || pointed?.thing === victim) &&
      (isBuildingThing(victim) ? victim.built : victim.role === 'enemy');
    if (!isHurt && !isFighting && !isEyed && now + later === 0) continue;

    const foot = isBuildingThing(victim) ? stage.foot(placeOf(victim)) : footOf(victim);
    if (!stage.sees(foot)) continue;
    const carried =
      !isBuildingThing(victim) && victim.role === 'hero' ? victim.carrying.length * 34 : 0;
    const at = {
      x: foot.x,
      y: foot.y - statureOf(victim) * (isBuildingThing(victim) ? 0.8 : 1.08) - carried,
    };
    drawBar(stage, battle, at, victim, now + later);

    const scale = stage.signScale;
    const isBlocked = ordered.some(
      (event) => event.type === 'harmed' && event.target === victim.id && event.harm.amount === 0,
    );
    const isFriend = isBuildingThing(victim) || victim.role === 'hero';
    const labels = [
      { text: healing > 0 ? `+${healing}` : '', tint: COLOUR.healing, size: 0.95 },
      { text: now > 0 ? `-${now}` : '', tint: WHITE, size: 0.95 },
      {
        text: later > 0 ? `-${later}` : '',
        tint: isFriend ? COLOUR.hurt : COLOUR.range,
        size: 0.72,
      },
    ].filter(({ text }) => text !== '');
    const sign =
      now + later >= victim.health + healing
        ? 'marker/skull'
        : isBlocked
          ? 'marker/shield'
          : undefined;
    const step = 38 * scale;
    const y = at.y - 24 * scale;
    let x = at.x - ((labels.length + (sign ? 1 : 0) - 1) * step) / 2;
    for (const { text, tint, size } of labels) {
      stage.painter.glyphs(text, x, y, DEPTH.signs + 1, { scale: size * scale, tint });
      x += step;
    }
    if (sign)
      stage.painter.sprite(stage.clip(sign).still(), x, y, DEPTH.signs + 1, {
        scale: 0.7 * scale,
        tint: isFriend ? COLOUR.hurt : WHITE,
      });
  }
}
