import { lastAnswer } from '../../systems/core/lastAnswer';
import { sumOf } from '../../systems/core/lists';
import type { Point } from '../../systems/core/point';
import type { Battle, Shot } from '../../systems/tactics/battle';
import { withWorksDone } from '../../systems/tactics/building/works';
import { cellsInRange } from '../../systems/tactics/combat/heroActions';
import { cellsWithinMove } from '../../systems/tactics/combat/hordePlan';
import { Approach, routesTonight, type HordeRoute } from '../../systems/tactics/combat/hordeRoutes';
import { planShots } from '../../systems/tactics/combat/weapons';
import { actionStats, enemyStats } from '../../systems/tactics/effects/stats';
import type { Events } from '../../systems/tactics/events';
import { cellOf, hordeOf } from '../../systems/tactics/lookup';
import { reachableCells } from '../../systems/tactics/movement/routes';
import { isPlayersTurn } from '../../systems/tactics/phases/night';
import { cellAt } from '../../systems/tactics/terrain/board';
import { forecastRoundEnd, summariseForecast, type ForecastSummary } from './forecastSummary';
import type { Plan } from './nightPlans';
import type { Parts } from './parts';

interface Threat {
  readonly cells: readonly Point[];
  readonly route: Pick<HordeRoute, 'kind' | 'cells'>;
}

export interface Reckoning {
  /** The battle once the previewed order, if any, has been carried out. */
  readonly battle: Battle;
  readonly shots: readonly Shot[];
  /** What would happen if the turn ended then. */
  readonly events: Events;
}

/** What is about to happen, worked out by the rules only when it may have changed. */
export class Outlook {
  private readonly lastRoutes = lastAnswer<HordeRoute[]>();
  private readonly lastReach = lastAnswer<Point[]>();
  private readonly lastReckoning = lastAnswer<Reckoning>();
  private readonly lastRoundEnd = lastAnswer<Events>();
  private readonly lastSummary = lastAnswer<ForecastSummary>();
  private readonly lastThreat = lastAnswer<Threat | undefined>();

  constructor(private readonly table: Parts<'conductor' | 'selection' | 'orders' | 'buildMode'>) {}

  /** By day: the horde's ways in, as they would be with the ghost built. */
  get routes(): HordeRoute[] {
    const { conductor } = this.table;
    const { battle } = conductor;
    const { placing } = this.table.buildMode;
    const ghost = placing?.hidden ? undefined : placing;
    if (battle.phase !== 'day') return [];
    // A delivery of wood is a change too, and moves no route.
    const { board, buildings, waves, day } = battle;
    const strength = sumOf(
      buildings,
      ({ id, built, works, tier }) => id * (built && works ? 1 : tier),
    );
    const keys = [board, strength, day, waves[day - 1]?.length];
    return this.lastRoutes([...keys, ghost?.plots, ghost && conductor.changes], () =>
      routesTonight(withWorksDone(ghost?.outcome ?? battle)),
    );
  }

  /** At night: where the selected hero can walk, or aim. */
  get reach(): Point[] {
    const { conductor, selection, orders } = this.table;
    const { battle } = conductor;
    const { hero } = selection;
    return this.lastReach([conductor.changes, hero, orders.aiming, orders.queued.length], () => {
      if (!hero || battle.phase !== 'night' || !conductor.takesOrders) return [];
      return orders.aiming
        ? cellsInRange(battle, hero, actionStats(battle, hero, orders.aiming)).filter(
            (cell) => cellAt(battle.board, cell).ground !== 'water',
          )
        : reachableCells(battle, hero, orders.queued);
    });
  }

  /** For an enemy that is selected: everywhere that it could walk next round, and its way to the keep. */
  get threat(): Threat | undefined {
    const { conductor, selection } = this.table;
    const { battle } = conductor;
    const enemy = hordeOf(battle).find((candidate) => selection.has(candidate));
    return this.lastThreat([conductor.changes, enemy], () => {
      if (!enemy || !conductor.takesOrders) return undefined;
      const cells = [
        cellOf(enemy),
        ...new Approach(battle, enemyStats(battle, enemy)).routeFrom(enemy),
      ];
      return { cells: cellsWithinMove(battle, enemy), route: { kind: enemy.kind, cells } };
    });
  }

  /** On the player's turn: what the weapons and the marks will do. */
  get reckoning(): Reckoning {
    const { conductor } = this.table;
    const { plan } = this;
    return this.lastReckoning([conductor.changes, plan], () => {
      const battle = plan?.after ?? conductor.battle;
      return {
        battle,
        shots: isPlayersTurn(battle) ? planShots(battle) : [],
        events: plan ? forecastRoundEnd(battle) : this.roundEnd,
      };
    });
  }

  /** What would happen if the turn ended now, with no further order. */
  get roundEnd(): Events {
    const { battle, changes } = this.table.conductor;
    return this.lastRoundEnd([changes], () =>
      isPlayersTurn(battle) ? forecastRoundEnd(battle) : [],
    );
  }

  /** What the card may claim of the previewed order, or with none, of ending the turn. */
  get summary(): ForecastSummary {
    const { reckoning } = this;
    return this.lastSummary([reckoning], () =>
      summariseForecast(this.table.conductor.battle, this.plan, {
        withOrder: reckoning.events,
        withoutOrder: this.roundEnd,
      }),
    );
  }

  private get plan(): Plan | undefined {
    const { plan } = this.table.orders;
    return plan?.refusal ? undefined : plan;
  }
}
