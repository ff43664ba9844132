import type { RoundForecast } from '../../app/tactics/BattlePreview';
import { WORKER_LOOK } from '../../app/tactics/looks/worker';
import { SALVAGE_LOOKS } from '../../app/tactics/looks/props';
import type { Parts } from '../../app/tactics/parts';
import { groundHeightAt, type Vertex } from '../../app/tactics/terrainGeometry';
import { statureOf, visibleUnits } from '../../app/tactics/things';
import { lively } from '../../platform/presentation';
import { lerp, smoothstep } from '../../systems/core/numbers';
import { onceEach } from '../../systems/core/onceEach';
import type { Battle } from '../../systems/tactics/battle';
import { baseEnemyStats } from '../../systems/tactics/effects/stats';
import type { Board } from '../../systems/tactics/terrain/board';
import type { Friend, Unit } from '../../systems/tactics/units';
import type { Frame } from '../drawing/Clip';
import { scaleColour, WHITE, withAlpha } from '../drawing/colour';
import type { AnimationCues } from './AnimationCues';
import { DEPTH, LAYER } from './DrawOrder';
import { footingOf } from './footing';
import type { OcclusionFade } from './OcclusionFade';
import { OUTLINE_OFFSETS, OUTLINE_WIDTH, outlinesOf } from './outlines';
import { COLOUR } from './palette';
import type { Stage } from './Stage';
import { frameOf, isHauling, scaleOf, viewOf } from './unitFrames';

/** A unit's place at the last two ticks, for drawing between them. */
interface Interpolation {
  before: Vertex;
  now: Vertex;
  walked: number;
  /** When it was last on the board. */
  tick: number;
}

/** Round for a friend and toothed for an enemy. Sizes are in cells. */
const RINGS = {
  selected: { clip: 'sign/friendRing', size: 0.98, paint: { tint: COLOUR.selected } },
  hero: { clip: 'sign/friendRing', size: 0.88, paint: { tint: COLOUR.friend } },
  enemy: { clip: 'sign/foeRing', size: 0.88, paint: { tint: COLOUR.horde } },
  selectedEnemy: { clip: 'sign/foeRing', size: 1.04, paint: { tint: WHITE } },
} as const;

/** A hero with nothing left to do, and an enemy that stands by while others strike. */
const DIMMED = 0.72;
/** How high a flier crosses the island, and the share of the way there that it goes each tick. */
const FLIGHT = { levels: 2.2, climb: 0.16 };
/** How strongly a unit is drawn again, over whatever hides it. */
const SHOWS_THROUGH = { hero: 0.85, enemy: 0.6, worker: 0.6 };

const isFlier = (unit: Unit): boolean => unit.role === 'enemy' && baseEnemyStats(unit.kind).flies;

/** A flier climbs as it sets off and sinks as it stops, whatever lies under it. */
function inFlight(board: Board, { step }: Unit, footing: Vertex, last: Vertex): Vertex {
  const ground = groundHeightAt(board, footing.x, footing.y);
  const wanted = step?.forced === false ? ground + FLIGHT.levels : ground;
  return { ...footing, z: lerp(last.z, wanted, FLIGHT.climb) };
}

/** False after an undo, which moves a unit between ticks. */
function isOnTrack({ now }: Interpolation, { x, y, step }: Unit): boolean {
  if (!step) return now.x === x && now.y === y;
  const fraction = step.elapsed / step.duration;
  return now.x === lerp(step.from.x, x, fraction) && now.y === lerp(step.from.y, y, fraction);
}

export class UnitsView {
  private readonly tracks = new Map<number, Interpolation>();
  private ticks = 0;

