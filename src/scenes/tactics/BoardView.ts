import type Phaser from 'phaser';
import { PATCH_LOOKS } from '../../app/tactics/looks/patches';
import { Projection } from '../../app/tactics/Projection';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { placeOf, visibleUnits } from '../../app/tactics/things';
import { lively } from '../../platform/presentation';
import { progress } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { TICKS_PER_SECOND } from '../../systems/core/time';
import type { Battle } from '../../systems/tactics/battle';
import { middleOf, sizeOf } from '../../systems/tactics/building/footprint';
import { isTrap, structureOf } from '../../systems/tactics/content/buildings';
import { standingHeroes } from '../../systems/tactics/lookup';
import { cellAt } from '../../systems/tactics/terrain/board';
import { mixColours, multiplyColours } from '../drawing/colour';
import type { Painter } from '../drawing/Painter';
import type { ModeView } from '../ModeScene';
import { AnimationCues } from './AnimationCues';
import { BattleVfx } from './BattleVfx';
import { DepositsView } from './DepositsView';
import { drawAims } from './drawAims';
import { drawWards } from './drawBossSigns';
import { drawBuildings } from './drawBuildings';
import { drawGhost } from './drawGhost';
import { DrawOrder } from './DrawOrder';
import { drawBox, drawCursor, drawRoutes, drawSelection } from './drawOrders';
import { drawBoats, drawSalvage } from './drawScenery';
import { drawStatuses } from './drawStatuses';
import { drawTurn } from './drawTurn';
import { ISLAND_LOOKS } from './islandLooks';
import { LabelsView } from './labels/LabelsView';
import { Light, type Lamp } from './Light';
import { harmedIn } from './markOutcome';
import { MoundsView } from './MoundsView';
import { OcclusionFade } from './OcclusionFade';
import { PatchesView } from './PatchesView';
import { SceneryHeights } from './SceneryHeights';
import { NIGHT_SEA, SeaView } from './SeaView';
import { Stage } from './Stage';
import { TerrainView } from './TerrainView';
import { UnitsView } from './UnitsView';

/** Turning the view animates only the last part of the quarter turn. */
const SWING = { seconds: 0.22, quarters: 0.4 };
const LONGEST_CUE_SECONDS = 2;

/** Draws a battle, from the sea up. */
export class BoardView implements ModeView {
  /** Seconds of animation at the last tick, and in the frame being drawn. */
  private tickTime = 0;
  private time = 0;
  private cursor = '';
  private readonly cues = new AnimationCues(() => this.time);
  private readonly fading = new OcclusionFade();
  private readonly scenery = new SceneryHeights();
  private readonly labels: LabelsView;
  private terrain: TerrainView;
  /** The cells that were raised or sunk when the land was last cut. */
  private shifted = '';
  private readonly deposits = new DepositsView();
  private readonly patches = new PatchesView();
  private readonly mounds = new MoundsView();
  private readonly units = new UnitsView();
  private readonly sea: SeaView;
  private readonly light: Light;
  private readonly vfx: BattleVfx;
  private readonly unsubscribe: () => void;
  private view: { projection: Projection; drawOrder: DrawOrder; turnedAt: number; way: number };

  constructor(
    private readonly session: TacticsSession,
    private readonly painter: Painter,
    private readonly camera: Phaser.Cameras.Scene2D.Camera,
    private readonly canvas: HTMLCanvasElement,
  ) {
    const { parts } = session;
    const { projection } = parts.camera;
    this.terrain = new TerrainView(parts.controller.battle.board);
    this.sea = new SeaView(parts.controller.battle);
    this.light = new Light(
      parts.controller.battle,
      ISLAND_LOOKS[session.setup.mission.region].sunset,
    );
    this.vfx = new BattleVfx(parts, this.cues, this.scenery, this.patches, () => this.time);
    this.labels = new LabelsView(parts, session.battlePreview, () => this.time);
    session.drawnLabels = () => this.labels.screenBoxes;
    this.view = {
      projection,
      drawOrder: new DrawOrder(parts.controller.battle.board, projection),
      turnedAt: -Infinity,
      way: 0,
    };
    this.unsubscribe = parts.controller.events.subscribe((event) => {
      this.vfx.onEvent(event);
      this.labels.onEvent(event);
      this.mounds.onEvent(event, this.time);
    });
  }

  tick(): void {
    const { parts, pace } = this.session;
    // Effects keep up with a hurried night, but not with a fast day, whose numbers must stay legible.
    const ticks = parts.controller.battle.phase === 'night' ? Math.max(1, pace) : 1;
    this.time = this.tickTime += ticks / TICKS_PER_SECOND;
    this.noticeTurn();
    this.light.tick(parts.controller.battle);
    this.patches.tick(parts.controller.battle, this.time);
    this.units.tick(parts.controller.battle);
    this.scenery.tick(parts.controller.battle, parts.camera.projection);
    this.fading.tick(parts, this.scenery.wanted);
    this.cues.forgetOlderThan(LONGEST_CUE_SECONDS);
  }

