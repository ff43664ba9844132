import {
  faceOf,
  sideVertex,
  topOf,
  type Quad,
  type Vertex,
} from '../../app/tactics/terrainGeometry';
import type { ClipName } from '../../platform/art/generated';
import { offsetBy, SIDES, stepAcross, type Side } from '../../systems/core/compass';
import { itemAt } from '../../systems/core/lists';
import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { noiseAt } from '../../systems/core/random';
import { cellAt, edgeHeight, type Cell } from '../../systems/tactics/terrain/board';
import { cropped, type Crop, type Frame } from '../drawing/Clip';
import { multiplyColours, scaleColour, WHITE } from '../drawing/colour';
import type { Corners } from '../drawing/Painter';
import { LAYER } from './DrawOrder';
import type { Stage } from './Stage';

/** One quad of terrain, ready to draw in one view once it has been lit. */
export interface Piece {
  readonly frame: Frame;
  readonly vertices: Quad;
  readonly points: Corners<Point>;
  readonly depth: number;
  readonly tint: number;
  readonly alpha: number | Corners<number>;
}

/** The sun is on the left. */
const FACE_TINTS = [0xbcb0d4, 0xfff6ec];
const SHADE = 0x24305a;
const TURF_LEVELS = 0.5;

const isGreen = ({ ground }: Cell): boolean => ground === 'grass' || ground === 'rough';
const lowered = (vertex: Vertex, z: number): Vertex => ({ ...vertex, z });

/** Sand at sea level runs out into the water, with no edge of its own. */
export const isBeach = ({ ground, height }: Cell): boolean => ground === 'sand' && height === 0;