  tick(battle: Battle): void {
    const { tracks } = this;
    const tick = ++this.ticks;
    const units = visibleUnits(battle);
    for (const unit of units) {
      let now = footingOf(battle.board, unit);
      const track = tracks.get(unit.id);
      if (!track) {
        tracks.set(unit.id, { before: now, now, walked: 0, tick });
        continue;
      }
      track.walked += Math.sqrt((now.x - track.now.x) ** 2 + (now.y - track.now.y) ** 2);
      if (isFlier(unit)) now = inFlight(battle.board, unit, now, track.now);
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
    if (!track || !isOnTrack(track, unit)) return footingOf(board, unit);
    const { before, now } = track;
    return {
      x: lerp(before.x, now.x, blend),
      y: lerp(before.y, now.y, blend),
      z: lerp(before.z, now.z, blend),
    };
  }

  draw(
    stage: Stage,
    parts: Parts<'controller' | 'selection'>,
    blend: number,
    cues: AnimationCues,
    fading: OcclusionFade,
    forecast: RoundForecast,
  ): void {
    const { painter, projection, board, light, drawOrder } = stage;
    const { selection } = parts;
    const { battle } = parts.controller;
    const hasStrikes = battle.enemies.some(({ mark }) => mark !== null);
    const isBystander = (unit: Unit): boolean =>
      hasStrikes && unit.role === 'enemy' && !unit.mark && !unit.pose && !selection.has(unit);
    for (const unit of visibleUnits(battle)) {
      const { id, x, y, step } = unit;
      if (!stage.seesGround(x, y)) continue;
      const place = this.footing(board, unit, blend);
      const footX = projection.worldX(place.x, place.y);
      const footY = projection.worldY(place.x, place.y, place.z);
      const cued = cues.of(id);
      const hurt = cued?.playing('hurt', 0.3);
      const { view, mirrored } = viewOf(unit.facing, projection.turn);
      const frame = frameOf(painter.art, unit, view, {
        walked: this.tracks.get(id)?.walked ?? 0,
        seconds: stage.time,
        battleTicks: battle.ticks,
        hurt,
        surfaced: cued?.playing('surfaced', 0.6),
        fell: cued?.playing('fell', 0.5),
      });
      const tint = scaleColour(
        light.at(place, 0.8),
        isDone(battle, unit) || isBystander(unit) ? DIMMED : 1,
      );
      const flash = hurt === undefined ? 0 : scaleColour(WHITE, lively(0.9) * (1 - hurt) ** 2);
      const alpha = fading.alphaOf(id);
      const size =
        scaleOf(unit) *
        smoothstep(cued?.playing('landed', 0.25) ?? 1) *
        (1 + 0.25 * Math.sin(Math.PI * (cued?.playing('promoted', 0.7) ?? 0)));
      const across = mirrored ? -size : size;
      // Between two cells it must be drawn after both.
      const nearness = projection.nearnessAt(x, y);
      const depth =
        (step ? Math.max(nearness, projection.nearnessAt(step.from.x, step.from.y)) : nearness) +
        (step && isFlier(unit) ? DEPTH.air / 2 : 0.1) +
        projection.nearnessAt(place.x, place.y) / 1000;

      const outlines = outlinesOf(unit, forecast);
      for (let layer = outlines.length; layer > 0; layer--) {
        const reach = layer * OUTLINE_WIDTH * stage.pixel;
        for (const { x, y } of OUTLINE_OFFSETS)
          painter.stamp(
            frame,
            footX + x * reach,
            footY + y * reach,
            depth,
            across,
            size,
            0,
            withAlpha(0, alpha ** 3),
            outlines[layer - 1] ?? 0,
          );
      }
      painter.stamp(frame, footX, footY, depth, across, size, 0, withAlpha(tint, alpha), flash);
      if (fading.isHidden(id) || drawOrder.isHidden(Math.round(place.x), Math.round(place.y))) {
        const faint = withAlpha(tint, SHOWS_THROUGH[unit.role] * alpha);
        const over = DEPTH.air - 2 + depth / 1000;
        painter.stamp(frame, footX, footY, over, across, size, 0, faint, flash);
      }
      if (unit.role !== 'enemy') drawLoads(stage, unit, footX, footY, depth, withAlpha(tint, 1));
      stage.shadow(place, 0.8);
      drawRing(stage, unit, place, selection.has(unit));
    }
  }
}

function drawRing(stage: Stage, unit: Unit, place: Vertex, isSelected: boolean): void {
  if (!isSelected && (unit.role === 'worker' || unit.health <= 0)) return;
  const [plain, selected] =
    unit.role === 'enemy' ? [RINGS.enemy, RINGS.selectedEnemy] : [RINGS.hero, RINGS.selected];
  const { clip, size, paint } = isSelected ? selected : plain;
  const frame = centred(stage.clip(clip).still());
  const cells = isSelected ? size + 0.05 * stage.pulse() : size;
  stage.drape(frame, place, frame.width / cells, LAYER.cursor, paint);
}

function isDone({ phase }: Battle, unit: Unit): boolean {
  if (unit.role !== 'hero' || phase !== 'night') return false;
  return unit.spent.action && unit.spent.move && !unit.pose && !unit.step;
}

const centred = onceEach((frame: Frame): Frame => ({
  ...frame,
  pivotX: frame.width / 2,
  pivotY: frame.height / 2,
}));

function drawLoads(
  { painter, time }: Stage,
  friend: Friend,
  x: number,
  y: number,
  depth: number,
  tint: number,
): void {
  if (friend.role === 'hero') {
    for (const [index, kind] of friend.carrying.entries()) {
      const lift = statureOf(friend) * 0.9 + index * 28;
      painter.stamp(
        painter.art.clip(SALVAGE_LOOKS[kind].clip).looped(time * 1.4),
        x,
        y - lift,
        depth,
        1,
        1,
        0,
        tint,
        0,
      );
    }
  } else if (isHauling(friend)) {
    const load = painter.art.clip(WORKER_LOOK.loads[friend.pack.resource]).still();
    painter.stamp(load, x, y - statureOf(friend) * 0.72, depth, 1, 1, 0, tint, 0);
  }
}
