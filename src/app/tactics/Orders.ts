import { samePoint, type Point } from '../../systems/core/point';
import { refusalOf } from '../../systems/tactics/commands/execute';
import { actionsOf } from '../../systems/tactics/commands/heroCommands';
import type { ActionKind } from '../../systems/tactics/content/actions';
import { actionStats, heroStats } from '../../systems/tactics/effects/stats';
import { throwablesIn } from '../../systems/tactics/loadout';
import { byId, cellOf, isBarrel } from '../../systems/tactics/lookup';
import { salvageInReach } from '../../systems/tactics/salvage';
import { cellAt } from '../../systems/tactics/terrain/board';
import type { Hero } from '../../systems/tactics/units';
import { isBuilding, isEnemy } from '../../systems/tactics/victim';
import type { BattleController } from './BattleController';
import { moveOrders, workOrders } from './dayOrders';
import { actionRefusal, blowsOf } from './heroOptions';
import {
  planAction,
  planAround,
  planInPlace,
  planLift,
  planMending,
  planMove,
  wouldRepair,
  type Chore,
  type Plan,
} from './nightPlans';
import type { Selection, Target } from './Selection';
import { isUnit } from './things';

/** The order being given to the selected units. */
export class Orders {
  /** The action being aimed, at night. */
  aiming?: ActionKind;
  /** The Queue toggle, which stands in for Shift. */
  queueing = false;
  /** Waypoints laid out for tonight's move, and not yet walked. */
  queued: Point[] = [];
  /** The button that a finger has pressed once. A second press does it. */
  offered?: Chore;
  /** The cell of the last move that a finger previewed. The next blow is struck from there if it can be. */
  stand?: Point;
  private planned?: { plan: Plan; target?: Target; changes: number };

  constructor(
    private readonly controller: BattleController,
    private readonly selection: Selection,
  ) {}

  /** The night order being previewed. It lapses as soon as the battle changes. */
  get plan(): Plan | undefined {
    return this.planned?.changes === this.controller.changes ? this.planned.plan : undefined;
  }

  /** The order being previewed, unless the rules would refuse it. */
  get validPlan(): Plan | undefined {
    const { plan } = this;
    return plan?.refusal ? undefined : plan;
  }

  get isUnderWay(): boolean {
    return this.aiming !== undefined || this.offered !== undefined || this.queued.length > 0;
  }

  /** The selected hero, in the stance that has been offered. */
  get readyHero(): Hero | undefined {
    const { hero } = this.selection;
    return hero && this.offered === 'stance' ? { ...hero, drawn: !hero.drawn } : hero;
  }

  /** The action that is ready and comes after the one being aimed. A gamepad has one button for them all. */
  get nextAction(): ActionKind | undefined {
    const { battle } = this.controller;
    const { hero } = this.selection;
    const ready = hero
      ? actionsOf(battle, hero).filter(
          (kind) => kind !== 'repair' && !actionRefusal(battle, hero, kind),
        )
      : [];
    return ready[ready.findIndex((kind) => kind === this.aiming) + 1];
  }

  /** Shows what ordering at a target would do. Says whether it would be an order at all. */
  preview(target: Target | undefined): boolean {
    if (this.offered !== 'stance') this.offered = undefined;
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

  /** Orders the selection at a target. Returns false only if no order applies there; a refused one counts. */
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
    this.aiming = this.offered = this.stand = undefined;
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

  /** Aims each action that is ready in turn, and then none. With none ready, the attack says why not. */
  aimNextAction(): void {
    const { nextAction, aiming } = this;
    if (nextAction) this.use(nextAction);
    else if (aiming) this.cancel();
    else this.useSlot('attack');
  }

  /** By day it is a practice swing. At night it starts aiming, or stops. */
  use(action: ActionKind): void {
    const { controller, queued, stand } = this;
    const wasAiming = this.aiming === action;
    this.withHero((hero) => {
      const { battle } = controller;
      if (battle.phase === 'day' || actionRefusal(battle, hero, action)) {
        controller.give([{ type: 'act', hero: hero.id, action, at: hero }], hero);
      } else if (!wasAiming && controller.takesOrders) {
        Object.assign(this, { aiming: action, queued, stand });
        const isOnSelf = actionStats(battle, hero, action).range === 0;
        this.preview(isOnSelf ? { cell: cellOf(hero), thing: hero } : undefined);
      }
    });
  }

  /** A finger's press on a chore's button. At night the first press previews it, and the second does it. */
  offer(chore: Chore): void {
    const { controller } = this;
    const isConfirmed = this.offered === chore || controller.battle.phase !== 'night';
    this.withHero((hero) => {
      const { battle, changes } = controller;
      const [salvage] = salvageInReach(battle, hero);
      const plan = isConfirmed
        ? undefined
        : chore === 'lift'
          ? salvage && planLift(battle, hero, [], salvage)
          : planInPlace(battle, hero, chore);
      if (plan && !plan.refusal) {
        this.offered = chore;
        this.planned = { plan, changes };
        controller.refresh();
      } else if (chore === 'stance') this.setStance(!hero.drawn);
      else this.liftOrDrop();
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

  /** Keeps a step that a finger has previewed: as a waypoint with Queue on, else as the place to strike from. */
  keepPreviewedStep(): void {
    const { plan } = this;
    if (!plan || !this.isNewWaypoint(plan)) return;
    if (this.queueing) this.queued.push(plan.at);
    else this.stand = plan.at;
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

  private planFor(target: Target): Plan | undefined {
    const { queued, stand } = this;
    const { hero } = this.selection;
    const { battle, takesOrders } = this.controller;
    if (!hero || battle.phase !== 'night' || !takesOrders) return undefined;
    const planDeed = this.deedFor(hero, target);
    if (planDeed) {
      const fromStand = stand && planDeed([...queued, stand]);
      const endsThere = fromStand && fromStand.path.slice(-1).some((end) => samePoint(end, stand));
      return endsThere && !fromStand.refusal ? fromStand : planDeed(queued);
    }
    const { cell, thing } = target;
    if (thing && (isUnit(thing) || cellAt(battle.board, cell).passage === 'none')) return undefined;
    const isQueued = samePoint(queued.at(-1) ?? hero, cell);
    return planMove(battle, hero, isQueued ? queued : [...queued, cell], this.readyHero?.drawn);
  }

  /** Plans what the hero would do to a target after some waypoints, unless it would only walk there. */
  private deedFor(
    hero: Hero,
    { cell, thing }: Target,
  ): ((via: readonly Point[]) => Plan) | undefined {
    const { battle } = this.controller;
    const { aiming, readyHero = hero } = this;
    const building = thing && isBuilding(thing) ? thing : undefined;
    if (aiming) {
      const { repairs, range } = actionStats(battle, hero, aiming);
      if (repairs && building) return (via) => planMending(battle, hero, via, aiming, building);
      if (range === 0) return (via) => planAround(battle, hero, via, aiming);
      return (via) => planAction(battle, hero, via, aiming, cell);
    }
    if (hero.spent.action) return undefined;
    const salvage = byId(battle.salvage, thing?.id ?? null);
    if (salvage) return (via) => planLift(battle, hero, via, salvage);
    if (thing && (isEnemy(thing) || (building && isBarrel(building)))) {
      const blow =
        blowsOf(battle, hero, this.queued).get(thing.id) ?? heroStats(battle, hero).attack;
      return (via) => planAction(battle, hero, via, blow, cell);
    }
    if (building && wouldRepair(battle, readyHero, building))
      return (via) => planMending(battle, hero, via, 'repair', building);
    return undefined;
  }
}
