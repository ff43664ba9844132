import { stepAcross, type Side } from '../../core/compass';
import { leastBy } from '../../core/lists';
import { distanceBetween, pointBetween, type Point } from '../../core/point';
import { nextInteger, pickOne, type RandomStream } from '../../core/random';
import type { Aim } from '../../tactics/mission';
import { createCell } from '../../tactics/terrain/board';
import { besides, gapTo, SEA, type BoardDraft } from '../island/BoardDraft';
import { clearApproaches, fixedLandOf, LOWLAND, weather } from '../island/coast';
import type { Landscape } from '../island/landscapes';
import {
  isInYard,
  landingOf,
  roadCellsOf,
  traceRoad,
  type IslandRoad,
  type Layout,
} from '../island/layout';
import {
  BEACH,
  gradeRoad,
  levelYard,
  openSightLines,
  raiseLand,
  scatterPatches,
  spreadBeaches,
} from '../island/relief';
import { BEACON_ROAD, LANDFORMS, type Landform, type RoadForm } from './landforms';

export const OUTPOST_SIDE = 20;

/** East and south, or one of those with a road that goes round the back. */
const ROAD_SIDES: readonly (readonly Side[])[] = [
  [0, 1],
  [1, 0],
  [0, 3],
  [1, 2],
];
/** The road's cells, counted from the keep's door, along which its flanks lie. */
const STRETCH = { first: 2, last: 6 };
const FLANK_WIDTH = 3.2;

/** Straight out from the keep, and as often as not with a dog-leg. */
function layRoad(random: RandomStream, keep: Point, side: Side): IslandRoad {
  const reach = side < 2 ? nextInteger(random, 10, 11) : 10;
  const swerve = pickOne(random, [-2, 0, 0, 2]);
  return traceRoad(random, keep, side, { reach, bend: 6, swerve });
}

function planOutpost(random: RandomStream, keepLevel: number): Layout {
  const sides = pickOne(random, ROAD_SIDES);
  const keep = { x: sides.includes(2) ? 11 : 7, y: sides.includes(3) ? 11 : 7 };
  return {
    keep,
    seat: keepLevel === 2 ? 'rise' : 'mesa',
    roads: sides.map((side) => layRoad(random, keep, side)),
    hills: { x: keep.x + (sides.includes(2) ? 2 : -3), y: keep.y + (sides.includes(3) ? 2 : -3) },
  };
}

function drawLand(draft: BoardDraft, layout: Layout, isFilled: boolean): void {
  const { keep, hills, roads } = layout;
  const roadCells = roadCellsOf(layout);
  const [first, second] = roads.map(landingOf);
  const between =
    first && second && isFilled ? [{ ...pointBetween(first, second, 0.5), radius: 3.4 }] : [];
  const body = [
    { ...keep, radius: 5.4 },
    { ...hills, radius: 4.4 },
    ...between,
    ...roadCells.map((cell) => ({ ...cell, radius: 2.6 })),
  ];
  const isFixed = fixedLandOf(layout);
  for (const at of [...draft.within(body, 1.1), ...draft.points.filter(isFixed)])
    if (draft.isOffEdge(at)) draft.set(at, LOWLAND);
  weather(draft, isFixed);
  clearApproaches(draft, layout);
}

function drawFlanks(
  draft: BoardDraft,
  layout: Layout,
  road: IslandRoad,
  form: RoadForm,
  keepLevel: number,
): void {
  const others = roadCellsOf({ ...layout, roads: layout.roads.filter((other) => other !== road) });
  const towardViewer = stepAcross(road.side % 2 === 0 ? 1 : 0);
  for (const at of draft.land) {
    const beside = leastBy(road.cells, (cell) => distanceBetween(cell, at));
    const along = beside ? road.cells.indexOf(beside) : 0;
    if (!beside || along < STRETCH.first || along > STRETCH.last) continue;
    const gap = distanceBetween(beside, at);
    if (gap > FLANK_WIDTH || isInYard(layout, at) || gapTo(others, at) <= 1.5) continue;
    const isNear = (at.x - beside.x) * towardViewer.x + (at.y - beside.y) * towardViewer.y > 0;
    const isFooting = gap <= (isNear ? 0 : 1.5);
    const isInnerHalf = along * 2 <= STRETCH.first + STRETCH.last;
    const flank = isNear ? form.near : form.far;
    if (isFooting) draft.set(at, form.isHigh ? createCell('grass', keepLevel) : LOWLAND);
    else if (flank === 'water' || (flank === 'pool' && isInnerHalf === isNear)) draft.set(at, SEA);
    else draft.set(at, flank === 'bank' ? createCell('grass', 3) : LOWLAND);
  }
}

/** Shapes a small island whose two roads come to the keep past ledges and water. */
export function drawOutpost(
  draft: BoardDraft,
  random: RandomStream,
  { landform, aim }: { landform: Landform; aim: Aim },
  landscape: Landscape,
): Layout {
  const { keepLevel, roads: forms, isFilled } = LANDFORMS[landform];
  const layout = planOutpost(random, keepLevel);
  const { keep, hills, roads } = layout;
  const second = aim === 'protect' ? BEACON_ROAD : pickOne<RoadForm>(random, forms);
  drawLand(draft, layout, isFilled || aim === 'protect');
  raiseLand(
    draft,
    [
      { ...keep, radius: 4 },
      { ...hills, radius: 3.6 },
    ],
    keepLevel,
    0.7,
  );
  if (hills.x + hills.y < keep.x + keep.y - 3)
    raiseLand(draft, [{ x: hills.x - 1, y: hills.y - 1, radius: 2 }], keepLevel + 1, 0.6);
  levelYard(draft, layout, keepLevel);
  roads.forEach((road, index) =>
    drawFlanks(draft, layout, road, index === 0 ? forms[0] : second, keepLevel),
  );
  for (const at of draft.land)
    if (besides(at).every((next) => !draft.isLand(next))) draft.set(at, SEA);
  spreadBeaches(draft, random, layout);
  for (const at of draft.land) {
    const isLump =
      draft.at(at) === LOWLAND &&
      besides(at).filter((next) => draft.at(next).level === 0).length >= 3;
    if (isLump) draft.set(at, BEACH);
  }
  for (const road of roads) gradeRoad(draft, road, keepLevel);
  openSightLines(draft, layout);
  scatterPatches(draft, layout, landscape);
  return layout;
}
