import { Group, MathUtils, Vector3 } from 'three';

export type Point = readonly [x: number, y: number, z: number];

/** Lists may nest, and `false` or `undefined` leaves a piece out. */
export type Pieces = Part | false | undefined | readonly Pieces[];

/** A piece of a model. Models stand on y = 0 and face +z; angles are in degrees. */
export class Part extends Group {
  /** Hides what is behind it and casts shadows, but is not drawn itself. */
  isHoldout = false;
  /** Set on the part whose place is exported as a named point. */
  pointName: string | undefined;

  at(x: number, y: number, z: number): this {
    this.position.set(x, y, z);
    return this;
  }

  /** Rolls about z, then pitches about x, then yaws about y. */
  turned(x: number, y = 0, z = 0): this {
    this.rotation.set(MathUtils.degToRad(x), MathUtils.degToRad(y), MathUtils.degToRad(z), 'YXZ');
    return this;
  }

  scaled(x: number, y = x, z = x): this {
    this.scale.set(x, y, z);
    return this;
  }

  /** Where it is in the model that it has been built into so far. */
  place(): Point {
    return this.getWorldPosition(new Vector3()).toArray();
  }

  /** Every part of a class, however deep in this one. */
  partsOfKind<T extends Part>(kind: new (...settings: never[]) => T): T[] {
    const found: T[] = [];
    this.traverse((part) => {
      if (part instanceof kind) found.push(part);
    });
    return found;
  }
}

function flatten(pieces: Pieces): Part[] {
  if (!pieces) return [];
  return pieces instanceof Part ? [pieces] : pieces.flatMap(flatten);
}

export function group(...pieces: Pieces[]): Part {
  const whole = new Part();
  for (const part of flatten(pieces)) whole.add(part);
  return whole;
}

export function holdout(...pieces: Pieces[]): Part {
  const whole = group(pieces);
  whole.isHoldout = true;
  return whole;
}

/** Its place on screen is exported in the clip's `points`. */
export function namedPoint(name: string): Part {
  const point = new Part();
  point.pointName = name;
  return point;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A person's right is -1 and their left is +1. */
export type Side = -1 | 1;

export function bothSides(make: (side: Side) => Pieces): Part {
  return group(make(-1), make(1));
}

/** Copies turned evenly about the y axis. */
export function around(count: number, make: (index: number) => Pieces): Part {
  return group(times(count, (index) => group(make(index)).turned(0, (360 * index) / count)));
}

/** Copies spread along x, each in the middle of its share of `width`. */
export function row(count: number, width: number, make: (index: number) => Pieces): Part {
  const xOf = (index: number): number => ((index + 0.5) / count - 0.5) * width;
  return group(times(count, (index) => group(make(index)).at(xOf(index), 0, 0)));
}
