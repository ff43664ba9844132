import { turnSide, type Side } from '../../systems/core/compass';
import { lastAnswer } from '../../systems/core/lastAnswer';
import { distanceBetween, samePoint, type Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import type { Building } from '../../systems/tactics/building/building';
import { sitesWalledInBy } from '../../systems/tactics/building/access';
import { footprintOf, middleOf, type Plot } from '../../systems/tactics/building/footprint';
import type { JudgedPlot } from '../../systems/tactics/building/placement';
import { judgeBuild } from '../../systems/tactics/commands/buildCommands';
import type { CommandOf } from '../../systems/tactics/commands/command';
import { structureOf, type BuildingKind } from '../../systems/tactics/content/buildings';
import type { BattleController } from './BattleController';

/** How far a new ghost looks for ground that will take it. */
const SEARCH_CELLS = 3;

/** The nearest cell where that could stand, whatever it costs, or else the cell given. */
export function siteNear(battle: Battle, kind: BuildingKind, from: Point): Point {
  const steps = Array.from({ length: 2 * SEARCH_CELLS + 1 }, (_, index) => index - SEARCH_CELLS);
  const fits = (at: Point): boolean =>
    judgeBuild(battle, { type: 'build', kind, at, facing: 0 }).every(
      ({ refusal }) => !refusal || refusal === 'tooDear',
    );
  return (
    steps
      .flatMap((down) => steps.map((across) => ({ x: from.x + across, y: from.y + down })))
      .sort((a, b) => distanceBetween(a, from) - distanceBetween(b, from))
      .find(fits) ?? from
  );
}

/** The one ghost that the player holds while choosing a site. */
export class BuildGhost {
  facing: Side = 0;
  /** Where a line of wall starts, once that has been chosen. */
  lineFrom?: Point;
  /** The mouse is over the HUD, where nothing is placed. */
  hidden = false;
  private judged?: { changes: number; plots: JudgedPlot[] };
  private readonly lastWalledIn = lastAnswer<Building[]>();

  constructor(
    private readonly controller: BattleController,
    readonly kind: BuildingKind,
    public at: Point,
  ) {}

  get isLine(): boolean {
    return structureOf(this.kind).laidInLines === true;
  }

  get plots(): JudgedPlot[] {
    const { battle, changes } = this.controller;
    if (this.judged?.changes !== changes)
      this.judged = { changes, plots: judgeBuild(battle, this.command) };
    return this.judged.plots;
  }

  /** The plots that would be built. */
  get fitting(): Plot[] {
    return this.plots.flatMap(({ plot, refusal }) => (refusal ? [] : plot));
  }

  /** The unfinished work that the ghost would put out of every worker's reach. */
  get sitesWalledIn(): Building[] {
    return this.lastWalledIn([this.plots], () =>
      sitesWalledInBy(this.controller.battle, this.fitting),
    );
  }

  holds(cell: Point): boolean {
    return this.plots.some(({ plot }) => footprintOf(plot).some((part) => samePoint(part, cell)));
  }

  moveTo(cell: Point): void {
    if (!this.hidden && samePoint(cell, this.at)) return;
    this.hidden = false;
    this.at = cell;
    this.changed();
  }

  startLine(cell: Point | undefined): void {
    this.lineFrom = cell;
    if (cell) this.at = cell;
    this.changed();
  }

  rotate(): void {
    this.facing = turnSide(this.facing, 1);
    this.changed();
  }

  /** Says whether a site was placed. */
  confirm(): boolean {
    const placed = this.controller.give([this.command], this.at);
    if (placed) this.lineFrom = undefined;
    this.judged = undefined;
    return placed;
  }

  private get command(): CommandOf<'build' | 'buildLine'> {
    const { kind, at, facing, lineFrom } = this;
    return lineFrom
      ? { type: 'buildLine', kind, from: lineFrom, to: at }
      : { type: 'build', kind, at, facing };
  }

  private changed(): void {
    this.judged = undefined;
    const refused = this.plots.find(({ refusal }) => refusal);
    this.controller.refuse(refused?.refusal, refused && middleOf(refused.plot));
  }
}
