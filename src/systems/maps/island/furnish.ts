import { offsetBy } from '../../core/compass';
import { leastBy } from '../../core/lists';
import { distanceBetween, type Point } from '../../core/point';
import { nextFraction, type RandomStream } from '../../core/random';
import { footprintOf, plotAt, workCells } from '../../tactics/building/footprint';
import type { Mission } from '../../tactics/mission';
import { cellAt, withCells, type Board } from '../../tactics/terrain/board';
import { regionAt } from '../../tactics/terrain/regions';
import type { Landscape } from './landscapes';
import { isInYard, roadCellsOf, type Layout } from './layout';
import { besides, gapTo, type BoardDraft } from './BoardDraft';

/** Where everyone starts, from the keep's middle. All of it is in the yard. */
const HERO_POSTS = [
  { kind: 'knight', x: 3, y: 1 },
  { kind: 'ranger', x: 2, y: 2 },
  { kind: 'warden', x: 1, y: 3 },
] as const;
const WORKER_POSTS = [
  { x: 2, y: -1 },
  { x: -1, y: 2 },
  { x: 2, y: -2 },
  { x: -2, y: 2 },
];
/** How far from the keep each crate would best lie. */
const CRATE_DISTANCES = [7, 10];
/** How far from the keep each outcrop would best lie. The first is near, to start the fort. */
const OUTCROP_DISTANCES = [4, 5, 7, 9, 11];
const ROCKS_AN_OUTCROP = 3;

const blocked = (board: Board, cells: readonly Point[]): Board =>
  withCells(board, cells, { passage: 'none' });

/** The island as it fills up, and what can still be walked to from the keep. */
class Grounds {
  private board: Board;
  private readonly roadCells: Point[];
  private readonly rocks: Point[] = [];

  constructor(
    private readonly draft: BoardDraft,
    private readonly layout: Layout,
    private readonly random: RandomStream,
  ) {
    this.board = blocked(draft.toBoard(), footprintOf(plotAt('keep', layout.keep, 0)));
    this.roadCells = roadCellsOf(layout);
  }

  /** Woods are thickest behind the keep and along the shore, where they hide no fighting. */
  plantTrees(count: number): Point[] {
    const { draft, layout, roadCells, random } = this;
    const { keep } = layout;
    const hides = (at: Point): boolean =>
      [1, 2].some((cells) => {
        const behind = offsetBy(at, { x: -1, y: -1 }, cells);
        return gapTo(roadCells, behind) <= 2 - cells || isInYard(layout, behind);
      });
    const appeal = (at: Point): number =>
      draft.wobble(at, 9) * 1.1 +
      (besides(at).some((next) => !draft.isLand(next)) ? 0.3 : 0) +
      (at.x + at.y < keep.x + keep.y ? 0.55 : 0) -
      distanceBetween(at, keep) * 0.035 +
      nextFraction(random) * 0.45;
    const trees = this.freeCells()
      .filter((at) => draft.at(at).ground === 'grass' && !hides(at) && gapTo(roadCells, at) > 2)
      .map((at) => ({ at, appeal: appeal(at) }))
      .sort((a, b) => b.appeal - a.appeal)
      .map(({ at }) => at);
    const planted: Point[] = [];
    for (const at of trees) if (planted.length < count && this.tryBlock(at)) planted.push(at);
    return planted;
  }

  /** Rocks come in outcrops, each a little further out than the last. */
  layRocks(count: number): Point[] {
    const { layout, random, rocks } = this;
    for (const distance of OUTCROP_DISTANCES) {
      const free = this.freeCells();
      const middle = leastBy(
        free,
        (at) =>
          Math.abs(distanceBetween(at, layout.keep) - distance) +
          (gapTo(rocks, at) < 4 ? 4 : 0) +
          nextFraction(random) * 1.5,
      );
      const wanted = Math.min(count, rocks.length + ROCKS_AN_OUTCROP);
      for (const at of free.filter((cell) => middle && distanceBetween(cell, middle) < 1.5))
        if (rocks.length < wanted && this.tryBlock(at)) rocks.push(at);
    }
    return rocks;
  }

  dropCrates(): Point[] {
    const crates: Point[] = [];
    for (const distance of CRATE_DISTANCES) {
      const at = leastBy(
        this.freeCells().filter((cell) => gapTo(crates, cell) > 4),
        (cell) =>
          Math.abs(distanceBetween(cell, this.layout.keep) - distance) +
          gapTo(this.roadCells, cell) +
          nextFraction(this.random) * 2,
      );
      if (at) crates.push(at);
    }
    return crates;
  }

  private reachedOn(board: Board): (at: Point) => boolean {
    const home = regionAt(board, offsetBy(this.layout.keep, HERO_POSTS[0]));
    return (at) => regionAt(board, at) === home;
  }

  /** Cells that can be walked to, off the yard, the roads and the beaches. */
  private freeCells(): Point[] {
    return this.draft.points
      .filter(this.reachedOn(this.board))
      .filter((at) => !isInYard(this.layout, at) && cellAt(this.board, at).level > 0)
      .filter((at) => gapTo(this.roadCells, at) > 1.5);
  }

  /** Fills a cell, unless that would shut any other off from the keep, or shut in a rock. */
  private tryBlock(at: Point): boolean {
    const after = blocked(this.board, [at]);
    const isReached = this.reachedOn(after);
    const wasReached = this.reachedOn(this.board);
    const fits =
      besides(at).every((next) => isReached(next) || !wasReached(next)) &&
      this.rocks.every((rock) => workCells(after, rock).some(isReached));
    if (fits) this.board = after;
    return fits;
  }
}

/** Everything that stands on the island. Nothing that it places cuts any ground off from the keep. */
export function furnish(
  draft: BoardDraft,
  random: RandomStream,
  layout: Layout,
  landscape: Landscape,
): Pick<Mission, 'buildings' | 'heroes' | 'workers' | 'deposits' | 'salvage'> {
  const { keep } = layout;
  const grounds = new Grounds(draft, layout, random);
  const rocks = grounds.layRocks(Math.round(draft.side * landscape.rocks));
  const trees = grounds.plantTrees(Math.round(draft.side * landscape.trees));
  return {
    buildings: [{ kind: 'keep', ...keep, facing: 0 }],
    heroes: HERO_POSTS.map((post) => ({ kind: post.kind, ...offsetBy(keep, post) })),
    workers: WORKER_POSTS.map((post) => offsetBy(keep, post)),
    deposits: [
      ...rocks.map((at) => ({ kind: 'rock' as const, ...at })),
      ...trees.map((at) => ({ kind: 'tree' as const, ...at })),
    ],
    salvage: grounds.dropCrates().map((at) => ({ kind: 'crate', ...at })),
  };
}
