import { offsetBy, SIDES, stepAcross } from '../../core/compass';
import { itemAt, leastBy } from '../../core/lists';
import { distanceBetween, samePoint, type Point } from '../../core/point';
import { nextBetween, nextFraction, pickOne, type RandomStream } from '../../core/random';
import { createCell } from '../../tactics/terrain/board';
import { LOWLAND } from './coast';
import type { Landscape } from './landscapes';
import { isInYard, landingOf, roadCellsOf, type Layout, type Road } from './layout';
import { besides, gapTo, SEA, type Blob, type Sketch } from './Sketch';

const BEACH = createCell('sand', 0);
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
function raise(sketch: Sketch, blobs: readonly Blob[], level: number, roughness: number): void {
  const area = sketch.within(blobs, roughness, level + 1).filter((at) => sketch.isLand(at));
  for (const at of area) {
    const fellows = area.filter((other) => distanceBetween(other, at) === 1).length;
    if (fellows >= 2 && sketch.at(at).level < level) sketch.set(at, createCell('grass', level));
  }
}

function raiseHeights(sketch: Sketch, layout: Layout, landscape: Landscape): void {
  const { keep, hills, seat } = layout;
  const level = seat === 'rise' ? 2 : 3;
  const hillRadius = sketch.side * 0.19;
  const upland = (spread: number): Blob[] => [
    { ...keep, radius: PLATEAU_RADIUS + spread },
    { ...hills, radius: hillRadius + 0.5 + spread },
  ];
  if (seat === 'terraces') raise(sketch, upland(1.8), 2, 1.2);
  raise(sketch, upland(0), level, 0.9);
  for (let tier = 1; tier <= landscape.hillTiers; tier++) {
    const top = { x: hills.x - 1 - tier * 0.7, y: hills.y - 1 - tier * 0.7 };
    raise(sketch, [{ ...top, radius: hillRadius + 0.6 - tier * 1.1 }], level + tier, 0.9);
  }
  for (const at of sketch.points.filter((point) => isInYard(layout, point)))
    sketch.set(at, createCell('grass', level));
}

/** A step of flat high ground beside each road, which asks for a tower. */
function raiseKnolls(sketch: Sketch, random: RandomStream, layout: Layout): void {
  const roadCells = roadCellsOf(layout);
  const square = (at: Point): Point[] => [at, ...IN_FRONT.map((step) => offsetBy(at, step))];
  const isClear = (at: Point): boolean =>
    sketch.at(at) === LOWLAND &&
    gapTo(roadCells, at) >= 2 &&
    besides(at).every((next) => sketch.at(next).level <= LOWLAND.level);
  for (const { cells } of layout.roads) {
    const sites = sketch.land.filter((at) => gapTo(cells, at) < 4 && square(at).every(isClear));
    const site = leastBy(
      sites,
      (at) => distanceBetween(at, layout.keep) + nextFraction(random) * 3,
    );
    for (const at of site ? square(site) : []) sketch.set(at, createCell('grass', 2));
  }
}

/** Gives the widest stretches of bare lowland something to walk round: a pool, or a hillock. */
function breakUpPlains(sketch: Sketch, random: RandomStream, layout: Layout): void {
  for (let landmark = 0; landmark < MOST_LANDMARKS; landmark++) {
    const taken = [
      ...roadCellsOf(layout),
      ...sketch.points.filter((at) => sketch.at(at) !== LOWLAND),
    ];
    const middle = leastBy(sketch.land, (at) => -gapTo(taken, at));
    const room = middle ? gapTo(taken, middle) : 0;
    if (!middle || room < LANDMARK_ROOM) return;
    const blob = { ...middle, radius: Math.min(2.6, room - 1.2) };
    if (room >= POOL_ROOM && nextFraction(random) < POOL_CHANCE) {
      for (const at of sketch.within([blob], 0.3)) sketch.set(at, SEA);
    } else {
      raise(sketch, [{ ...blob, radius: blob.radius + 0.4 }], 2, 0.6);
      raise(sketch, [{ x: middle.x - 0.5, y: middle.y - 0.5, radius: blob.radius - 1 }], 3, 0.3);
    }
  }
}

/** A wide beach at each landing, and a strand here and there along the low shore. */
function spreadBeaches(sketch: Sketch, random: RandomStream, { roads }: Layout): void {
  const isShore = (at: Point): boolean => besides(at).some((next) => !sketch.isLand(next));
  const landings = roads.map(landingOf);
  const strands = landings.map((at) => ({ ...at, radius: nextBetween(random, 4.5, 7) }));
  const lowShore = sketch.land.filter((at) => isShore(at) && sketch.at(at) === LOWLAND);
  strands.push({ ...pickOne(random, lowShore), radius: 3 });
  const sandy = [
    ...sketch.within(strands, 1, 7).filter(isShore),
    ...sketch.land.filter((at) => gapTo(landings, at) < 2.9),
  ];
  for (const at of sandy) if (sketch.at(at) === LOWLAND) sketch.set(at, BEACH);
}

/** Walks a road out from the keep, and drops a level by a ramp wherever the land beside it is lower. */
function gradeRoad(sketch: Sketch, { cells }: Road, keepLevel: number): void {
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
    if (uphill !== undefined && level > 0 && (sketch.at(at).level < level || isOutOfRoom))
      sketch.set(at, createCell('road', --level, uphill));
    else sketch.set(at, level === 0 ? BEACH : createCell('road', level));
  });
}

/** Cuts down any cliff that would hide a road from the opening view. */
function openSightLines(sketch: Sketch, layout: Layout): void {
  for (const cell of roadCellsOf(layout)) {
    const highest = Math.ceil(sketch.at(cell).height) + 1;
    for (const at of IN_FRONT.map((step) => offsetBy(cell, step))) {
      const { ground, level } = sketch.at(at);
      if (ground === 'grass' && level > highest && !isInYard(layout, at))
        sketch.set(at, createCell(ground, highest));
    }
  }
}

function scatterPatches(sketch: Sketch, layout: Layout, { patches }: Landscape): void {
  const roadCells = roadCellsOf(layout);
  const lowland = sketch.land.filter((at) => sketch.at(at) === LOWLAND && gapTo(roadCells, at) > 1);
  const chosen = lowland
    .toSorted((a, b) => sketch.wobble(b, 8) - sketch.wobble(a, 8))
    .slice(0, Math.floor(lowland.length / 8));
  for (const at of chosen) {
    if (chosen.some((other) => distanceBetween(other, at) === 1))
      sketch.set(at, createCell(patches, LOWLAND.level));
  }
}

/** Turns flat land into a plateau, hills, knolls and beaches, with a graded road to each landing. */
export function drawRelief(
  sketch: Sketch,
  random: RandomStream,
  layout: Layout,
  landscape: Landscape,
): void {
  raiseHeights(sketch, layout, landscape);
  spreadBeaches(sketch, random, layout);
  for (const road of layout.roads) gradeRoad(sketch, road, sketch.at(itemAt(road.cells, 0)).level);
  breakUpPlains(sketch, random, layout);
  raiseKnolls(sketch, random, layout);
  openSightLines(sketch, layout);
  scatterPatches(sketch, layout, landscape);
}
