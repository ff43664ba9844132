import {
  FIRST_REGION,
  REGION_LOOKS,
  type RegionPiece,
  type SceneryPiece,
} from '../../app/runner/looks/regions';
import type { ClipName } from '../../platform/art/generated/index';
import type { Region } from '../../systems/catalog/regions';
import { itemAt } from '../../systems/core/lists';
import type { Spot as RoadSpot } from '../../systems/runner/elements/elements';
import { blankWaypoint, cosineOf } from '../../systems/runner/track/curve';
import { waysOf } from '../../systems/runner/track/fork';
import { pointOn, type Segment } from '../../systems/runner/track/segment';
import { pointAt, type Track } from '../../systems/runner/track/trackGenerator';
import type { Waypoint } from '../../systems/runner/track/waypointManager';
import type { Clip, Frame } from '../drawing/Clip';
import { WHITE, withAlpha } from '../drawing/colour';
import type { Corners, Paint, Painter, SpriteStyle } from '../drawing/Painter';
import type { Projected, WorldPoint } from '../drawing/Particles';
import { Atmosphere } from './Atmosphere';
import { BAKED_HEADINGS, BAKED_SCALE } from './bakedSizes';
import { beside, ChaseCamera } from './ChaseCamera';
import { Vertices } from './Vertices';

/**
 * Added to a depth, to sort by layer first. The camera is steep enough that a lower layer never
 * hides a higher.
 */
export const RUN_LAYER = {
  sea: -7000,
  surf: -6000,
  belowRoad: -5000,
  pit: -4000,
  road: -3000,
  deck: -2000,
  marks: -1000,
  standing: 0,
  screen: 1000,
} as const;

export const SHADOW_TINT = 0x1c1450;

/** The sines of the headings at which one baked view gives way to the next. */
const TURNS_BETWEEN_VIEWS = BAKED_HEADINGS.slice(1).map((degrees, before) =>
  Math.sin(((degrees + itemAt(BAKED_HEADINGS, before)) * Math.PI) / 360),
);

type Pieces = Partial<Record<Region, Partial<Record<RegionPiece, Clip>>>>;

export interface BillboardStyle extends Omit<SpriteStyle, 'lean'> {
  readonly layer?: number;
}

/**
 * What all the runner's views draw with: the frame's time, camera and haze, and helpers that take
 * road coordinates.
 */
export class RunDrawContext {
  readonly camera = new ChaseCamera();
  readonly air = new Atmosphere();
  readonly vertices = new Vertices(this.camera, this.air);
  /** How far the hero is shown to have come, and the seconds of animation so far. */
  distance = 0;
  now = 0;
  /** Device pixels to a CSS pixel. */
  ratio = 1;
  /** The segments that have something in view, with both ways of a fork. */
  segments: readonly Segment[] = [];
  /** Clips by region and piece, cached because building a clip's name for every quad is slow. */
  private readonly pieces: Pieces = {};
  private readonly finePieces: Pieces = {};
  private readonly blot: Frame;
  private readonly middle = blankWaypoint();
  private way?: Segment;

  constructor(
    readonly painter: Painter,
    public track: Track,
  ) {
    this.blot = this.clip('fx/shadow').still();
  }

  /** Updates the haze and the segments in view. Call it after aiming the camera. */
  updateView(): void {
    const { track, distance, camera } = this;
    const { retiring, current, next } = track;
    this.air.update(track, distance, camera.sight);
    const isNextInSight = distance + camera.reach > next.start.distance;
    this.segments = isNextInSight ? [current, next] : [current];
    if (retiring && distance - camera.behind < current.start.distance)
      this.segments = [retiring.segment, ...this.segments];
    if (this.segments.some(({ otherWay }) => otherWay))
      this.segments = this.segments.flatMap(waysOf);
  }

  /** At a fork, road coordinates are on this way until the next call. With none, on the hero's. */
  follow(segment?: Segment): void {
    this.way = segment?.way && segment;
    this.middle.distance = NaN;
  }

  clip(name: ClipName): Clip {
    return this.painter.art.clip(name);
  }

  /** For a clip in an atlas that is fetched during the run. The caller says what stands in until then. */
  clipIfLoaded(name: ClipName): Clip | undefined {
    return this.painter.art.optionalClip(name);
  }

  /** A region whose art has not arrived yet borrows the first region's. */
  regionClip(region: Region, piece: RegionPiece): Clip {
    const pieces = (this.pieces[region] ??= {});
    pieces[piece] ??= this.clipIfLoaded(`run/${region}/${piece}`);
    return pieces[piece] ?? this.clip(`run/${FIRST_REGION}/${piece}`);
  }

