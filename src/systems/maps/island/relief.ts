import { offsetBy, SIDES, stepAcross } from '../../core/compass';
import { itemAt, leastBy } from '../../core/lists';
import { distanceBetween, samePoint, type Point } from '../../core/point';
import { nextBetween, nextFraction, pickOne, type RandomStream } from '../../core/random';
import { createCell } from '../../tactics/terrain/board';
import { besides, gapTo, SEA, type BoardDraft, type Disc } from './BoardDraft';
import { LOWLAND } from './coast';
import type { Landscape } from './landscapes';
import { isInYard, landingOf, roadCellsOf, type IslandRoad, type Layout } from './layout';

export const BEACH = createCell('sand', 0);
const PLATEAU_RADIUS = 4.3;
const MOST_LANDMARKS = 3;
/** The cells of bare lowland that a landmark needs on every side. */
const LANDMARK_ROOM = 2.8;
/** A smaller pool would look like a pit. */
const POOL_ROOM = 3.1;
const POOL_CHANCE = 0.6;
/** In the opening view, the cells that stand between a cell and the eye. */
const IN_FRONT = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
];

/** Lifts the land in some blobs to a level, less any spur that is one cell wide. */
export function raiseLand(
  draft: BoardDraft,
  blobs: readonly Disc[],
  level: number,
  roughness: number,
): void {
  const area = draft.within(blobs, roughness, level + 1).filter((at) => draft.isLand(at));
  for (const at of area) {
    const fellows = area.filter((other) => distanceBetween(other, at) === 1).length;
    if (fellows >= 2 && draft.at(at).level < level) draft.set(at, createCell('grass', level));
  }
}

export function levelYard(draft: BoardDraft, layout: Layout, level: number): void {
  for (const at of draft.points)
    if (isInYard(layout, at)) draft.set(at, createCell('grass', level));
}

function raiseHeights(draft: BoardDraft, layout: Layout, landscape: Landscape): void {
  const { keep, hills, seat } = layout;
  const level = seat === 'rise' ? 2 : 3;
  const hillRadius = draft.side * 0.19;
  const upland = (spread: number): Disc[] => [
    { ...keep, radius: PLATEAU_RADIUS + spread },
    { ...hills, radius: hillRadius + 0.5 + spread },
  ];
  if (seat === 'terraces') raiseLand(draft, upland(1.8), 2, 1.2);
  raiseLand(draft, upland(0), level, 0.9);
  for (let tier = 1; tier <= landscape.hillTiers; tier++) {
    const top = { x: hills.x - 1 - tier * 0.7, y: hills.y - 1 - tier * 0.7 };
    raiseLand(draft, [{ ...top, radius: hillRadius + 0.6 - tier * 1.1 }], level + tier, 0.9);
  }
  levelYard(draft, layout, level);
}

/** A step of flat high ground beside each road, which asks for a tower. */
function raiseKnolls(draft: BoardDraft, random: RandomStream, layout: Layout): void {
  const roadCells = roadCellsOf(layout);
  const square = (at: Point): Point[] => [at, ...IN_FRONT.map((step) => offsetBy(at, step))];
  const isClear = (at: Point): boolean =>
    draft.at(at) === LOWLAND &&
    gapTo(roadCells, at) >= 2 &&
    besides(at).every((next) => draft.at(next).level <= LOWLAND.level);
  for (const { cells } of layout.roads) {
    const sites = draft.land.filter((at) => gapTo(cells, at) < 4 && square(at).every(isClear));
    const site = leastBy(
      sites,
      (at) => distanceBetween(at, layout.keep) + nextFraction(random) * 3,
    );
    for (const at of site ? square(site) : []) draft.set(at, createCell('grass', 2));
  }
}

