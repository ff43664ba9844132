import type { Projection } from '../../app/tactics/Projection';
import {
  groundHeight,
  sideVertex,
  vertexOn,
  type Quad,
  type Vertex,
} from '../../app/tactics/relief';
import type { ClipName } from '../../platform/art/generated';
import { offsetBy, SIDES, stepAcross, turnSide } from '../../systems/core/compass';
import { pointBetween, type Point } from '../../systems/core/point';
import { cellAt, indexOf, type Board } from '../../systems/tactics/terrain/board';
import { cropped, type Clip, type Frame } from '../drawing/Clip';
import type { Bounds } from '../drawing/DepthSorter';
import type { Corners, Paint, Painter, SpriteStyle } from '../drawing/Painter';
import { DEPTH, LAYER, type Layering } from './Layering';
import type { Light } from './Light';
import type { Look } from './looks';

interface StageParts {
  readonly painter: Painter;
  readonly board: Board;
  readonly projection: Projection;
  readonly layering: Layering;
  readonly light: Light;
  readonly look: Look;
  /** What the camera sees, in world pixels. */
  readonly view: Bounds;
  /** Seconds of animation. */
  readonly time: number;
  readonly zoom: number;
}

interface Decal extends Paint {
  /** In cells. */
  readonly size?: number;
  /** Degrees from +x toward +y. */
  readonly heading?: number;
}

/** How many levels up and down a draped picture goes before it is cut off. */
const DRAPE = { rise: 0.75, drop: 1.5 };
const SHADOW_PIXELS_PER_CELL = 32;
const SHADOW: Paint = { add: 0x1c1440, alpha: 0.42 };
/** How far past the view's edge something may stand and still be seen, in world pixels. */
const CULL_MARGIN = { side: 220, above: 120, below: 340 };

/** One frame's brush for the island: it draws at places on the grid, on and above the terrain. */
export class Stage implements StageParts {
  readonly painter: Painter;
  readonly board: Board;
  readonly projection: Projection;
  readonly layering: Layering;
  readonly light: Light;
  readonly look: Look;
  readonly view: Bounds;
  readonly time: number;
  readonly zoom: number;
  /** The grid's steps down-right and down-left on the screen. */
  private readonly axes: readonly [Point, Point];

  constructor(parts: StageParts) {
    ({
      painter: this.painter,
      board: this.board,
      projection: this.projection,
      layering: this.layering,
    } = parts);
    ({
      light: this.light,
      look: this.look,
      view: this.view,
      time: this.time,
      zoom: this.zoom,
    } = parts);
    this.axes = this.projection.frontSides.map(stepAcross) as [Point, Point];
  }

  /** Signs and numbers shrink with the zoom only so far. */
  get signScale(): number {
    return Math.max(1, 0.72 / this.zoom);
  }

  /** Swings from 0 to 1 and back. */
  pulse(perSecond = 1): number {
    return 0.5 + 0.5 * Math.sin(this.time * perSecond * Math.PI * 2);
  }

  clip(name: ClipName): Clip {
    return this.painter.art.clip(name);
  }

  /** The ground at a place, in world pixels. */
  foot(place: Point): Point {
    return this.projection.toWorld(place.x, place.y, groundHeight(this.board, place));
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
    const { left, top, right, bottom } = this.view;
    return (
      x > left - CULL_MARGIN.side &&
      x < right + CULL_MARGIN.side &&
      y > top - CULL_MARGIN.above &&
      y < bottom + CULL_MARGIN.below
    );
  }

  /** Stands a sprite on the ground, lit and sorted by its place. */
  stand(frame: Frame, place: Point, style: SpriteStyle = {}, bias = 0): void {
    const foot = this.foot(place);
    if (!this.sees(foot)) return;
    const depth = this.projection.nearness(place) + bias;
    this.painter.sprite(frame, foot.x, foot.y, depth, { tint: this.light.at(place), ...style });
  }