/** Cuts one land cell into quads: its top, its faces, and the edges that make its level read. */
export function piecesOf(stage: Stage, at: Point): Piece[] {
  const { board, drawOrder, projection } = stage;
  const { soil, coverTints, rim } = stage.look;
  const grassTint = ({ level }: Cell): number =>
    itemAt(coverTints, Math.min(level, coverTints.length - 1));
  const cell = cellAt(board, at);
  const pieces: Piece[] = [];
  const groundDepth = drawOrder.groundDepth(at.x, at.y);
  const edgeDepth = drawOrder.decalDepth(at.x, at.y, LAYER.edge);
  const add = (
    name: ClipName,
    vertices: Quad,
    depth: number,
    tint: number,
    { alpha = 1, crop }: { alpha?: Piece['alpha']; crop?: Crop } = {},
  ): void => {
    const whole = stage.clip(name).still(Math.floor(noiseAt(at.x, at.y, pieces.length) * 12));
    const frame = crop ? cropped(whole, crop) : whole;
    pieces.push({ frame, vertices, points: stage.projectQuad(vertices), depth, tint, alpha });
  };
  const strip = (side: Side, from: number, to: number): Quad => [
    sideVertex(board, at, side, -0.5, from),
    sideVertex(board, at, side, 0.5, from),
    sideVertex(board, at, side, 0.5, to),
    sideVertex(board, at, side, -0.5, to),
  ];

  if (cell.ground === 'water') return pieces;
  const chequer = (at.x + at.y) % 2 === 0 ? 1 : 0.968;
  const slope = cell.ramp === null ? 1 : 0.93;
  const topTint = scaleColour(
    isGreen(cell) ? grassTint(cell) : WHITE,
    (isBeach(cell) ? 1 : chequer) * slope,
  );
  add(`${soil}/${cell.ground}`, topOf(board, at), groundDepth, topTint);

  projection.frontSides.forEach((side, index) => {
    const face = faceOf(board, at, side);
    const intoSea = cellAt(board, offsetBy(at, stepAcross(side))).ground === 'water';
    if (!face || (isBeach(cell) && intoSea)) return;
    const tint = itemAt(FACE_TINTS, index);
    const [left, right, rightFoot, leftFoot] = face;
    const foot = Math.min(leftFoot.z, rightFoot.z);
    const name: ClipName = `${soil}/${cell.height - foot > 1.4 ? 'cliff' : 'bank'}`;
    for (let level = Math.ceil(Math.max(left.z, right.z)); level > foot; level--) {
      const band = (top: Vertex, bottom: Vertex, z: number): Vertex =>
        lowered(top, clamp(z, bottom.z, top.z));
      const bottom = Math.max(level - 1, foot);
      const quad: Quad = [
        band(left, leftFoot, level),
        band(right, rightFoot, level),
        band(right, rightFoot, bottom),
        band(left, leftFoot, bottom),
      ];
      const crop = { left: 0, top: 0, right: 1, bottom: level - bottom };
      // A ramp's side is a triangle, which is textured true only from its tall end.
      const tallOnLeft = quad[0].z - quad[3].z >= quad[1].z - quad[2].z;
      add(name, tallOnLeft ? quad : [quad[1], quad[0], quad[3], quad[2]], groundDepth, tint, {
        crop,
      });
    }
    const above = (vertex: Vertex, top: Vertex): Vertex =>
      lowered(vertex, Math.min(top.z, vertex.z + 0.55));
    add(
      'fx/white',
      [above(leftFoot, left), above(rightFoot, right), rightFoot, leftFoot],
      groundDepth,
      SHADE,
      { alpha: [0, 0, 0.3, 0.3] },
    );
    if (isGreen(cell) && cell.ramp === null) {
      const hang = Math.min(TURF_LEVELS, cell.level - Math.max(leftFoot.z, rightFoot.z));
      const turf: Quad = [
        left,
        right,
        lowered(right, right.z - hang),
        lowered(left, left.z - hang),
      ];
      add(`${soil}/turf`, turf, groundDepth, multiplyColours(tint, grassTint(cell)));
    }
  });

  const rises = SIDES.map((side) => {
    const neighbour = cellAt(board, offsetBy(at, stepAcross(side)));
    const rise =
      neighbour.ground === 'water'
        ? -1
        : edgeHeight(neighbour, (side + 2) % 4) - edgeHeight(cell, side);
    return { side, neighbour, rise };
  });
  for (const { side, neighbour, rise } of rises) {
    if (rise === 0 && isGreen(neighbour) && !isGreen(cell)) {
      add(
        `${soil}/verge`,
        strip(side, 0, 0.24),
        edgeDepth,
        scaleColour(grassTint(neighbour), 0.985),
      );
    }
  }
  for (const { side, neighbour, rise } of rises) {
    if (rise > 0) {
      const dark = Math.min(0.42, 0.2 + rise * 0.11);
      add('fx/white', strip(side, 0, Math.min(0.6, 0.22 + rise * 0.16)), edgeDepth, SHADE, {
        alpha: [dark, dark, 0, 0],
      });
      add('fx/line', strip(side, -0.025, 0.035), edgeDepth, SHADE, { alpha: 0.3 });
    } else if (rise < 0 && !(isBeach(cell) && neighbour.ground === 'water')) {
      const isFront = projection.frontSides.includes(side);
      if (!isFront)
        add('fx/line', strip(side, -0.045, 0.015), edgeDepth, rim.back, { alpha: 0.75 });
      add('fx/line', strip(side, isFront ? -0.015 : 0, 0.055), edgeDepth, rim.lit, {
        alpha: isFront ? 0.5 : 0.65,
      });
    }
  }
  if (cell.ramp !== null) {
    // Treads across the slope.
    for (const inset of [0.17, 0.5, 0.83]) {
      add('fx/line', strip(cell.ramp, inset - 0.05, inset + 0.05), edgeDepth, 0xa8703c, {
        alpha: 0.7,
      });
      add('fx/line', strip(cell.ramp, inset - 0.07, inset - 0.02), edgeDepth, 0xfff0c8, {
        alpha: 0.7,
      });
    }
  }
  return pieces;
}
