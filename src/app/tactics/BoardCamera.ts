import { signal, type ReadonlySignal } from '@preact/signals';
import { isMotionReduced } from '../../platform/presentation';
import type { Viewport } from '../../platform/viewport';
import { turnSide } from '../../systems/core/compass';
import { clamp } from '../../systems/core/numbers';
import { distanceBetween, pointBetween, samePoint, type Point } from '../../systems/core/point';
import type { BattleView } from '../../systems/progress/packedBattle';
import { pointOf, type Board } from '../../systems/tactics/terrain/board';
import { boxAround, boxBetween, centreOfBox, type Box } from './boxes';
import { HudArea } from './HudArea';
import { cellSeenAt } from './picking';
import { CELL_WIDTH, Projection } from './Projection';
import type { Subject } from './subjects';
import { groundHeight } from './terrainGeometry';

export const LEAST_ZOOM = 0.26;
const ZOOM = { least: LEAST_ZOOM, most: 1.4, mostAtOpening: 0.9 };
/** In CSS pixels: a cell at the opening zoom is never too small for a finger. */
const LEAST_OPENING_CELL = 66;
/** Nor does a large screen open on more rows than this, or the fighting would be tiny. */
const MOST_OPENING_ROWS = 17;
/** How much nearer than the opening a small fight is shown. */
const FRAMING_NEARNESS = 1.2;
/** The share of the way that a glide goes each tick. */
const GLIDE = 0.13;
/** The view is left alone while its zoom is at least this share of the best. */
const NEAR_ENOUGH = 0.8;

/** How many cells wide a picture of the fort is. */
const PORTRAIT_CELLS = 8;

type CameraView = Omit<BattleView, 'selected'>;

