import type { Projection } from '../../app/tactics/Projection';
import {
  groundHeightAt,
  sideVertex,
  type Quad,
  type Vertex,
} from '../../app/tactics/terrainGeometry';
import type { ClipName } from '../../platform/art/generated/index';
import { offsetBy, SIDES, stepAcross, turnSide } from '../../systems/core/compass';
import { pointBetween, type Point } from '../../systems/core/point';
import { indexOf, type Board } from '../../systems/tactics/terrain/board';
import type { Clip, Frame } from '../drawing/Clip';
import { WHITE, withAlpha } from '../drawing/colour';
import type { Bounds } from '../drawing/DepthSorter';
import type { Corners, Paint, Painter, SpriteStyle } from '../drawing/Painter';
import { LAYER, type DrawOrder } from './DrawOrder';
import type { IslandLook } from './islandLooks';
import { layFlat, layOver } from './layOnGround';
import type { Light } from './Light';
import type { SceneryHeights } from './SceneryHeights';

interface StageParts {
  readonly painter: Painter;
  readonly board: Board;
  readonly projection: Projection;
  readonly drawOrder: DrawOrder;
  readonly light: Light;
  readonly scenery: SceneryHeights;
  readonly look: IslandLook;
  /** What the camera sees, in world pixels. */
  readonly view: Bounds;
  /** Seconds of animation. */
  readonly time: number;
  readonly zoom: number;
}

/** A paint that is the same at every corner. */
type Wash = Pick<SpriteStyle, 'tint' | 'add' | 'alpha'>;

interface Decal extends Wash {
  /** In cells. */
  readonly size?: number;
  /** Degrees from +x toward +y. */
  readonly heading?: number;
  readonly view?: number;
}

const SHADOW = { pixelsPerCell: 32, tint: withAlpha(WHITE, 0.42), add: 0x1c1440 };
/** How far past the view's edge something may stand and still be seen, in world pixels. */
const CULL_MARGIN = { side: 220, above: 120, below: 340 };

/** Drawing helpers for one frame. They take places on the grid, and draw on or above the terrain there. */
export class Stage implements StageParts {
  readonly painter: Painter;
  readonly board: Board;
  readonly projection: Projection;
  readonly drawOrder: DrawOrder;
  readonly light: Light;
  readonly scenery: SceneryHeights;
  readonly look: IslandLook;
  readonly view: Bounds;
  readonly time: number;
  readonly zoom: number;
  /** The grid's steps down-right and down-left on the screen. */
  readonly axes: readonly [Point, Point];
  private readonly blot: Frame;

  constructor(parts: StageParts) {
    ({
      painter: this.painter,
      board: this.board,
      projection: this.projection,
      drawOrder: this.drawOrder,
    } = parts);
    ({
      light: this.light,
      scenery: this.scenery,
      look: this.look,
      view: this.view,
      time: this.time,
      zoom: this.zoom,
    } = parts);
    this.axes = this.projection.frontSides.map(stepAcross) as [Point, Point];
    this.blot = this.clip('fx/shadow').still();
  }

  /** Signs and numbers shrink with the zoom only so far. */
  get signScale(): number {
    return Math.max(1, 0.72 / this.zoom);
  }

  /** World pixels for one pixel of a label or an arrow: a CSS pixel, or more when zoomed in. */
  get pixel(): number {
    return Math.max(1.35, Math.min(1 / this.zoom, 2.6));
  }

  /** Swings from 0 to 1 and back. */
  pulse(perSecond = 1): number {
    return 0.5 + 0.5 * Math.sin(this.time * perSecond * Math.PI * 2);
  }

  clip(name: ClipName): Clip {
    return this.painter.art.clip(name);
  }

  /** The ground at a place, in world pixels. */
  foot({ x, y }: Point): Point {
    return this.projection.toWorld(x, y, groundHeightAt(this.board, x, y));
  }

  /** A point so many world pixels above the ground at a place. */
  above(place: Point, pixels: number): Point {
    const { x, y } = this.foot(place);
    return { x, y: y - pixels };
  }

