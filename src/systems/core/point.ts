export interface Point {
  x: number;
  y: number;
}

export function distanceBetween(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function pointBetween(from: Point, to: Point, fraction: number): Point {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function nearestFirst<Each extends Point>(things: readonly Each[], to: Point): Each[] {
  return [...things].sort((a, b) => distanceBetween(a, to) - distanceBetween(b, to));
}
