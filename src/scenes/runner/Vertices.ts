/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on the hottest path */
import { dimColour } from '../drawing/colour';
import { QUAD, type QuadQueue } from '../drawing/QuadQueue';
import type { Atmosphere } from './Atmosphere';
import type { ChaseCamera } from './ChaseCamera';

/** Metres. A shadow is thrown, and surf swings, up to this far sideways from its vertices. */
const SIDE_MARGIN = 3;
const OPAQUE = 255 << 24;
/** Full brightness, for the `top` and `bottom` arguments of `pin`. */
export const FULL_LIGHT = 256;

/**
 * World points projected to the screen, with the light and haze at each. A point is projected once,
 * however many faces share it. Each call of `put` overwrites the last.
 */
export class Vertices {
  /** For each: x, y, scale and depth. */
  private places = new Float32Array(0);
  /** For each: its light, its haze, and a bit for each side of the screen that it lies beyond. */
  private marks = new Int32Array(0);

  constructor(
    private readonly camera: ChaseCamera,
    private readonly air: Atmosphere,
  ) {}

  /** Takes the first `count` places from a list of x, y and z. */
  put(spots: Float64Array, count: number): void {
    if (count * 4 > this.places.length) {
      this.places = new Float32Array(count * 8);
      this.marks = new Int32Array(count * 8);
    }
    const { camera, air, places, marks } = this;
    const { width, height } = camera;
    const { tints, adds } = air;
    camera.projectAll(spots, count, places);
    for (let at = 0; at < count * 4; at += 4) {
      const x = places[at]!;
      const y = places[at + 1]!;
      const margin = places[at + 2]! * SIDE_MARGIN;
      const step = air.stepAt(places[at + 3]!);
      marks[at] = tints[step]!;
      marks[at + 1] = adds[step]!;
      marks[at + 2] =
        Number(x < -margin) |
        (Number(x > width + margin) << 1) |
        (Number(y < 0) << 2) |
        (Number(y > height) << 3);
    }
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

  /**
   * Puts a queued quad's corners at four vertices, in the light and haze there. Its top and bottom
   * edges get so many 256ths of that light.
   */
  pin(
    { floats, words }: QuadQueue,
    at: number,
    a: number,
    b: number,
    c: number,
    d: number,
    top: number,
    bottom: number,
  ): void {
    const { places, marks } = this;
    const tints = at + QUAD.tints;
    const adds = at + QUAD.adds;
    floats[at] = places[a * 4]!;
    floats[at + 1] = places[a * 4 + 1]!;
    floats[at + 2] = places[b * 4]!;
    floats[at + 3] = places[b * 4 + 1]!;
    floats[at + 4] = places[c * 4]!;
    floats[at + 5] = places[c * 4 + 1]!;
    floats[at + 6] = places[d * 4]!;
    floats[at + 7] = places[d * 4 + 1]!;
    words[tints] = dimColour(marks[a * 4]!, top) | OPAQUE;
    words[tints + 1] = dimColour(marks[b * 4]!, top) | OPAQUE;
    words[tints + 2] = dimColour(marks[c * 4]!, bottom) | OPAQUE;
    words[tints + 3] = dimColour(marks[d * 4]!, bottom) | OPAQUE;
    words[adds] = marks[a * 4 + 1]!;
    words[adds + 1] = marks[b * 4 + 1]!;
    words[adds + 2] = marks[c * 4 + 1]!;
    words[adds + 3] = marks[d * 4 + 1]!;
  }
}
