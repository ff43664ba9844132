import { BUILDING_LOOKS } from '../../app/tactics/looks/buildings';
import type { Projection } from '../../app/tactics/Projection';
import { lively } from '../../platform/presentation';
import { offsetBy } from '../../systems/core/compass';
import { progress } from '../../systems/core/numbers';
import { distanceBetween, type Point } from '../../systems/core/point';
import { noiseAt } from '../../systems/core/random';
import { TICKS_PER_SECOND } from '../../systems/core/time';
import type { Battle } from '../../systems/tactics/battle';
import type { Building } from '../../systems/tactics/building/building';
import { isDamaged, middleOf } from '../../systems/tactics/building/footprint';
import { isTrap, structureOf } from '../../systems/tactics/content/buildings';
import { fullHealthOf } from '../../systems/tactics/effects/stats';
import { buildingAt } from '../../systems/tactics/lookup';
import { positionOf } from '../../systems/tactics/movement/body';
import { WEAPON_TICKS } from '../../systems/tactics/phases/endTurn';
import type { Board } from '../../systems/tactics/terrain/board';
import { bannerFrames } from '../drawing/bannerFrames';
import { CachedQuads } from '../drawing/CachedQuads';
import type { Clip, Frame } from '../drawing/Clip';
import { scaleColour, WHITE } from '../drawing/colour';
import type { SpriteStyle } from '../drawing/Painter';
import type { AnimationCues, Cued } from './AnimationCues';
import {
  buildingFrameOf,
  drawSlice,
  slicesOf,
  type BuildingFrame,
  type Slice,
} from './buildingArt';
import { drawDissolve, drawSiteWorks } from './drawSite';
import { drawSmoke } from './drawSmoke';
import type { OcclusionFade } from './OcclusionFade';
import { OUTLINE_OFFSETS, OUTLINE_WIDTH } from './outlines';
import { COLOUR } from './palette';
import type { Stage } from './Stage';

/** At this share of its health or less, a building looks battered. */
const BATTERED = 0.67;
const LOW_BRIGHTNESS = 0.82;
const NO_FRAMES: readonly Frame[] = [];

export function isRampartIn(battle: Battle): (cell: Point) => boolean {
  return (cell) => {
    const building = buildingAt(battle, cell);
    return building !== undefined && structureOf(building.kind).rampart === true;
  };
}

/** Cached for each building. It is redone when the board changes, because walls join their neighbours. */
interface CachedView {
  readonly board: Board;
  readonly projection: Projection;
  readonly tier: number;
  readonly look: BuildingFrame;
  readonly middle: Point;
  readonly foot: Point;
  readonly slices: readonly Slice[];
  readonly chimney: Point | undefined;
  readonly clips: Readonly<
    Record<'body' | 'damaged' | 'low' | 'fire' | 'motion', Clip | undefined>
  >;
  readonly sheet: CachedQuads;
}

const cachedViews = new WeakMap<Building, CachedView>();

function cachedViewOf(stage: Stage, battle: Battle, building: Building): CachedView {
  const { board, projection } = stage;
  const { tier } = building;
  const known = cachedViews.get(building);
  if (known?.board === board && known.projection === projection && known.tier === tier)
    return known;
  const look = buildingFrameOf(stage, building, tier, isRampartIn(battle));
  const middle = middleOf(building);
  const sheet = known?.sheet ?? new CachedQuads();
  const foot = stage.foot(middle);
  const slices = slicesOf(stage, building);
  const chimney = look.clip('body')?.point('chimney', look.view);
  const { clip } = look;
  const clips = {
    body: clip('body'),
    damaged: clip('damaged'),
    low: clip('low'),
    fire: clip('fire'),
    motion: clip('motion'),
  };
  const cached = { board, projection, tier, look, middle, foot, slices, chimney, clips, sheet };
  cachedViews.set(building, cached);
  return cached;
}

/** `threatened` holds the ids of those that will be struck, which are outlined. */
export function drawBuildings(
  stage: Stage,
  battle: Battle,
  cues: AnimationCues,
  fading: OcclusionFade,
  threatened: ReadonlySet<number>,
): void {
  for (const building of battle.buildings) {
    const cached = cachedViewOf(stage, battle, building);
    if (!stage.seesWorld(cached.foot.x, cached.foot.y)) continue;
    const { id, works } = building;
    if (building.built)
      drawBuilding(
        stage,
        battle,
        building,
        cached,
        cues.of(id),
        threatened.has(id) ? 1 : fading.alphaOf(id),
        threatened.has(id),
      );
    if (!works) continue;
    const rising = building.built
      ? buildingFrameOf(stage, building, 1, isRampartIn(battle))
      : cached.look;
    drawDissolve(stage, rising, works.points / works.total);
    drawSiteWorks(stage, building);
  }
}

/** From 0 to 1, as a friend comes near. It is undefined for anything but a gate. */
function opennessOf(battle: Battle, building: Building): number | undefined {
  if (structureOf(building.kind).passage !== 'friends') return undefined;
  let gap = Infinity;
  const { x, y } = building;
  for (const friends of [battle.heroes, battle.workers]) {
    for (const friend of friends) {
      const isNear = Math.abs(friend.x - x) <= 2 && Math.abs(friend.y - y) <= 2;
      if (isNear && friend.activity !== 'sheltered')
        gap = Math.min(gap, distanceBetween(positionOf(friend), building));
    }
  }
  return progress(gap, 1, 0.5);
}