  /** Scenery at its larger size, if that has been fetched. */
  fineClip(region: Region, piece: SceneryPiece): Clip | undefined {
    if (!this.painter.art.has(REGION_LOOKS[region].fineAtlas)) return undefined;
    const pieces = (this.finePieces[region] ??= {});
    return (pieces[piece] ??= this.clipIfLoaded(`run/${region}/${piece}-fine`));
  }

  inWorld({ distance, x, height }: RoadSpot): WorldPoint {
    return beside(this.middleAt(distance), x, height);
  }

  onRoad(distance: number, x: number, height: number): Projected {
    return this.camera.across(this.middleAt(distance), x, height);
  }

  /** The index of the baked heading that best matches the road's direction at a distance. */
  viewAt(distance: number): number {
    const { sine } = this.middleAt(distance);
    const turn = sine * cosineOf(this.camera.sine) - cosineOf(sine) * this.camera.sine;
    let view = 0;
    while (turn >= (TURNS_BETWEEN_VIEWS[view] ?? Infinity)) view++;
    return view;
  }

  /** A baked sprite at its true size, in the haze. */
  stand(
    frame: Frame,
    at: Projected,
    family: keyof typeof BAKED_SCALE,
    style: BillboardStyle = {},
  ): void {
    const {
      tint = this.air.litTintAt(at.depth),
      add = this.air.addAt(at.depth),
      scale = 1,
    } = style;
    this.sprite(frame, at, (scale * at.scale) / BAKED_SCALE[family], style, tint, add);
  }

  /** A faster `stand` for crowds, which takes no style object. */
  actor(frame: Frame, { x, y, scale, depth }: Projected, share: number, alpha: number): void {
    const { air } = this;
    const size = (share * scale) / BAKED_SCALE.actor;
    const tint = withAlpha(air.litTintAt(depth), alpha);
    this.painter.stamp(frame, x, y, depth, size, size, 0, tint, air.addAt(depth));
  }

  /** An effect sprite, sized to a width in metres. */
  effect(frame: Frame, at: Projected, metres: number, style: BillboardStyle = {}): void {
    this.sprite(frame, at, (metres * at.scale) / frame.width, style, style.tint, style.add);
  }

  shadow({ x, y, scale, depth }: Projected, metres: number, alpha = 0.3, scaleY = 0.6): void {
    const frame = this.blot;
    const size = (metres * scale) / frame.width;
    const tint = withAlpha(WHITE, alpha * this.air.clearnessAt(depth));
    this.painter.stamp(
      frame,
      x,
      y,
      depth + RUN_LAYER.marks,
      size,
      size * scaleY,
      0,
      tint,
      SHADOW_TINT,
    );
  }

  /** Stretches a frame over four points, in the haze unless another paint is given. */
  surface(frame: Frame, corners: Corners<Projected>, layer: number, paint?: Paint): void {
    const depth = layer + (corners[0].depth + corners[2].depth) / 2;
    this.painter.quad(frame, corners, depth, paint ?? this.air.over(corners));
  }

  /** The corners of a patch of road, far edge first. */
  patch({ distance, x, height }: RoadSpot, width: number, length: number): Corners<Projected> {
    const [far, near] = [distance + length / 2, distance - length / 2];
    const [left, right] = [x - width / 2, x + width / 2];
    return [
      this.onRoad(far, left, height),
      this.onRoad(far, right, height),
      this.onRoad(near, right, height),
      this.onRoad(near, left, height),
    ];
  }

  /**
   * A point on the road's middle line. A call for another distance overwrites the returned object.
   */
  private middleAt(distance: number): Waypoint {
    const { middle, way } = this;
    if (distance === middle.distance) return middle;
    return way ? pointOn(way, distance, middle) : pointAt(this.track, distance, middle);
  }

  private sprite(
    frame: Frame,
    { x, y, depth }: Projected,
    scale: number,
    { layer = RUN_LAYER.standing, alpha = 1, scaleX = 1, scaleY = 1, rotation = 0 }: BillboardStyle,
    tint = WHITE,
    add = 0,
  ): void {
    const across = scale * scaleX;
    const down = scale * scaleY;
    this.painter.stamp(
      frame,
      x,
      y,
      depth + layer,
      across,
      down,
      rotation,
      withAlpha(tint, alpha),
      add,
    );
  }
}
