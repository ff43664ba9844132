import { statureOf, visibleUnits } from '../../app/tactics/picking';
import { groundHeight, type Vertex } from '../../app/tactics/relief';
import type { Table } from '../../app/tactics/Table';
import type { ClipName } from '../../platform/art/generated';
import { lively } from '../../platform/presentation';
import { lerp, smoothstep } from '../../systems/core/numbers';
import { onceEach } from '../../systems/core/onceEach';
import { distanceBetween, pointBetween, samePoint, type Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { positionOf } from '../../systems/tactics/movement/body';
import { cellAt, type Board } from '../../systems/tactics/terrain/board';
import type { Unit } from '../../systems/tactics/units';
import type { Frame } from '../drawing/Clip';
import { scaleColour, WHITE } from '../drawing/colour';
import type { SpriteStyle } from '../drawing/Painter';
import type { Cues } from './Cues';
import type { Fading } from './Fading';
import { DEPTH, LAYER } from './Layering';
import { COLOUR } from './palette';
import type { Stage } from './Stage';
import { frameOf, isHauling, scaleOf, viewOf } from './unitFrames';

/** A unit's place at the last two ticks, for drawing between them. */
interface Track {
  before: Vertex;
  now: Vertex;
  walked: number;
  /** When it was last on the board. */
  tick: number;
}

const LOADS: Record<string, ClipName> = { wood: 'props/logs', stone: 'props/stones' };
/** The levels that a unit springs up as it takes a step between levels, and that a wall is high. */
const HOP = 0.45;
const WALL_TOP = 1.4;
/** How strongly a unit is drawn again, over whatever hides it. */
const SHOWS_THROUGH = 0.6;

function levelFor(board: Board, unit: Unit, at: Point): number {
  const ground = groundHeight(board, at);
  if (unit.role !== 'enemy') return ground;
  const { building, passage } = cellAt(board, { x: Math.round(at.x), y: Math.round(at.y) });
  return ground + (building !== null && passage !== 'all' ? WALL_TOP : 0);
}

/** Where a unit's feet are. It walks up ramps, hops up steps, and clambers over walls. */
export function footingOf(board: Board, unit: Unit): Vertex {
  const place = positionOf(unit);
  const { x, y } = place;
  const { step } = unit;
  if (!step) return { x, y, z: levelFor(board, unit, place) };
  const from = levelFor(board, unit, step.from);
  const to = levelFor(board, unit, unit);
  const levelAt = (share: number): number =>
    levelFor(board, unit, pointBetween(step.from, unit, share));
  const isSmooth = from === to || Math.abs(levelAt(0.49) - levelAt(0.51)) < 0.1;
  if (isSmooth && !step.forced) return { x, y, z: from === to ? to : levelFor(board, unit, place) };
  const fraction = step.elapsed / step.duration;
  return { x, y, z: lerp(from, to, smoothstep(fraction)) + HOP * Math.sin(fraction * Math.PI) };
}

export class UnitsView {
  private readonly tracks = new Map<number, Track>();
  private ticks = 0;

  tick(battle: Battle): void {
    const { tracks } = this;
    const tick = ++this.ticks;
    const units = visibleUnits(battle);
    for (const unit of units) {
      const now = footingOf(battle.board, unit);
      const track = tracks.get(unit.id);
      if (!track) {
        tracks.set(unit.id, { before: now, now, walked: 0, tick });
        continue;
      }
      track.walked += distanceBetween(track.now, now);
      track.before = track.now;
      track.now = now;
      track.tick = tick;
    }
    if (tracks.size === units.length) return;
    for (const [id, track] of tracks) if (track.tick < tick) tracks.delete(id);
  }

  /** Where a unit is drawn. */
  footing(board: Board, unit: Unit, blend: number): Vertex {
    const track = this.tracks.get(unit.id);
    // An undo moves a unit with no tick in between.
    if (!track || !samePoint(track.now, positionOf(unit))) return footingOf(board, unit);
    const { before, now } = track;
    return {
      x: lerp(before.x, now.x, blend),
      y: lerp(before.y, now.y, blend),
      z: lerp(before.z, now.z, blend),
    };
  }

  draw(stage: Stage, table: Table, blend: number, cues: Cues, fading: Fading): void {
    const { painter, projection, board } = stage;
    const { battle, selection } = table;
    for (const unit of visibleUnits(battle)) {
      if (!stage.sees(stage.foot(unit))) continue;
      const place = this.footing(board, unit, blend);
      const foot = stage.project(place);
      const hurt = cues.playing('hurt', unit.id, 0.3);
      const { view, mirrored } = viewOf(unit.facing, projection.turn);
      const frame = frameOf(painter.art, unit, view, {
        walked: this.tracks.get(unit.id)?.walked ?? 0,
        seconds: stage.time,
        battleTicks: battle.ticks,
        hurt,
        fell: cues.playing('fell', unit.id, 0.5),
      });
      const isDone =
        unit.role === 'hero' &&
        battle.phase === 'night' &&
        unit.spent.action &&
        unit.spent.move &&
        !unit.pose &&
        !unit.step;
      const style: SpriteStyle = {
        scaleX: mirrored ? -1 : 1,
        scale: scaleOf(unit) * smoothstep(cues.playing('landed', unit.id, 0.25) ?? 1),
        tint: scaleColour(stage.light.at(place, 0.8), isDone ? 0.75 : 1),
        add: scaleColour(WHITE, hurt === undefined ? 0 : lively(0.9) * (1 - hurt) * (1 - hurt)),
        alpha: fading.alphaOf(unit),
      };
      // Between two cells it must be drawn after both.
      const depth =
        Math.max(projection.nearness(unit), projection.nearness(unit.step?.from ?? unit)) +
        0.1 +
        projection.nearness(place) / 1000;
      painter.sprite(frame, foot.x, foot.y, depth, style);
      const cell = { x: Math.round(place.x), y: Math.round(place.y) };
      if (fading.isHidden(unit) || stage.layering.isHidden(cell)) {
        const alpha = SHOWS_THROUGH * fading.alphaOf(unit);
        painter.sprite(frame, foot.x, foot.y, DEPTH.air - 2 + depth / 1000, { ...style, alpha });
      }
      loadsOf(unit).forEach((load, index) => {
        const lift = statureOf(unit) * (unit.role === 'hero' ? 0.9 : 0.72) + index * 30;
        painter.sprite(stage.clip(load).still(), foot.x, foot.y - lift, depth, {
          tint: style.tint,
        });
      });
      stage.shadow(place, 0.8);
      if (selection.has(unit)) drawHalo(stage, place, 0.86 + 0.05 * stage.pulse(), COLOUR.selected);
      else if (unit.role === 'enemy') drawHalo(stage, place, 0.7, COLOUR.foe);
    }
  }
}

const centred = onceEach((frame: Frame): Frame => ({
  ...frame,
  pivotX: frame.width / 2,
  pivotY: frame.height / 2,
}));

function drawHalo(stage: Stage, place: Vertex, cells: number, tint: number): void {
  const halo = centred(stage.clip('marker/halo').still());
  stage.drape(halo, place, halo.width / cells, LAYER.cursor, { tint });
}

function loadsOf(unit: Unit): ClipName[] {
  if (unit.role === 'hero') return unit.carrying.map((kind) => `props/${kind}` as const);
  const load = unit.role === 'worker' && isHauling(unit) ? LOADS[unit.pack.resource] : undefined;
  return load ? [load] : [];
}
