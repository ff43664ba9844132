import { turnSide, type Side } from '../../systems/core/compass';
import { lastAnswer } from '../../systems/core/lastAnswer';
import { nearestFirst, samePoint, type Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { shutsKeepIn, sitesWalledInBy } from '../../systems/tactics/building/access';
import type { Building } from '../../systems/tactics/building/building';
import { footprintOf, middleOf, type Plot } from '../../systems/tactics/building/footprint';
import type { JudgedPlot } from '../../systems/tactics/building/placement';
import type { Purchase } from '../../systems/tactics/building/savingUp';
import { judgeBuild } from '../../systems/tactics/commands/buildCommands';
import type { CommandOf } from '../../systems/tactics/commands/command';
import { structureOf, type BuildingKind } from '../../systems/tactics/content/buildings';
import type { BattleController } from './BattleController';
import type { SavingUp } from './SavingUp';

/** How far a new ghost looks for ground that will take it. */
const SEARCH_CELLS = 3;

/** The nearest cell where that could stand, whatever it costs, or else the cell given. */
export function siteNear(battle: Battle, kind: BuildingKind, from: Point): Point {
  const steps = Array.from({ length: 2 * SEARCH_CELLS + 1 }, (_, index) => index - SEARCH_CELLS);
  const fits = (at: Point): boolean =>
    judgeBuild(battle, { type: 'build', kind, at, facing: 0 }).every(
      ({ refusal }) => !refusal || refusal === 'tooDear',
    );
  const cells = steps.flatMap((down) =>
    steps.map((across) => ({ x: from.x + across, y: from.y + down })),
  );
  return nearestFirst(cells, from).find(fits) ?? from;
}

/** The one ghost that the player holds while choosing a site. */
export class BuildGhost {
  facing: Side = 0;
  /** Where a line of wall starts, once that has been chosen. */
  lineFrom?: Point;
  /** The mouse is over the HUD, where nothing is placed. */
  hidden = false;
  private judged?: { changes: number; plots: JudgedPlot[] };
  private readonly lastAsBought = lastAnswer<JudgedPlot[]>();
  private readonly lastShutIn = lastAnswer<boolean>();
  private readonly lastWalledIn = lastAnswer<Building[]>();

  constructor(
    private readonly parts: { readonly controller: BattleController; readonly savingUp: SavingUp },
    readonly kind: BuildingKind,
    public at: Point,
  ) {}

  get isLine(): boolean {
    return structureOf(this.kind).laidInLines === true;
  }

  /** A wall is cheap, and is laid as far as the stock goes, so it is never saved up for. */
  get purchase(): Purchase | undefined {
    const { command } = this;
    return command.type === 'build' && !this.isLine ? command : undefined;
  }

  get plots(): JudgedPlot[] {
    const { battle, changes } = this.parts.controller;
    if (this.judged?.changes !== changes)
      this.judged = { changes, plots: judgeBuild(battle, this.command) };
    const { plots } = this.judged;
    // What is being saved up for is as good as bought.
    return this.parts.savingUp.isUnderWay
      ? this.lastAsBought([plots], () => plots.map(({ plot }) => ({ plot })))
      : plots;
  }

  /** The plots that would be built. */
  get fitting(): Plot[] {
    return this.plots.flatMap(({ plot, refusal }) => (refusal ? [] : plot));
  }

  /** With one that would first be saved up for. */
  private get intended(): Plot[] {
    const { purchase } = this;
    return this.plots.flatMap(({ plot, refusal }) =>
      !refusal || (purchase && refusal === 'tooDear') ? plot : [],
    );
  }

  /** The unfinished work that the ghost would put out of every worker's reach. */
  get sitesWalledIn(): Building[] {
    return this.lastWalledIn([this.plots], () =>
      sitesWalledInBy(this.parts.controller.battle, this.intended),
    );
  }

  get shutsKeepIn(): boolean {
    return this.lastShutIn([this.plots], () =>
      shutsKeepIn(this.parts.controller.battle, this.intended),
    );
  }

  holds(cell: Point): boolean {
    return this.plots.some(({ plot }) => footprintOf(plot).some((part) => samePoint(part, cell)));
  }

  moveTo(cell: Point): void {
    const isUnchanged = !this.hidden && samePoint(cell, this.at);
    this.hidden = false;
    if (isUnchanged || this.parts.savingUp.isUnderWay) return;
    this.at = cell;
    this.changed();
  }

  startLine(cell: Point | undefined): void {
    this.lineFrom = cell;
    if (cell) this.at = cell;
    this.changed();
  }

  rotate(): void {
    if (this.parts.savingUp.isUnderWay) return;
    this.facing = turnSide(this.facing, 1);
    this.changed();
  }

  /** Says whether a site was placed. */
  confirm(): boolean {
    const placed = this.parts.controller.give([this.command], this.at);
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
    this.parts.controller.refuse(refused?.refusal, refused && middleOf(refused.plot));
  }
}
