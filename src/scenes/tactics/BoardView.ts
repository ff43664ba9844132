import type Phaser from 'phaser';
import { placeOf, visibleUnits } from '../../app/tactics/picking';
import { Projection } from '../../app/tactics/Projection';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { lively } from '../../platform/presentation';
import { progress } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { TICKS_PER_SECOND } from '../../systems/core/time';
import type { Battle } from '../../systems/tactics/battle';
import { middleOf, sizeOf } from '../../systems/tactics/building/footprint';
import { isTrap, structureOf } from '../../systems/tactics/content/buildings';
import { standingHeroes } from '../../systems/tactics/lookup';
import { mixColours, multiplyColours } from '../drawing/colour';
import type { Painter } from '../drawing/Painter';
import type { ModeView } from '../ModeScene';
import { Cues } from './Cues';
import { DepositsView } from './DepositsView';
import { drawAims } from './drawAims';
import { drawBossStates } from './drawBossSigns';
import { drawBuildings } from './drawBuildings';
import { drawGauges } from './drawGauges';
import { drawGhost } from './drawGhost';
import { drawBox, drawCursor, drawRoutes, drawSelection } from './drawOrders';
import { drawBoats, drawSalvage } from './drawScenery';
import { drawTurn } from './drawTurn';
import { Effects } from './Effects';
import { Fading } from './Fading';
import { Layering } from './Layering';
import { Light, type Lamp } from './Light';
import { LOOKS } from './looks';
import { NIGHT_SEA, SeaView } from './SeaView';
import { Stage } from './Stage';
import { TerrainView } from './TerrainView';
import { UnitsView } from './UnitsView';

/** A turn of the view is shown as the last part of its swing. */
const SWING = { seconds: 0.22, quarters: 0.4 };
const LONGEST_CUE_SECONDS = 2;

/** Draws a battle, from the sea up. */
export class BoardView implements ModeView {
  /** Seconds of animation at the last tick, and in the frame being drawn. */
  private tickTime = 0;
  private time = 0;
  private cursor = '';
  private readonly cues = new Cues(() => this.time);
  private readonly fading = new Fading();
  private readonly terrain: TerrainView;
  private readonly deposits = new DepositsView();
  private readonly units = new UnitsView();
  private readonly sea: SeaView;
  private readonly light: Light;
  private readonly effects: Effects;
  private readonly unsubscribe: () => void;
  private view: { projection: Projection; layering: Layering; turnedAt: number; way: number };

  constructor(
    private readonly session: TacticsSession,
    private readonly painter: Painter,
    private readonly camera: Phaser.Cameras.Scene2D.Camera,
    private readonly canvas: HTMLCanvasElement,
  ) {
    const { table } = session;
    const { projection } = table.camera;
    this.terrain = new TerrainView(table.conductor.battle.board);
    this.sea = new SeaView(table.conductor.battle);
    this.light = new Light(table.conductor.battle, LOOKS[session.outing.mission.region].sunset);
    this.effects = new Effects(table, this.cues, () => this.time);
    this.view = {
      projection,
      layering: new Layering(table.conductor.battle.board, projection),
      turnedAt: -Infinity,
      way: 0,
    };
    this.unsubscribe = table.conductor.events.subscribe((event) => this.effects.onEvent(event));
  }

  tick(): void {
    const { table, pace } = this.session;
    // Effects keep up with a hurried night, but not with a fast day, whose numbers must stay legible.
    const ticks = table.conductor.battle.phase === 'night' ? Math.max(1, pace) : 1;
    this.time = this.tickTime += ticks / TICKS_PER_SECOND;
    this.noticeTurn();
    this.light.tick(table.conductor.battle);
    this.units.tick(table.conductor.battle);
    this.fading.tick(table);
    this.cues.forgetOlderThan(LONGEST_CUE_SECONDS);
  }

  draw(blend: number): void {
    const { cues, fading, units } = this;
    const { table, outlook, outing, context } = this.session;
    const { battle } = table.conductor;
    const { placing } = table.buildMode;
    this.time = this.tickTime - (1 - blend) / TICKS_PER_SECOND;
    this.light.shine(() => lampsOf(battle));
    const stage = this.setStage(blend);

    this.sea.draw(stage);
    this.terrain.draw(stage);
    drawBoats(stage, battle);
    this.deposits.draw(stage, battle, outing.mission, cues, fading);
    drawSalvage(stage, battle);
    drawAims(stage, battle);
    drawBuildings(stage, battle, cues, fading);
    units.draw(stage, table, blend, cues, fading);
    drawBossStates(stage, battle);

    drawRoutes(stage, outlook.routes);
    if (battle.phase === 'night') drawTurn(stage, table, outlook);
    drawSelection(stage, table);
    if (placing) drawGhost(stage, battle, placing);
    drawGauges(stage, table, outlook, (unit) =>
      stage.project(units.footing(battle.board, unit, blend)),
    );
    drawCursor(stage, table);
    drawBox(stage, table);
    this.effects.draw(stage);
    if (context.flags.debug) {
      for (const unit of visibleUnits(battle))
        stage.trail([unit, ...unit.path], { tint: 0xff00ff });
    }
    // The ghost stands in for the mouse's own cursor.
    const cursor = placing ? 'none' : '';
    if (cursor !== this.cursor) this.canvas.style.cursor = this.cursor = cursor;
  }

  destroy(): void {
    this.unsubscribe();
    this.canvas.style.removeProperty('cursor');
  }

  private noticeTurn(): void {
    const { camera } = this.session.table;
    const { battle } = this.session.table.conductor;
    const { projection } = camera;
    if (projection === this.view.projection) return;
    const way = projection.turn === (this.view.projection.turn + 1) % 4 ? 1 : -1;
    this.view = {
      projection,
      layering: new Layering(battle.board, projection),
      turnedAt: this.tickTime,
      way,
    };
  }

  /** Aims Phaser's camera, and gathers what every part of the picture needs. */
  private setStage(blend: number): Stage {
    this.noticeTurn();
    const { painter, light, time } = this;
    const { table, context } = this.session;
    const { width, height, ratio } = context.viewport.peek();
    const { zoom } = table.camera;
    const { layering, turnedAt, way, projection: settled } = this.view;

    const toGo = lively(progress(time, turnedAt + SWING.seconds, turnedAt));
    const projection =
      toGo > 0 ? new Projection(settled.turn, -way * SWING.quarters * toGo * toGo) : settled;
    const pivot = settled.toGrid(table.camera.centreAt(blend), 0);
    const centre: Point = projection.toWorld(pivot.x, pivot.y, 0);
    const look = LOOKS[this.session.outing.mission.region];
    const { shake } = this.effects;
    const left = centre.x + (shake.x - width / 2) / zoom;
    const top = centre.y + (shake.y - height / 2) / zoom;
    this.camera.setZoom(zoom * ratio).setScroll(left, top);
    painter.backdrop(
      mixColours(multiplyColours(look.sea.deep, light.ambient), NIGHT_SEA, light.lampStrength),
    );

    const view = { left, top, right: left + width / zoom, bottom: top + height / zoom };
    return new Stage({
      painter,
      board: table.conductor.battle.board,
      projection,
      layering,
      light,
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
  return lamps;
}