  draw(blend: number): void {
    const { cues, fading, units } = this;
    const { parts, battlePreview, setup, context } = this.session;
    const { battle } = parts.controller;
    const { ghost } = parts.buildMode;
    this.time = this.tickTime - (1 - blend) / TICKS_PER_SECOND;
    this.light.shine(() => lampsOf(battle));
    const stage = this.setStage(blend);

    this.sea.draw(stage);
    this.terrain.draw(stage);
    this.patches.draw(stage, battle);
    this.mounds.draw(stage, battlePreview.roundForecast);
    drawBoats(stage, battle);
    this.deposits.draw(stage, battle, setup.mission, cues, fading);
    drawSalvage(stage, battle);
    drawAims(stage, battle);
    drawBuildings(stage, battle, cues, fading, harmedIn(battlePreview.roundForecast));
    units.draw(stage, parts, blend, cues, fading, battlePreview.roundForecast);
    drawStatuses(stage, battle);
    drawWards(stage, battle);

    drawRoutes(stage, battlePreview.routes);
    if (battle.phase === 'night') drawTurn(stage, parts, battlePreview);
    drawSelection(stage, parts);
    if (ghost) drawGhost(stage, battle, ghost);
    this.labels.draw(stage, (unit) => stage.project(units.footing(battle.board, unit, blend)));
    drawCursor(stage, parts);
    drawBox(stage, parts);
    this.vfx.draw(stage);
    if (context.flags.debug) {
      for (const unit of visibleUnits(battle))
        stage.trail([unit, ...unit.path], { tint: 0xff00ff });
    }
    // The ghost stands in for the mouse's own cursor.
    const cursor = ghost ? 'none' : '';
    if (cursor !== this.cursor) this.canvas.style.cursor = this.cursor = cursor;
  }

  destroy(): void {
    this.unsubscribe();
    this.canvas.style.removeProperty('cursor');
  }

  private noticeTurn(): void {
    const { camera } = this.session.parts;
    const { battle } = this.session.parts.controller;
    const { projection } = camera;
    if (projection === this.view.projection) return;
    const way = projection.turn === (this.view.projection.turn + 1) % 4 ? 1 : -1;
    this.view = {
      projection,
      drawOrder: new DrawOrder(battle.board, projection),
      turnedAt: this.tickTime,
      way,
    };
  }

  private noticeShifts(): void {
    const { board, shifts } = this.session.parts.controller.battle;
    if (shifts.length === 0 && this.shifted === '') return;
    const shifted = shifts.map((at) => [at.x, at.y, cellAt(board, at).level]).join();
    if (shifted === this.shifted) return;
    this.shifted = shifted;
    this.terrain = new TerrainView(board);
    this.view.drawOrder = new DrawOrder(board, this.view.projection);
  }

  /** Aims Phaser's camera, and gathers what every part of the picture needs. */
  private setStage(blend: number): Stage {
    this.noticeTurn();
    this.noticeShifts();
    const { painter, light, time } = this;
    const { parts, context } = this.session;
    const { width, height, ratio } = context.viewport.peek();
    const { zoom } = parts.camera;
    const { drawOrder, turnedAt, way, projection: settled } = this.view;

    const toGo = lively(progress(time, turnedAt + SWING.seconds, turnedAt));
    const projection =
      toGo > 0 ? new Projection(settled.turn, -way * SWING.quarters * toGo * toGo) : settled;
    const pivot = settled.toGrid(parts.camera.centreAt(blend), 0);
    const centre: Point = projection.toWorld(pivot.x, pivot.y, 0);
    const look = ISLAND_LOOKS[this.session.setup.mission.region];
    const { shake } = this.vfx;
    const left = centre.x + (shake.x - width / 2) / zoom;
    const top = centre.y + (shake.y - height / 2) / zoom;
    this.camera.setZoom(zoom * ratio).setScroll(left, top);
    painter.backdrop(
      mixColours(multiplyColours(look.sea.deep, light.ambient), NIGHT_SEA, light.lampStrength),
    );

    const view = { left, top, right: left + width / zoom, bottom: top + height / zoom };
    return new Stage({
      painter,
      board: parts.controller.battle.board,
      projection,
      drawOrder,
      light,
      scenery: this.scenery,
      look,
      view,
      time,
      zoom,
    });
  }
}

function lampsOf(battle: Battle): Lamp[] {
  const lamps: Lamp[] = [];
  for (const building of battle.buildings) {
    if (!building.built || structureOf(building.kind).laidInLines || isTrap(building.kind))
      continue;
    const { x, y } = middleOf(building);
    lamps.push({ x, y, reach: 2.2 + sizeOf(building).x });
  }
  for (const { x, y } of standingHeroes(battle).map(placeOf)) lamps.push({ x, y, reach: 3.4 });
  for (const { x, y, kind } of battle.patches)
    if (PATCH_LOOKS[kind].flames) lamps.push({ x, y, reach: 2 });
  return lamps;
}
