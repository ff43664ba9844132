import * as THREE from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { ParametricGeometry } from 'three/addons/geometries/ParametricGeometry.js';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { jitter, TURN } from './maths';
import { materialFor, paintable } from './material';
import type { Paint } from './palette';
import { Part, times, type Point } from './part';

export type Outline = readonly (readonly [x: number, y: number])[];

/** Round shapes with this many sides or fewer keep their facets. */
const MOST_FACETS = 10;
const SMOOTH_SIDES = 20;
const SIGNS = [-1, 1];

// Models are rebuilt for every frame, so geometry is shared by its measurements.
const geometries = new Map<string, THREE.BufferGeometry>();

function shape(paint: Paint, measures: unknown[], build: () => THREE.BufferGeometry): Part {
  const key = JSON.stringify(measures);
  const geometry = geometries.get(key) ?? paintable(build());
  geometries.set(key, geometry);
  const mesh = new THREE.Mesh(geometry, materialFor(paint));
  mesh.castShadow = mesh.receiveShadow = true;
  return new Part().add(mesh);
}

function faceted(geometry: THREE.BufferGeometry): THREE.BufferGeometry {
  const flat = geometry.toNonIndexed();
  flat.computeVertexNormals();
  return flat;
}

/** The smallest faceted solid that holds the points. */
export function hull(paint: Paint, points: readonly Point[]): Part {
  const build = (): ConvexGeometry =>
    new ConvexGeometry(points.map((p) => new THREE.Vector3(...p)));
  return shape(paint, ['hull', points], build);
}

/** A centred box whose edges are chamfered to catch the light. */
export function box(paint: Paint, width: number, height: number, depth: number): Part {
  return shape(paint, ['box', width, height, depth], () => {
    const half = new THREE.Vector3(width, height, depth).multiplyScalar(0.5);
    const bevel = Math.min(0.018, width / 4, height / 4, depth / 4);
    const corner = times(3, (axis) =>
      half.clone().subScalar(bevel).setComponent(axis, half.getComponent(axis)),
    );
    const octants = SIGNS.flatMap((x) =>
      SIGNS.flatMap((y) => SIGNS.map((z) => new THREE.Vector3(x, y, z))),
    );
    return new ConvexGeometry(octants.flatMap((o) => corner.map((p) => p.clone().multiply(o))));
  });
}

/** A centred box with soft corners. At a `roundness` of 1 its thinnest way is a half circle. */
export function pillow(
  paint: Paint,
  width: number,
  height: number,
  depth: number,
  roundness = 0.7,
): Part {
  const radius = (Math.min(width, height, depth) / 2) * roundness;
  const build = (): RoundedBoxGeometry => new RoundedBoxGeometry(width, height, depth, 3, radius);
  return shape(paint, ['pillow', width, height, depth, radius], build);
}

export function ball(paint: Paint, radiusX: number, radiusY = radiusX, radiusZ = radiusX): Part {
  return shape(paint, ['ball', radiusX, radiusY, radiusZ], () => {
    const sides = Math.max(radiusX, radiusY, radiusZ) < 0.1 ? 10 : SMOOTH_SIDES;
    return new THREE.SphereGeometry(1, sides, sides * 0.7).scale(radiusX, radiusY, radiusZ);
  });
}

/** The top half of a ball, standing on y = 0. */
export function dome(paint: Paint, radius: number, height = radius): Part {
  const arc = times(8, (step) => (step / 7) * (TURN / 4));
  return lathe(
    paint,
    arc.map((angle) => [Math.cos(angle) * radius, Math.sin(angle) * height]),
  );
}

/** An uneven faceted ball, for rocks and foliage. Fewer `corners` make it craggier. */
export function lump(paint: Paint, radius: number, seed: number, corners = 18): Part {
  const goldenAngle = Math.PI * (3 - Math.sqrt(5));
  const points = times(corners, (index): Point => {
    const polar = Math.acos(1 - (2 * index + 1) / corners);
    const reach = radius * (1 + jitter(2.5 / corners, index, seed));
    const azimuth = index * goldenAngle + seed + jitter(0.2, seed, index);
    const { x, y, z } = new THREE.Vector3().setFromSphericalCoords(reach, polar, azimuth);
    return [x, y, z];
  });
  return hull(paint, points);
}

