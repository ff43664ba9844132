import { lastAnswer } from '../../systems/core/lastAnswer';
import { sumOf } from '../../systems/core/lists';
import type { Point } from '../../systems/core/point';
import type { Battle, Shot } from '../../systems/tactics/battle';
import { pathsPastSites } from '../../systems/tactics/building/pathsPastSites';
import { withWorksDone } from '../../systems/tactics/building/works';
import { FlowFields } from '../../systems/tactics/combat/flowFields';
import { pathsTonight, type HordePath } from '../../systems/tactics/combat/hordePaths';
import { cellsWithinMove } from '../../systems/tactics/combat/hordePlan';
import { planShots } from '../../systems/tactics/combat/weapons';
import { enemyStats } from '../../systems/tactics/effects/stats';
import type { Events } from '../../systems/tactics/events';
import { cellOf, waveTonight } from '../../systems/tactics/lookup';
import { isPlayersTurn } from '../../systems/tactics/phases/night';
import { forecastRoundEnd } from './forecastRoundEnd';
import { summariseForecast, type ForecastSummary } from './forecastSummary';
import { litCells } from './litCells';
import type { Plan } from './nightPlans';
import type { Parts } from './parts';
import { turnCostOf, type TurnCost } from './turnCost';

interface Threat {
  readonly cells: readonly Point[];
  readonly route: Pick<HordePath, 'kind' | 'cells'>;
}

export interface RoundForecast {
  /** The battle once the previewed order, if any, has been carried out. */
  readonly battle: Battle;
  readonly shots: readonly Shot[];
  /** What would happen if the turn ended then. */
  readonly events: Events;
}

/** What is about to happen, worked out by the rules only when it may have changed. */
export class BattlePreview {
  private readonly lastRoutes = lastAnswer<HordePath[]>();
  private readonly lastGhostRoutes = lastAnswer<HordePath[]>();

  private readonly lastRoundForecast = lastAnswer<RoundForecast>();

  private readonly lastSummary = lastAnswer<ForecastSummary>();
  private readonly lastCost = lastAnswer<TurnCost>();
  private readonly lastThreat = lastAnswer<Threat | undefined>();

  constructor(
    private readonly parts: Parts<'controller' | 'selection' | 'orders' | 'buildMode' | 'turns'>,
  ) {}

  /** By day: the horde's ways in, as they would be with the ghost built. */
  get routes(): HordePath[] {
    const { controller } = this.parts;
    const { battle } = controller;
    const { ghost } = this.parts.buildMode;
    if (battle.phase !== 'day') return [];
    // A delivery of wood is a change too, and moves no route.
    const { board, buildings, day } = battle;
    // An upgrade leaves the board as it is, but changes what is worth breaking through.
    const tiersFingerprint = sumOf(
      buildings,
      ({ id, built, works, tier }) => id * (built && works ? 1 : tier),
    );
    const keys = [board, tiersFingerprint, day, waveTonight(battle).length];
    const paths = this.lastRoutes(keys, () => pathsTonight(withWorksDone(battle)));
    if (!ghost || ghost.hidden) return paths;
    const { fitting } = ghost;
    return this.lastGhostRoutes([paths, JSON.stringify(fitting)], () =>
      pathsPastSites(battle, paths, fitting),
    );
  }

  /** At night: where the selected hero can walk, or aim. */
  get reach(): Point[] {
    return litCells(this.parts);
  }

  /** For an enemy that is selected: everywhere that it could walk next round, and its way to the keep. */
  get threat(): Threat | undefined {
    const { controller, selection } = this.parts;
    const { battle } = controller;
    const enemy = battle.enemies.find(
      (each) => selection.has(each) && !enemyStats(battle, each).rooted,
    );
    return this.lastThreat([controller.changes, enemy], () => {
      if (!enemy || !controller.takesOrders) return undefined;
      const cells = [
        cellOf(enemy),
        ...new FlowFields(battle, enemyStats(battle, enemy)).routeFrom(enemy),
      ];
      return { cells: cellsWithinMove(battle, enemy), route: { kind: enemy.kind, cells } };
    });
  }

  /** On the player's turn: what the weapons and the marks will do. */
  get roundForecast(): RoundForecast {
    const { controller } = this.parts;
    const { plan } = this;
    return this.lastRoundForecast([controller.changes, plan], () => {
      const battle = plan?.after ?? controller.battle;
      return {
        battle,
        shots: isPlayersTurn(battle) ? planShots(battle) : [],
        events: plan ? forecastRoundEnd(battle) : this.roundEnd,
      };
    });
  }

  /** What would happen if the turn ended now, with no further order. */
  get roundEnd(): Events {
    return this.parts.turns.roundEnd;
  }

  /** What ending the turn would cost, once the previewed order, if any, had been carried out. */
  get cost(): TurnCost {
    const { battle, events } = this.roundForecast;
    return this.lastCost([events], () => turnCostOf(battle, events, this.plan?.events));
  }

  /** What the card may claim of the previewed order, or with none, of ending the turn. */
  get summary(): ForecastSummary {
    const { roundForecast } = this;
    return this.lastSummary([roundForecast], () =>
      summariseForecast(this.parts.controller.battle, this.plan, {
        withOrder: roundForecast.events,
        withoutOrder: this.roundEnd,
      }),
    );
  }

  private get plan(): Plan | undefined {
    return this.parts.orders.validPlan;
  }
}
