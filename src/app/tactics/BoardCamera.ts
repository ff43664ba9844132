import { signal, type ReadonlySignal } from '@preact/signals';
import { isMotionReduced } from '../../platform/presentation';
import type { Viewport } from '../../platform/viewport';
import { turnSide } from '../../systems/core/compass';
import { clamp } from '../../systems/core/numbers';
import { distanceBetween, pointBetween, samePoint, type Point } from '../../systems/core/point';
import type { BattleView } from '../../systems/progress/packedBattle';
import { pointOf, type Board } from '../../systems/tactics/terrain/board';
import { cellSeenAt } from './picking';
import { CELL_WIDTH, Projection } from './Projection';
import { groundHeight } from './terrainGeometry';

const ZOOM = { least: 0.26, most: 1.4, mostAtOpening: 0.9 };
/** In CSS pixels: a cell at the opening zoom is never too small for a finger. */
const LEAST_OPENING_CELL = 66;
/** Nor does a large screen open on more rows than this, or the fighting would be tiny. */
const MOST_OPENING_ROWS = 17;
/** The share of the way that a glide goes each tick. */
const GLIDE = 0.13;
/** CSS pixels that the HUD takes, or nearly takes, from each edge. */
const MARGIN = { side: 80, top: 135, bottom: 140 };
/** World pixels from a unit's feet to its middle. */
const BODY_MIDDLE = 30;

type CameraView = Omit<BattleView, 'selected'>;

interface Extent {
  readonly least: Point;
  readonly most: Point;
}

function extentOf(points: readonly Point[]): Extent {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    least: { x: Math.min(...xs), y: Math.min(...ys) },
    most: { x: Math.max(...xs), y: Math.max(...ys) },
  };
}

/** What part of the island is on the screen, and from which side. */
export class BoardCamera {
  projection = new Projection(0);
  zoom: number;
  private readonly shown = signal({ projection: this.projection });
  private island: Extent;
  /** The world point at the middle of the screen, now and at the last tick. */
  private centre: Point = { x: 0, y: 0 };
  private lastCentre = this.centre;
  private glideTo?: Point;

  constructor(
    private readonly terrain: Board,
    readonly viewport: ReadonlySignal<Viewport>,
    focus: readonly Point[],
  ) {
    const { width, height } = viewport.peek();
    const { least, most } = (this.island = this.measureIsland());
    const fit = Math.min(
      width / (most.x - least.x + CELL_WIDTH * 2),
      height / (most.y - least.y + CELL_WIDTH * 2),
    );
    const leastCell = Math.max(
      LEAST_OPENING_CELL,
      (2 * Math.min(width, height)) / MOST_OPENING_ROWS,
    );
    this.zoom = clamp(fit, leastCell / CELL_WIDTH, ZOOM.mostAtOpening);
    this.jumpTo(this.centreShowing(focus, pointBetween(least, most, 0.5)));
  }

  /** Has the HUD component that calls it redrawn whenever the view moves. */
  watch(): Projection {
    return this.shown.value.projection;
  }

  get view(): CameraView {
    return { turn: this.projection.turn, zoom: this.zoom, centre: this.centre };
  }

  set view({ turn, zoom, centre }: CameraView) {
    this.projection = new Projection(turn);
    this.island = this.measureIsland();
    this.zoom = clamp(zoom, ZOOM.least, ZOOM.most);
    this.jumpTo(centre);
  }

  centreAt(blend: number): Point {
    return pointBetween(this.lastCentre, this.centre, blend);
  }

  /** The top of the ground at a place, in CSS pixels. `lift` raises it, in world pixels. */
  toScreen(place: Point, lift = 0): Point {
    const { width, height } = this.viewport.peek();
    const world = this.worldOf(place);
    return {
      x: (world.x - this.centre.x) * this.zoom + width / 2,
      y: (world.y - lift - this.centre.y) * this.zoom + height / 2,
    };
  }

  toWorld(screen: Point): Point {
    const { width, height } = this.viewport.peek();
    return {
      x: (screen.x - width / 2) / this.zoom + this.centre.x,
      y: (screen.y - height / 2) / this.zoom + this.centre.y,
    };
  }

  cellAt(screen: Point): Point {
    return cellSeenAt(this.terrain, this.projection, this.toWorld(screen));
  }

  /** Drags the island by so many CSS pixels. */
  pan(by: Point): void {
    this.jumpTo({ x: this.centre.x - by.x / this.zoom, y: this.centre.y - by.y / this.zoom });
  }