  /** Lays a marker flat on the cell that a place is in. */
  decal(name: ClipName, place: Point, layer: number, style: Decal = {}): void {
    if (!this.sees(this.foot(place))) return;
    const { size = 1, heading = 0 } = style;
    const cell = { x: Math.round(place.x), y: Math.round(place.y) };
    const cos = (Math.cos((heading * Math.PI) / 180) * size) / 2;
    const sin = (Math.sin((heading * Math.PI) / 180) * size) / 2;
    const corner = (along: number, across: number): Vertex =>
      vertexOn(
        this.board,
        cell,
        place.x - cell.x + along * cos - across * sin,
        place.y - cell.y + along * sin + across * cos,
      );
    const quad = this.projectQuad([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]);
    this.painter.quad(this.clip(name).still(), quad, this.layering.decalDepth(cell, layer), style);
  }

  /** Lays a picture seen from above over the terrain, cut at each cell where the heights differ. */
  drape(frame: Frame, place: Point, pixelsPerCell: number, layer: number, paint: Paint): void {
    const [right, down] = this.axes;
    const width = frame.width / pixelsPerCell;
    const height = frame.height / pixelsPerCell;
    const firstU = place.x * right.x + place.y * right.y - frame.pivotX / pixelsPerCell;
    const firstV = place.x * down.x + place.y * down.y - frame.pivotY / pixelsPerCell;
    const level = groundHeight(this.board, place);
    const onGrid = (u: number, v: number): Point => ({
      x: u * right.x + v * down.x,
      y: u * right.y + v * down.y,
    });
    const [first, last] = [onGrid(firstU, firstV), onGrid(firstU + width, firstV + height)];
    if (this.layering.isPlain(first, last, level)) {
      const corner = ({ x, y }: Point): Point => this.projection.toWorld(x, y, level);
      const quad: Corners<Point> = [
        corner(first),
        corner(onGrid(firstU + width, firstV)),
        corner(last),
        corner(onGrid(firstU, firstV + height)),
      ];
      this.painter.quad(frame, quad, DEPTH.decals + layer, paint);
      return;
    }
    for (let v = Math.round(firstV); v - 0.5 < firstV + height; v++) {
      for (let u = Math.round(firstU); u - 0.5 < firstU + width; u++) {
        const cell = onGrid(u, v);
        const drop = level - cellAt(this.board, cell).height;
        if (drop < -DRAPE.rise || drop > DRAPE.drop) continue;
        const [u0, u1] = [Math.max(firstU - u, -0.5), Math.min(firstU + width - u, 0.5)];
        const [v0, v1] = [Math.max(firstV - v, -0.5), Math.min(firstV + height - v, 0.5)];
        const corner = (du: number, dv: number): Vertex =>
          vertexOn(this.board, cell, du * right.x + dv * down.x, du * right.y + dv * down.y);
        const crop = {
          left: (u + u0 - firstU) / width,
          right: (u + u1 - firstU) / width,
          top: (v + v0 - firstV) / height,
          bottom: (v + v1 - firstV) / height,
        };
        const quad = this.projectQuad([
          corner(u0, v0),
          corner(u1, v0),
          corner(u1, v1),
          corner(u0, v1),
        ]);
        this.painter.quad(cropped(frame, crop), quad, this.layering.decalDepth(cell, layer), paint);
      }
    }
  }

  /** A baked shadow, or with a width in cells, a round one. */
  shadow(place: Point, shape: Frame | number): void {
    const frame = typeof shape === 'number' ? this.clip('fx/shadow').still() : shape;
    const scale = typeof shape === 'number' ? frame.width / shape : SHADOW_PIXELS_PER_CELL;
    this.drape(frame, place, scale, LAYER.shadow, SHADOW);
  }

  /** A line along one side of a cell, just inside it. */
  edge(cell: Point, side: number, width: number, paint: Paint): void {
    const end = (along: number): Point =>
      this.project(sideVertex(this.board, cell, turnSide(side, 0), along, 0.02));
    this.painter.line(
      end(-0.5),
      end(0.5),
      width,
      this.layering.decalDepth(cell, LAYER.line),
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
  trail(cells: readonly Point[], paint: Paint): void {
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
