import { samePoint, type Point } from '../../systems/core/point';
import { refusalOf } from '../../systems/tactics/commands/execute';
import { readinessRefusal } from '../../systems/tactics/commands/heroCommands';
import type { ActionKind } from '../../systems/tactics/content/actions';
import { actionStats, heroStats } from '../../systems/tactics/effects/stats';
import { throwablesIn } from '../../systems/tactics/loadout';
import { byId, cellOf } from '../../systems/tactics/lookup';
import { salvageInReach } from '../../systems/tactics/salvage';
import { cellAt } from '../../systems/tactics/terrain/board';
import type { Hero } from '../../systems/tactics/units';
import type { BattleController } from './BattleController';
import { moveOrders, workOrders } from './dayOrders';
import { planAction, planLift, planMending, planMove, wouldRepair, type Plan } from './nightPlans';
import { isBuildingThing, isUnit } from './picking';
import type { Selection, Target } from './Selection';

/** The order being given to the selected units. */
export class Orders {
  /** The action being aimed, at night. */
  aiming?: ActionKind;
  /** The Queue toggle, which stands in for Shift. */
  queueing = false;
  /** Waypoints laid out for tonight's move, and not yet walked. */
  queued: Point[] = [];
  private planned?: { plan: Plan; target: Target; changes: number };

  constructor(
    private readonly controller: BattleController,
    private readonly selection: Selection,
  ) {}

  /** The night order being previewed. It lapses as soon as the battle changes. */
  get plan(): Plan | undefined {
    return this.planned?.changes === this.controller.changes ? this.planned.plan : undefined;
  }

  get isUnderWay(): boolean {
    return this.aiming !== undefined || this.queued.length > 0;
  }

  /** Shows what ordering at a target would do. Says whether it would be an order at all. */
  preview(target: Target | undefined): boolean {
    const plan = target && this.planFor(target);
    this.planned = plan && { plan, target, changes: this.controller.changes };
    this.controller.refresh();
    return plan !== undefined;
  }

  /** Whether the order being previewed is the one at this target, so that a second tap may give it. */
  isPreviewing({ cell, thing }: Target): boolean {
    const shown = this.plan && this.planned?.target;
    if (!shown || shown.thing?.id !== thing?.id) return false;
    return thing !== undefined || samePoint(shown.cell, cell);
  }

  /** Orders the selection at a target. Says whether that meant anything, even if it was refused. */
  give(target: Target, shift: boolean): boolean {
    const { controller, selection } = this;
    const queue = shift || this.queueing;
    controller.finishOrder();
    if (controller.battle.phase === 'night') {
      const plan = this.planFor(target);
      if (plan && queue && this.isNewWaypoint(plan)) {
        this.queued.push(target.cell);
        this.preview(target);
      } else if (plan) {
        this.commit(plan);
      }
      return plan !== undefined;
    }
    const { friends } = selection;
    const commands = target.thing
      ? workOrders(controller.battle, friends, target.thing)
      : moveOrders(controller.battle, friends, target.cell, queue);
    for (const command of commands) controller.give([command], target.cell);
    return commands.length > 0;
  }

  commit(plan = this.plan): void {
    if (!plan) return;
    if (plan.refusal) {
      this.controller.refuse(plan.refusal, plan.at);
    } else {
      this.cancel();
      this.queueing = false;
      this.controller.give(plan.commands, plan.at);
    }
  }

  cancel(): void {
    this.aiming = undefined;
    this.queued = [];
    this.preview(undefined);
  }

  toggleQueueing(): void {
    this.queueing = !this.queueing;
    this.controller.refresh();
  }

  setStance(drawn: boolean): void {
    this.withHero((hero) => this.controller.give([{ type: 'stance', hero: hero.id, drawn }], hero));
  }

  /** The hero's plain attack, or one of its two abilities. */
  useSlot(slot: 'attack' | 0 | 1): void {
    const def = this.selection.hero && heroStats(this.controller.battle, this.selection.hero);
    if (def) this.use(slot === 'attack' ? def.attack : def.abilities[slot]);
  }