  zoomAround(screen: Point, scale: number): void {
    const held = this.toWorld(screen);
    this.zoom = clamp(this.zoom * scale, ZOOM.least, ZOOM.most);
    const slipped = this.toWorld(screen);
    this.jumpTo({ x: this.centre.x + held.x - slipped.x, y: this.centre.y + held.y - slipped.y });
  }

  get isNearest(): boolean {
    return this.zoom === ZOOM.most;
  }

  /** Zooms about the middle of the screen. */
  zoomBy(scale: number): void {
    const { width, height } = this.viewport.peek();
    this.zoomAround({ x: width / 2, y: height / 2 }, scale);
  }

  /** Turns about the ground in the middle of the screen. */
  turn(quarters: number): void {
    const height = groundHeight(
      this.terrain,
      cellSeenAt(this.terrain, this.projection, this.centre),
    );
    const pivot = this.projection.toGrid(this.centre, height);
    this.projection = new Projection(turnSide(this.projection.turn, quarters));
    this.island = this.measureIsland();
    this.jumpTo(this.projection.toWorld(pivot.x, pivot.y, height));
  }

  lookAt(place: Point): void {
    this.glideTo = this.worldOf(place);
  }

  /** Glides to the middle of these places, unless they are all in view. If they do not fit, the first wins. */
  reveal(places: readonly Point[]): void {
    const aim = this.glideTo ?? this.centre;
    if (samePoint(this.centreShowing(places, aim), aim)) return;
    const { least, most } = extentOf(places.map((place) => this.worldOf(place)));
    const middle = pointBetween(least, most, 0.5);
    this.glideTo = this.centreShowing(
      places,
      this.overLand({ x: middle.x, y: middle.y - BODY_MIDDLE }),
    );
  }

  /** `push` is the keyboard's pan for this tick, in CSS pixels. */
  tick(push: Point): void {
    const { centre, glideTo, zoom } = this;
    this.lastCentre = centre;
    if (push.x !== 0 || push.y !== 0) {
      this.glideTo = undefined;
      this.moveTo({ x: centre.x + push.x / zoom, y: centre.y + push.y / zoom });
    } else if (glideTo && isMotionReduced.peek()) {
      this.jumpTo(glideTo);
    } else if (glideTo) {
      this.moveTo(pointBetween(centre, glideTo, GLIDE));
      if (distanceBetween(centre, this.centre) < 0.2) this.glideTo = undefined;
    }
  }

  /** The centre nearest to `wanted` from which the places are clear of the HUD. */
  private centreShowing(places: readonly Point[], wanted: Point): Point {
    const { width, height } = this.viewport.peek();
    const room = (half: number, margin: number): number =>
      Math.max(half * 0.3, half - margin) / this.zoom;
    const across = room(width / 2, MARGIN.side);
    return places
      .map((place) => this.worldOf(place))
      .reduceRight(
        (centre, { x, y }) => ({
          x: clamp(centre.x, x - across, x + across),
          y: clamp(centre.y, y - room(height / 2, MARGIN.bottom), y + room(height / 2, MARGIN.top)),
        }),
        wanted,
      );
  }

  /** The nearest centre that shows no more open sea than it has to. */
  private overLand({ x, y }: Point): Point {
    const { width, height } = this.viewport.peek();
    const { least, most } = this.island;
    const within = (value: number, low: number, high: number, span: number): number => {
      const inset = Math.min(span / 2 / this.zoom - CELL_WIDTH * 1.5, (high - low) / 2);
      return clamp(value, low + inset, high - inset);
    };
    return { x: within(x, least.x, most.x, width), y: within(y, least.y, most.y, height) };
  }

  private worldOf(place: Point): Point {
    return this.projection.toWorld(place.x, place.y, groundHeight(this.terrain, place));
  }

  private jumpTo(centre: Point): void {
    this.glideTo = undefined;
    this.moveTo(centre);
    this.lastCentre = this.centre;
  }

  private moveTo({ x, y }: Point): void {
    const { least, most } = this.island;
    this.centre = { x: clamp(x, least.x, most.x), y: clamp(y, least.y, most.y) };
    this.shown.value = { projection: this.projection };
  }

  private measureIsland(): Extent {
    const { terrain } = this;
    return extentOf(
      terrain.cells.flatMap(({ ground }, index) =>
        ground === 'water' ? [] : this.worldOf(pointOf(terrain, index)),
      ),
    );
  }
}