/** An upright, centred cylinder that narrows from `bottom` to `top` radius. */
export function taper(
  paint: Paint,
  bottom: number,
  top: number,
  height: number,
  sides = SMOOTH_SIDES,
): Part {
  return shape(paint, ['taper', bottom, top, height, sides], () => {
    const geometry = new THREE.CylinderGeometry(
      top,
      bottom,
      height,
      sides,
      1,
      false,
      Math.PI / sides,
    );
    return sides > MOST_FACETS ? geometry : faceted(geometry);
  });
}

export function cylinder(paint: Paint, radius: number, height: number, sides?: number): Part {
  return taper(paint, radius, radius, height, sides);
}

export function cone(paint: Paint, radius: number, height: number, sides?: number): Part {
  return taper(paint, radius, 0, height, sides);
}

/** A profile of [radius, y], listed from the bottom up, spun about the y axis. */
export function lathe(paint: Paint, profile: Outline, sides = SMOOTH_SIDES): Part {
  return shape(paint, ['lathe', profile, sides], () => {
    const geometry = new THREE.LatheGeometry(
      profile.map((p) => new THREE.Vector2(...p)),
      sides,
    );
    return sides > MOST_FACETS ? geometry : faceted(geometry);
  });
}

/** A ring facing +z. A part ring runs anticlockwise from +x. */
export function hoop(paint: Paint, radius: number, thickness: number, degrees = 360): Part {
  const arc = THREE.MathUtils.degToRad(degrees);
  const build = (): THREE.TorusGeometry => new THREE.TorusGeometry(radius, thickness, 8, 24, arc);
  return shape(paint, ['hoop', radius, thickness, degrees], build);
}

/** A ring lying level, as a belt or a barrel's hoop does. */
export function band(paint: Paint, radius: number, thickness: number): Part {
  return new Part().add(hoop(paint, radius, thickness).turned(90));
}

/** A flat outline facing +z, given thickness and a bevel. */
export function slab(paint: Paint, outline: Outline, thickness: number): Part {
  return shape(paint, ['slab', outline, thickness], () => {
    const bevel = Math.min(0.02, thickness / 3);
    const depth = thickness - 2 * bevel;
    const face = new THREE.Shape(outline.map((point) => new THREE.Vector2(...point)));
    const options = { depth, bevelSize: bevel, bevelThickness: bevel, bevelSegments: 1 };
    return new THREE.ExtrudeGeometry(face, options).translate(0, 0, -depth / 2);
  });
}

/** A whole outline from a flat list, x then y, of its right half. */
export function symmetric(...rightHalf: number[]): Outline {
  const half = outlineOf(...rightHalf);
  const mirrored = half.filter(([x]) => x !== 0).map(([x, y]) => [-x, y] as const);
  return [...half, ...mirrored.reverse()];
}

/** An outline from a flat list, x then y. */
export function outlineOf(...coordinates: number[]): Outline {
  return times(coordinates.length / 2, (index) => {
    const { x, y } = new THREE.Vector2().fromArray(coordinates, index * 2);
    return [x, y];
  });
}

/** Cloth: a surface through `pointAt` as both of its arguments go from 0 to 1. */
export function sheet(paint: Paint, pointAt: (across: number, along: number) => Point): Part {
  const steps = 12;
  const samples = times(steps + 1, (u) => times(steps + 1, (v) => pointAt(u / steps, v / steps)));
  const place = (u: number, v: number, target: THREE.Vector3): void => {
    target.set(...pointAt(u, v));
  };
  return shape(paint, ['sheet', samples], () => new ParametricGeometry(place, steps, steps));
}

/** Lays an upright, centred shape, made to the right length, between two points. */
export function between(from: Point, to: Point, make: (length: number) => Part): Part {
  const start = new THREE.Vector3(...from);
  const span = new THREE.Vector3(...to).sub(start);
  const part = make(Number(span.length().toFixed(3)));
  part.position.copy(start).addScaledVector(span, 0.5);
  part.quaternion.setFromUnitVectors(THREE.Object3D.DEFAULT_UP, span.normalize());
  return part;
}

export function rod(paint: Paint, radius: number, from: Point, to: Point): Part {
  return between(from, to, (length) => cylinder(paint, radius, length, 12));
}

export function beam(paint: Paint, thickness: number, from: Point, to: Point): Part {
  return between(from, to, (length) => box(paint, thickness, length, thickness));
}