  /** By day it is a practice swing. At night it starts aiming, or stops. */
  use(action: ActionKind): void {
    const { controller } = this;
    const wasAiming = this.aiming === action;
    this.withHero((hero) => {
      if (controller.battle.phase === 'day' || readinessRefusal(controller.battle, hero, action)) {
        controller.give([{ type: 'act', hero: hero.id, action, at: hero }], hero);
      } else if (!wasAiming && controller.takesOrders) {
        this.aiming = action;
        this.preview(
          actionStats(controller.battle, hero, action).range === 0
            ? { cell: cellOf(hero), thing: hero }
            : undefined,
        );
      }
    });
  }

  /** Aims each kind that the hero has in turn, and then none. */
  takeNextThrowable(): void {
    const packed = throwablesIn(this.selection.hero?.throwables);
    const next = packed[packed.findIndex((kind) => kind === this.aiming) + 1];
    if (next) this.use(next);
    else if (packed.length > 0) this.cancel();
    else this.withHero((hero) => this.controller.refuse('nothingToThrow', hero));
  }

  liftOrDrop(): void {
    const { controller } = this;
    this.withHero((hero) => {
      const [salvage] = salvageInReach(controller.battle, hero);
      if (hero.carrying.length > 0) {
        controller.give([{ type: 'drop', hero: hero.id }], hero);
      } else if (salvage) {
        const sheathe = { type: 'stance', hero: hero.id, drawn: false } as const;
        const lift = { type: 'lift', hero: hero.id, salvage: salvage.id } as const;
        controller.give(refusalOf(controller.battle, sheathe) ? [lift] : [sheathe, lift], hero);
      } else {
        controller.refuse('nothingToLift', hero);
      }
    });
  }

  /** With Queue on, a previewed step is added to the route at once, as that commits nothing. */
  queuePreviewed(): void {
    const { plan } = this;
    if (!plan || !this.queueing || !this.isNewWaypoint(plan)) return;
    this.queued.push(plan.at);
    this.controller.refresh();
  }

  private isNewWaypoint({ deed, refusal, at, path }: Plan): boolean {
    const endsAt = (cells: readonly Point[]): boolean =>
      cells.slice(-1).some((last) => samePoint(last, at));
    return deed === 'move' && !refusal && endsAt(path) && !endsAt(this.queued);
  }

  private withHero(order: (hero: Hero) => void): void {
    this.controller.finishOrder();
    this.cancel();
    const { hero } = this.selection;
    if (hero) order(hero);
  }

  private planFor({ cell, thing }: Target): Plan | undefined {
    const { battle, takesOrders } = this.controller;
    const { hero } = this.selection;
    const { aiming, queued } = this;
    if (!hero || battle.phase !== 'night' || !takesOrders) return undefined;
    if (aiming && actionStats(battle, hero, aiming).repairs && thing && isBuildingThing(thing))
      return planMending(battle, hero, queued, aiming, thing);
    if (aiming)
      return planAction(
        battle,
        hero,
        queued,
        aiming,
        actionStats(battle, hero, aiming).range === 0 ? cellOf(hero) : cell,
      );

    const salvage = byId(battle.salvage, thing?.id ?? null);
    const canAct = !hero.spent.action;
    if (salvage && canAct) return planLift(battle, hero, queued, salvage);
    if (thing && isUnit(thing)) {
      const isFoe = thing.role === 'enemy';
      return isFoe && canAct
        ? planAction(battle, hero, queued, heroStats(battle, hero).attack, cell)
        : undefined;
    }
    if (thing && isBuildingThing(thing) && wouldRepair(battle, hero, thing))
      return planMending(battle, hero, queued, 'repair', thing);
    if (thing && cellAt(battle.board, cell).passage === 'none') return undefined;
    const isQueued = samePoint(queued.at(-1) ?? hero, cell);
    return planMove(battle, hero, isQueued ? queued : [...queued, cell]);
  }
}
