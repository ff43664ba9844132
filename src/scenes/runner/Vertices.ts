/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on the hottest path */
import { QUAD, type QuadQueue } from '../drawing/QuadQueue';
import type { Air } from './Air';
import type { ChaseCamera } from './ChaseCamera';

/** The sides of the screen that a vertex lies beyond, as bits. */
const BEYOND = { left: 1, right: 2, top: 4, bottom: 8 };
/** Metres. A shadow is thrown, and surf swings, up to this far sideways from its vertices. */
const SIDE_MARGIN = 3;
const OPAQUE = 255 << 24;

/**
 * Numbered places in the world, put through the camera and the haze once each, however many faces
 * meet at them. It is scratch space: whoever uses it next writes over it.
 */
export class Vertices {
  /** For each: x, y, scale and depth. */
  private places = new Float64Array(0);
  /** For each: the light that tints it, the haze that is added, and its `BEYOND` bits. */
  private marks = new Int32Array(0);

  constructor(
    private readonly camera: ChaseCamera,
    private readonly air: Air,
  ) {}

  reserve(count: number): void {
    if (count * 4 <= this.places.length) return;
    this.places = new Float64Array(count * 8);
    this.marks = new Int32Array(count * 8);
  }

  put(vertex: number, x: number, y: number, z: number): void {
    const { camera, air, places, marks } = this;
    const at = vertex * 4;
    camera.projectInto(places, at, x, y, z);
    const margin = places[at + 2]! * SIDE_MARGIN;
    const step = air.stepAt(places[at + 3]!);
    marks[at] = air.tints[step]!;
    marks[at + 1] = air.adds[step]!;
    marks[at + 2] =
      (places[at]! < -margin ? BEYOND.left : 0) |
      (places[at]! > camera.width + margin ? BEYOND.right : 0) |
      (places[at + 1]! < 0 ? BEYOND.top : 0) |
      (places[at + 1]! > camera.height ? BEYOND.bottom : 0);
  }

  xOf(vertex: number): number {
    return this.places[vertex * 4]!;
  }

  yOf(vertex: number): number {
    return this.places[vertex * 4 + 1]!;
  }

  scaleOf(vertex: number): number {
    return this.places[vertex * 4 + 2]!;
  }

  depthOf(vertex: number): number {
    return this.places[vertex * 4 + 3]!;
  }

  lightOf(vertex: number): number {
    return this.marks[vertex * 4]!;
  }

  hazeOf(vertex: number): number {
    return this.marks[vertex * 4 + 1]!;
  }

  areOffScreen(a: number, b: number, c: number, d: number): boolean {
    const { marks } = this;
    return (marks[a * 4 + 2]! & marks[b * 4 + 2]! & marks[c * 4 + 2]! & marks[d * 4 + 2]!) !== 0;
  }

  /** The depth of the middle of a quad, from two of its opposite corners. */
  depthBetween(a: number, c: number): number {
    return (this.depthOf(a) + this.depthOf(c)) / 2;
  }

  /** Puts a corner of a queued quad at a vertex, in the light and haze there. */
  pin({ floats, words }: QuadQueue, at: number, corner: number, vertex: number): void {
    floats[at + corner * 2] = this.xOf(vertex);
    floats[at + corner * 2 + 1] = this.yOf(vertex);
    words[at + QUAD.tints + corner] = this.lightOf(vertex) | OPAQUE;
    words[at + QUAD.adds + corner] = this.hazeOf(vertex);
  }
}