/** Gives the widest stretches of bare lowland something to walk round: a pool, or a hillock. */
function breakUpPlains(draft: BoardDraft, random: RandomStream, layout: Layout): void {
  for (let landmark = 0; landmark < MOST_LANDMARKS; landmark++) {
    const taken = [
      ...roadCellsOf(layout),
      ...draft.points.filter((at) => draft.at(at) !== LOWLAND),
    ];
    const middle = leastBy(draft.land, (at) => -gapTo(taken, at));
    const room = middle ? gapTo(taken, middle) : 0;
    if (!middle || room < LANDMARK_ROOM) return;
    const blob = { ...middle, radius: Math.min(2.6, room - 1.2) };
    if (room >= POOL_ROOM && nextFraction(random) < POOL_CHANCE) {
      for (const at of draft.within([blob], 0.3)) draft.set(at, SEA);
    } else {
      raiseLand(draft, [{ ...blob, radius: blob.radius + 0.4 }], 2, 0.6);
      raiseLand(draft, [{ x: middle.x - 0.5, y: middle.y - 0.5, radius: blob.radius - 1 }], 3, 0.3);
    }
  }
}

/** A wide beach at each landing, and a strand here and there along the low shore. */
export function spreadBeaches(draft: BoardDraft, random: RandomStream, { roads }: Layout): void {
  const isShore = (at: Point): boolean => besides(at).some((next) => !draft.isLand(next));
  const landings = roads.map(landingOf);
  const strands = landings.map((at) => ({ ...at, radius: nextBetween(random, 4.5, 7) }));
  const lowShore = draft.land.filter((at) => isShore(at) && draft.at(at) === LOWLAND);
  strands.push({ ...pickOne(random, lowShore), radius: 3 });
  const sandy = [
    ...draft.within(strands, 1, 7).filter(isShore),
    ...draft.land.filter((at) => gapTo(landings, at) < 2.9),
  ];
  for (const at of sandy) if (draft.at(at) === LOWLAND) draft.set(at, BEACH);
}

/** Walks a road out from the keep, and drops a level by a ramp wherever the land beside it is lower. */
export function gradeRoad(draft: BoardDraft, { cells }: IslandRoad, keepLevel: number): void {
  let level = keepLevel;
  cells.forEach((at, index) => {
    const [before, after] = [cells[index - 1], cells[index + 1]];
    const uphill = SIDES.find(
      (side) =>
        before &&
        after &&
        samePoint(offsetBy(at, stepAcross(side)), before) &&
        samePoint(offsetBy(at, stepAcross(side), -1), after),
    );
    const isOutOfRoom = cells.length - 1 - index <= level;
    if (uphill !== undefined && level > 0 && (draft.at(at).level < level || isOutOfRoom))
      draft.set(at, createCell('road', --level, uphill));
    else draft.set(at, level === 0 ? BEACH : createCell('road', level));
  });
}

/** Cuts down any cliff that would hide a road from the opening view. */
export function openSightLines(draft: BoardDraft, layout: Layout): void {
  for (const cell of roadCellsOf(layout)) {
    const highest = Math.ceil(draft.at(cell).height) + 1;
    for (const at of IN_FRONT.map((step) => offsetBy(cell, step))) {
      const { ground, level } = draft.at(at);
      if (ground === 'grass' && level > highest && !isInYard(layout, at))
        draft.set(at, createCell(ground, highest));
    }
  }
}

export function scatterPatches(draft: BoardDraft, layout: Layout, { patches }: Landscape): void {
  const roadCells = roadCellsOf(layout);
  const lowland = draft.land.filter((at) => draft.at(at) === LOWLAND && gapTo(roadCells, at) > 1);
  const chosen = lowland
    .toSorted((a, b) => draft.wobble(b, 8) - draft.wobble(a, 8))
    .slice(0, Math.floor(lowland.length / 8));
  for (const at of chosen) {
    if (chosen.some((other) => distanceBetween(other, at) === 1))
      draft.set(at, createCell(patches, LOWLAND.level));
  }
}

/** Turns flat land into a plateau, hills, knolls and beaches, with a graded road to each landing. */
export function drawRelief(
  draft: BoardDraft,
  random: RandomStream,
  layout: Layout,
  landscape: Landscape,
): void {
  raiseHeights(draft, layout, landscape);
  spreadBeaches(draft, random, layout);
  for (const road of layout.roads) gradeRoad(draft, road, draft.at(itemAt(road.cells, 0)).level);
  breakUpPlains(draft, random, layout);
  raiseKnolls(draft, random, layout);
  openSightLines(draft, layout);
  scatterPatches(draft, layout, landscape);
}