interface CameraPose {
  readonly centre: Point;
  readonly zoom: number;
}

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
  private glideTo?: CameraPose;
  readonly hud: HudArea;
  /** Framing goes no nearer than this. Zooming by hand sets it. */
  framingZoom: number;
  /** The player has zoomed by hand, so not even a crowd is shown nearer. */
  isZoomChosen = false;
  /** The player has put the view somewhere, and it stays there until this is cleared. */
  isHeld = false;

  constructor(
    /** Its heights are those that picking goes by. A hero can change them. */
    public terrain: Board,
    readonly viewport: ReadonlySignal<Viewport>,
  ) {
    this.hud = new HudArea(viewport);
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
    this.framingZoom = this.zoom * FRAMING_NEARNESS;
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

  screenBoxOf({ place, aside, above, below }: Subject): Box {
    const { x, y } = this.toScreen(place);
    const { zoom } = this;
    return boxBetween(x - aside * zoom, y - above * zoom, x + aside * zoom, y + below * zoom);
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
    this.isHeld = true;
    this.jumpTo({ x: this.centre.x - by.x / this.zoom, y: this.centre.y - by.y / this.zoom });
  }

  zoomAround(screen: Point, scale: number): void {
    const held = this.toWorld(screen);
    this.isHeld = true;
    this.zoom = this.framingZoom = clamp(this.zoom * scale, ZOOM.least, ZOOM.most);
    this.isZoomChosen ||= scale !== 1;
    const slipped = this.toWorld(screen);
    this.jumpTo({ x: this.centre.x + held.x - slipped.x, y: this.centre.y + held.y - slipped.y });
  }

  get isGliding(): boolean {
    return this.glideTo !== undefined;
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

  /** Glides back to the opening's zoom, and as near to the island's middle as shows these. The earlier win. */
  pullBack(subjects: readonly Subject[]): void {
    const zoom = Math.max(ZOOM.least, this.framingZoom / FRAMING_NEARNESS);
    const { least, most } = this.island;
    const boxes = subjects.map((subject) => this.worldBoxOf(subject));
    this.glide({ centre: this.centreShowing(boxes, pointBetween(least, most, 0.5), zoom), zoom });
  }

  /** Puts a place in the middle of the whole screen at once, with the ground about it, for a picture. */
  portray(place: Point): void {
    const { width, height } = this.viewport.peek();
    const fit = Math.min(width, height) / (PORTRAIT_CELLS * CELL_WIDTH);
    this.zoom = clamp(fit, ZOOM.least, ZOOM.most);
    this.isHeld = true;
    this.jumpTo(this.worldOf(place));
  }

  /** Ends a glide at once, at its destination. */
  arrive(): void {
    const { centre, zoom } = this.destination;
    this.zoom = zoom;
    this.jumpTo(centre);
  }

  /** Glides to a place that the player has asked for, and holds the view there. */
  lookAt(place: Point): void {
    const { zoom } = this.destination;
    this.isHeld = true;
    this.glide({ centre: this.centrePutting(this.worldOf(place), zoom), zoom });
  }

  /** Glides just far enough to bring a cell, and whoever stands on it, clear of the HUD. `below` is in world pixels. */
  reveal(place: Point, below = CELL_WIDTH / 4): void {
    const { centre, zoom } = this.destination;
    const box = this.worldBoxOf({ place, aside: CELL_WIDTH, above: CELL_WIDTH, below });
    this.glide({ centre: this.centreShowing([box], centre, zoom), zoom });
  }

  /** The greatest zoom at which all of these are clear of the HUD. */
  zoomToFit(subjects: readonly Subject[]): number {
    const { width, height } = boxAround(subjects.map((subject) => this.worldBoxOf(subject)));
    const { clear } = this.hud;
    return Math.min(clear.width / width, clear.height / height);
  }

  /** Glides to show these at about this zoom, unless they are shown well enough already. */
  frame(subjects: readonly Subject[], wantedZoom: number, leastZoom = wantedZoom): void {
    const box = boxAround(subjects.map((subject) => this.worldBoxOf(subject)));
    const now = this.destination;
    const keepsZoom =
      now.zoom <= wantedZoom && now.zoom >= Math.max(leastZoom, wantedZoom * NEAR_ENOUGH);
    const zoom = keepsZoom ? now.zoom : clamp(wantedZoom, ZOOM.least, ZOOM.most);
    if (keepsZoom && samePoint(this.centreShowing([box], now.centre, zoom), now.centre)) return;
    const middle = this.overLand(this.centrePutting(centreOfBox(box), zoom), zoom);
    this.glide({ centre: this.centreShowing([box], middle, zoom), zoom });
  }

  /** `push` is the keyboard's pan for this tick, in CSS pixels. */
  tick(push: Point): void {
    const { centre, glideTo, zoom } = this;
    this.lastCentre = centre;
    if (push.x !== 0 || push.y !== 0) {
      this.glideTo = undefined;
      this.isHeld = true;
      this.moveTo({ x: centre.x + push.x / zoom, y: centre.y + push.y / zoom });
    } else if (glideTo) {
      const isThere =
        distanceBetween(centre, glideTo.centre) < 1.5 && Math.abs(glideTo.zoom - zoom) < 0.002;
      this.zoom = isThere ? glideTo.zoom : zoom + (glideTo.zoom - zoom) * GLIDE;
      this.moveTo(isThere ? glideTo.centre : pointBetween(centre, glideTo.centre, GLIDE));
      if (isThere) this.glideTo = undefined;
    }
  }

  /** Where the view will come to rest. */
  private get destination(): CameraPose {
    return this.glideTo ?? { centre: this.centre, zoom: this.zoom };
  }

  private glide({ centre, zoom }: CameraPose): void {
    this.glideTo = { centre: this.withinIsland(centre), zoom };
    if (isMotionReduced.peek()) this.arrive();
  }

  /** The centre that puts a world point in the middle of the clear area. */
  private centrePutting(world: Point, zoom: number): Point {
    const { width, height } = this.viewport.peek();
    const { x, y } = centreOfBox(this.hud.clear);
    return { x: world.x - (x - width / 2) / zoom, y: world.y - (y - height / 2) / zoom };
  }

  /** The centre nearest to `wanted` from which these world boxes are clear of the HUD. The earlier win. */
  private centreShowing(boxes: readonly Box[], wanted: Point, zoom: number): Point {
    const { clear } = this.hud;
    return boxes.reduceRight((centre, box) => {
      const { x, y } = this.centrePutting(centreOfBox(box), zoom);
      const slackX = Math.max(0, clear.width / zoom - box.width) / 2;
      const slackY = Math.max(0, clear.height / zoom - box.height) / 2;
      return {
        x: clamp(centre.x, x - slackX, x + slackX),
        y: clamp(centre.y, y - slackY, y + slackY),
      };
    }, wanted);
  }

  /** The nearest centre that shows no more open sea than it has to. */
  private overLand({ x, y }: Point, zoom: number): Point {
    const { width, height } = this.viewport.peek();
    const { least, most } = this.island;
    const within = (value: number, low: number, high: number, span: number): number => {
      const inset = Math.min(span / 2 / zoom - CELL_WIDTH * 2.5, (high - low) / 2);
      return clamp(value, low + inset, high - inset);
    };
    return { x: within(x, least.x, most.x, width), y: within(y, least.y, most.y, height) };
  }

  private withinIsland({ x, y }: Point): Point {
    const { least, most } = this.island;
    return { x: clamp(x, least.x, most.x), y: clamp(y, least.y, most.y) };
  }

  private worldBoxOf({ place, aside, above, below }: Subject): Box {
    const { x, y } = this.worldOf(place);
    return boxBetween(x - aside, y - above, x + aside, y + below);
  }

  private worldOf(place: Point): Point {
    return this.projection.toWorld(place.x, place.y, groundHeight(this.terrain, place));
  }

  private jumpTo(centre: Point): void {
    this.glideTo = undefined;
    this.moveTo(centre);
    this.lastCentre = this.centre;
  }

  private moveTo(centre: Point): void {
    this.centre = this.withinIsland(centre);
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