function drawBuilding(
  stage: Stage,
  battle: Battle,
  building: Building,
  cached: CachedView,
  cued: Cued | undefined,
  alpha: number,
  isOutlined: boolean,
): void {
  const { look, middle, foot, chimney, clips, sheet } = cached;
  const hurt = cued?.playing('hurt', 0.3);
  const finished = cued?.playing('finished', 0.45);
  const tint = stage.light.at(middle, 0.08);
  const { lampStrength } = stage.light;
  const isBattered =
    isDamaged(battle, building) && building.health <= fullHealthOf(battle, building) * BATTERED;
  const body = (isBattered ? clips.damaged : clips.body)?.still(look.view);
  const fired =
    opennessOf(battle, building) ?? cued?.playing('fired', WEAPON_TICKS / TICKS_PER_SECOND);
  const turns = stage.time * 1.1 + noiseAt(building.x, building.y);
  const pole = BUILDING_LOOKS[building.kind].bannerPole;
  const banner = pole ? bannerFrames(stage.painter.art, turns) : NO_FRAMES;
  const motion = banner.length > 0 ? undefined : clips.motion;
  const moving =
    fired === undefined ? motion?.looped(turns, look.view) : clips.fire?.played(fired, look.view);
  const outline = isOutlined ? OUTLINE_WIDTH * stage.pixel : 0;
  const lowShare = clips.low ? stage.scenery.shareOf(building.id) : 0;
  const low = lowShare > 0 ? clips.low?.played(fired ?? 0, look.view) : undefined;
  const inputs = [
    look,
    body,
    low,
    moving ?? banner[0],
    tint,
    alpha,
    lampStrength,
    hurt,
    finished,
    lowShare,
    outline,
  ];
  sheet.draw(stage.painter, inputs, () => {
    const pivot = {
      x: foot.x + (hurt === undefined ? 0 : 5 * Math.sin(hurt * 20) * (1 - hurt)),
      y: foot.y,
    };
    const style: SpriteStyle = {
      tint,
      add: scaleColour(WHITE, lively(0.5) * (1 - Math.min(hurt ?? 1, finished ?? 1))),
      scaleY:
        finished === undefined ? 1 : 1 + 0.14 * Math.sin(finished * Math.PI * 2) * (1 - finished),
      alpha,
    };
    const lit = lampStrength > 0 ? look.clip('lit')?.still(look.view) : undefined;

    const sunk = low && clips.low?.point('overlays', look.view);
    const lowStyle = { ...style, tint: scaleColour(tint, LOW_BRIGHTNESS) };
    // The tall picture fades out over the low one.
    const tallStyle = { ...style, alpha: alpha * (1 - lowShare) };
    const shape = low ?? body;
    if (shape && outline > 0) {
      const flat = { tint: 0, add: COLOUR.friendOutline };
      // Shifted sideways, a slice would cover its neighbour, so the outline goes behind them all.
      const depth = Math.min(...cached.slices.map((slice) => slice.depth)) - 0.001;
      for (const offset of OUTLINE_OFFSETS) {
        const { x, y } = offsetBy(pivot, offset, outline);
        stage.painter.sprite(shape, x, y, depth, flat);
      }
    }
    for (const slice of cached.slices) {
      if (low) drawSlice(stage, low, pivot, slice, lowStyle);
      if (sunk && moving) drawSlice(stage, moving, offsetBy(pivot, sunk), slice, lowStyle);
      if (lowShare === 1) continue;
      if (body) drawSlice(stage, body, pivot, slice, tallStyle);
      if (lit) drawSlice(stage, lit, pivot, slice, { alpha: tallStyle.alpha * lampStrength });
      if (moving) drawSlice(stage, moving, pivot, slice, tallStyle);
      if (!pole) continue;
      const poleFoot = { x: pivot.x, y: pivot.y - pole.height * (style.scaleY ?? 1) + pole.sunk };
      for (const frame of banner)
        drawSlice(stage, frame, poleFoot, slice, { ...tallStyle, scaleY: 1 }, [
          pole.sunk,
          Infinity,
        ]);
    }
    const shadow = look.clip('shadow')?.still(look.view);
    if (shadow) stage.shadow(middle, shadow);
  });

  if (chimney && lowShare === 0)
    drawSmoke(
      stage,
      { x: foot.x + chimney.x, y: foot.y + chimney.y },
      stage.light.ambient,
      building.id,
    );
  if (isBattered && body && !structureOf(building.kind).rampart && !isTrap(building.kind)) {
    const fire = {
      x: foot.x + body.width * 0.12,
      y: foot.y - stage.scenery.heightOf(building) * 0.45,
    };
    if (lowShare === 0) drawSmoke(stage, fire, 0x5a5268, building.id);
    stage.painter.sprite(
      stage.clip('fx/flame').looped(stage.time * 1.6),
      fire.x,
      fire.y,
      Math.max(...cached.slices.map(({ depth }) => depth)) + 0.01,
      { scale: 0.8 - 0.25 * lowShare, alpha },
    );
  }
}