  project({ x, y, z }: Vertex): Point {
    return this.projection.toWorld(x, y, z);
  }

  projectQuad(quad: Quad): Corners<Point> {
    return [
      this.project(quad[0]),
      this.project(quad[1]),
      this.project(quad[2]),
      this.project(quad[3]),
    ];
  }

  sees({ x, y }: Point): boolean {
    return this.seesWorld(x, y);
  }

  seesWorld(x: number, y: number): boolean {
    const { left, top, right, bottom } = this.view;
    return (
      x > left - CULL_MARGIN.side &&
      x < right + CULL_MARGIN.side &&
      y > top - CULL_MARGIN.above &&
      y < bottom + CULL_MARGIN.below
    );
  }

  /** As `sees` of `foot`, with no garbage. */
  seesGround(x: number, y: number): boolean {
    const { projection, board } = this;
    const height = groundHeightAt(board, x, y);
    return this.seesWorld(projection.worldX(x, y), projection.worldY(x, y, height));
  }

  /** Stands a sprite on the ground, lit and sorted by its place. */
  stand(frame: Frame, place: Point, style: SpriteStyle = {}, bias = 0): void {
    const foot = this.foot(place);
    if (!this.sees(foot)) return;
    const depth = this.projection.nearness(place) + bias;
    this.painter.sprite(frame, foot.x, foot.y, depth, { tint: this.light.at(place), ...style });
  }

  /** Lays a marker flat on the cell that a place is in. */
  decal(name: ClipName, { x, y }: Point, layer: number, style: Decal = {}): void {
    if (!this.seesGround(x, y)) return;
    const { size = 1, heading = 0, tint = WHITE, add = 0, alpha = 1 } = style;
    const frame = this.clip(name).still(style.view);
    layFlat(this, frame, x, y, size, heading, layer, withAlpha(tint, alpha), add);
  }

  /** Lays a picture seen from above over the terrain. */
  drape(frame: Frame, { x, y }: Point, pixelsPerCell: number, layer: number, paint: Wash): void {
    const { tint = WHITE, add = 0, alpha = 1 } = paint;
    layOver(this, frame, x, y, pixelsPerCell, layer, withAlpha(tint, alpha), add);
  }

  /** A baked shadow, or with a width in cells, a round one. */
  shadow({ x, y }: Point, shape: Frame | number): void {
    const frame = typeof shape === 'number' ? this.blot : shape;
    const scale = typeof shape === 'number' ? frame.width / shape : SHADOW.pixelsPerCell;
    layOver(this, frame, x, y, scale, LAYER.shadow, SHADOW.tint, SHADOW.add);
  }

  /** A line along one side of a cell, just inside it. */
  edge(cell: Point, side: number, width: number, paint: Paint): void {
    const end = (along: number): Point =>
      this.project(sideVertex(this.board, cell, turnSide(side, 0), along, 0.02));
    this.painter.line(
      end(-0.5),
      end(0.5),
      width,
      this.drawOrder.decalDepth(cell.x, cell.y, LAYER.line),
      paint,
    );
  }

  /** The border of a set of cells, lying on the terrain. */
  outline(cells: readonly Point[], width: number, paint: Paint): void {
    const key = (cell: Point): number => indexOf(this.board, cell) + cell.y * 2;
    const inside = new Set(cells.map(key));
    for (const cell of cells) {
      for (const side of SIDES) {
        if (!inside.has(key(offsetBy(cell, stepAcross(side))))) this.edge(cell, side, width, paint);
      }
    }
  }

  /** A dotted line along a path of cells. */
  trail(cells: readonly Point[], paint: Wash): void {
    cells.forEach((to, index) => {
      const from = cells[index - 1];
      if (!from) return;
      for (const fraction of [1 / 3, 2 / 3, 1]) {
        this.decal('marker/dot', pointBetween(from, to, fraction), LAYER.cursor, {
          ...paint,
          size: 0.2,
        });
      }
    });
  }
}
