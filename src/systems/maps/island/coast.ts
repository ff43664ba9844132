import { distanceBetween, pointBetween, samePoint, type Point } from '../../core/point';
import { nextBetween, type RandomStream } from '../../core/random';
import { createCell } from '../../tactics/terrain/board';
import { besides, gapTo, SEA, type BoardDraft, type Disc } from './BoardDraft';
import type { Landscape } from './landscapes';
import { isInYard, landingOf, roadCellsOf, type Layout } from './layout';

export const LOWLAND = createCell('grass', 1);

/** Coves stop this far from a road, which leaves it a neck of land three cells wide. */
const NECK_RADIUS = 1.5;
const HOME_RADIUS = 5.2;
const SMALLEST_LAKE = 9;

/** An inlet from the open sea toward the middle, narrowing as it goes. */
function coveFrom(random: RandomStream, mouth: Point, middle: Point, reach: number): Disc[] {
  const depth = 1 - reach / distanceBetween(mouth, middle);
  const width = nextBetween(random, 2.8, 4.4);
  return [0, 0.2, 0.4, 0.55, 0.7, 0.85, 1].map((along) => ({
    ...pointBetween(mouth, middle, along * depth),
    radius: width + (1.5 - width) * along,
  }));
}

/** Tells the cells that must stay land: the keep's yard, and a neck along each road. */
export function fixedLandOf(layout: Layout): (at: Point) => boolean {
  const roadCells = roadCellsOf(layout);
  return (at) => isInYard(layout, at) || gapTo(roadCells, at) <= NECK_RADIUS;
}

/** Washes away lone cells and fills in notches, so that the shore runs in clean lines. */
export function weather(draft: BoardDraft, isFixed: (at: Point) => boolean): void {
  const landBeside = (at: Point): number => besides(at).filter((n) => draft.isLand(n)).length;
  for (const at of draft.points) if (landBeside(at) >= 3) draft.set(at, LOWLAND);
  for (const at of [...draft.points, ...draft.points.toReversed()])
    if (landBeside(at) <= 1 && !isFixed(at)) draft.set(at, SEA);
}

/** Water that a road has cut off from the sea is filled in, unless it is big enough for a lake. */
function fillPits(draft: BoardDraft): void {
  for (const start of draft.points.filter((at) => !draft.isLand(at))) {
    const pit = [start];
    for (const at of pit) {
      if (pit.length >= SMALLEST_LAKE) break;
      const isNew = (next: Point): boolean =>
        !draft.isLand(next) && !pit.some((cell) => samePoint(cell, next));
      pit.push(...besides(at).filter(isNew));
    }
    if (pit.length < SMALLEST_LAKE) for (const at of pit) draft.set(at, LOWLAND);
  }
}

/** Raises flat land around the keep, the hills and the roads, and cuts coves between the roads. */
export function drawCoast(
  draft: BoardDraft,
  random: RandomStream,
  layout: Layout,
  landscape: Landscape,
): void {
  const { side } = draft;
  const { keep, hills } = layout;
  const roadCells = roadCellsOf(layout);
  const middle = { x: (side - 1) / 2, y: (side - 1) / 2 };
  const heart = [
    { ...keep, radius: HOME_RADIUS },
    { ...hills, radius: side * 0.19 },
  ];
  const body = [
    ...heart,
    { ...middle, radius: side * 0.41 },
    ...roadCells.map((cell) => ({ ...cell, radius: 2.4 })),
  ];
  const isOffEdge = (at: Point): boolean => draft.isOffEdge(at);
  for (const at of draft.within(body, 1.7).filter(isOffEdge)) draft.set(at, LOWLAND);

  const shift = (): number => nextBetween(random, -0.14, 0.14) * side;
  const mouths = [
    { x: side + shift(), y: side + shift() },
    { x: side + shift(), y: shift() },
    { x: shift(), y: side + shift() },
  ];
  const coves = mouths.flatMap((mouth) =>
    coveFrom(random, mouth, middle, nextBetween(random, ...landscape.coveReach) * side),
  );
  const isFixed = fixedLandOf(layout);
  const isHeart = (at: Point): boolean =>
    heart.some((blob) => distanceBetween(blob, at) < blob.radius);
  for (const at of draft.within(coves, 0.8, 1)) if (!isHeart(at)) draft.set(at, SEA);
  for (const at of draft.points.filter(isFixed).filter(isOffEdge)) draft.set(at, LOWLAND);
  weather(draft, isFixed);
  fillPits(draft);

  clearApproaches(draft, layout);
}

/** A boat needs open water straight off its landing. */
export function clearApproaches(draft: BoardDraft, { roads }: Layout): void {
  for (const road of roads) {
    const landing = landingOf(road);
    const past = (at: Point): number =>
      (road.side % 2 === 0 ? at.x - landing.x : at.y - landing.y) * (road.side < 2 ? 1 : -1);
    for (const at of draft.land) {
      const gap = distanceBetween(at, landing);
      if (gap < 6 && past(at) > (gap > 1 ? -1 : 0)) draft.set(at, SEA);
    }
  }
}
