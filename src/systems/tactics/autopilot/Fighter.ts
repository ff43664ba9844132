import { leastBy } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle, Salvage } from '../battle';
import { doorsteps, isMendable, nearestPart } from '../building/footprint';
import { aimRefusal } from '../combat/heroActions';
import type { Command } from '../commands/command';
import { forecast, refusalOf } from '../commands/execute';
import { actionsOf, readinessRefusal } from '../commands/heroCommands';
import type { ActionKind } from '../content/actions';
import { structureOf } from '../content/buildings';
import { isForBoat, SALVAGE } from '../content/resources';
import { actionStats, fullHealthOf, heroStats } from '../effects/stats';
import type { ActionStats } from '../effects/statTypes';
import { byId, cellOf, keepOf, standingHeroes } from '../lookup';
import { reachableCells } from '../movement/paths';
import { leastCost } from '../movement/stepCost';
import { isPlayersTurn } from '../phases/night';
import { bearsBell } from '../salvage';
import { atArmsLength, rangeBetween } from '../terrain/range';
import type { Hero } from '../units';
import { manoeuvreAims } from './manoeuvreAims';
import { PositionEvaluator } from './PositionEvaluator';
import { promiseOfBlow } from './promiseOfBlow';
import { homeOf } from './sites';
import type { Style } from './style';

/** How many of the likeliest orders of each sort are played out in full before one is chosen. */
const TRIES = { action: 4, move: 3 };

/** An order must be better than none by this much, or heroes would shuffle about for nothing. */
const LEAST_GAIN = 0.2;

interface Option {
  readonly commands: Command[];
  readonly promise: number;
}

const isCostly = ({ rest, free }: ActionStats): boolean => rest > 0 && !free;

const likeliest = (options: Option[], count: number): Option[] =>
  options.sort((a, b) => b.promise - a.promise).slice(0, count);

/** A bot's night: each hero in turn takes the order that looks best once the round has played out. */
export class Fighter {
  private finished = { round: -1, heroes: new Set<number>() };

  constructor(private readonly style: Style) {}

  decide(actual: Battle): Command[] {
    const battle = this.style.readsMarks ? actual : withoutMarks(actual);
    const round = battle.day * 1000 + battle.round;
    if (this.finished.round !== round) this.finished = { round, heroes: new Set() };
    const evaluator = new PositionEvaluator(battle, this.style);
    for (const hero of standingHeroes(battle).filter(({ id }) => !this.finished.heroes.has(id))) {
      const best = leastBy(
        [[], ...this.ordersFor(battle, evaluator, hero)],
        (commands) => -this.worthOf(battle, evaluator, hero, commands),
      );
      if (best?.length) return best;
      this.finished.heroes.add(hero.id);
    }
    return [{ type: 'endTurn' }];
  }

  private worthOf(
    battle: Battle,
    evaluator: PositionEvaluator,
    hero: Hero,
    commands: Command[],
  ): number {
    const done = forecast(battle, commands);
    if (done.refusal) return -Infinity;
    const { after } =
      this.style.plansAhead && isPlayersTurn(done.after)
        ? forecast(done.after, [{ type: 'endTurn' }])
        : done;
    const moved = byId(after.heroes, hero.id) ?? hero;
    const abilitySpent = commands.some(
      (command) => command.type === 'act' && isCostly(actionStats(battle, hero, command.action)),
    )
      ? 0.4
      : 0;
    return (
      evaluator.standing(after) +
      // The way that a bell has still to go is part of how the battle stands.
      (bearsBell(moved) ? 0 : evaluator.placesFor(after, moved)(moved)) -
      abilitySpent -
      (commands.length > 0 ? LEAST_GAIN : 0) -
      commands.length * 0.01
    );
  }

  private ordersFor(battle: Battle, evaluator: PositionEvaluator, hero: Hero): Command[][] {
    const turned: Command = { type: 'stance', hero: hero.id, drawn: !hero.drawn };
    const stances = [
      { first: [], ready: hero },
      ...(refusalOf(battle, turned)
        ? []
        : [{ first: [turned], ready: { ...hero, drawn: !hero.drawn } }]),
    ];
    return stances.flatMap(({ first, ready }) => {
      const stands = [cellOf(hero), ...reachableCells(battle, ready)];
      const options = [
        ...this.moves(battle, evaluator, ready, stands),
        ...this.deeds(battle, evaluator, ready, stands),
      ];
      return options.map(({ commands }) => [...first, ...commands]);
    });
  }

  private moves(
    battle: Battle,
    evaluator: PositionEvaluator,
    hero: Hero,
    stands: Point[],
  ): Option[] {
    const keep = keepOf(battle);
    const isHome = (at: Point): boolean =>
      keep !== undefined && doorsteps(battle.board, keep).some((cell) => samePoint(cell, at));
    const placeWorth = evaluator.placesFor(battle, hero);
    const options = stands.slice(1).map((at) => ({
      commands: moveTo(hero, at),
      promise:
        placeWorth(at) -
        evaluator.dangerAt(at) +
        (hero.carrying.length > 0 && !bearsBell(hero) && isHome(at) ? 5 : 0),
    }));
    const drop: Option[] =
      hero.carrying.length > 0 ? [{ commands: [{ type: 'drop', hero: hero.id }], promise: 0 }] : [];
    return [...likeliest(options, TRIES.move), ...drop];
  }

  private deeds(
    battle: Battle,
    evaluator: PositionEvaluator,
    hero: Hero,
    stands: Point[],
  ): Option[] {
    const lifts = (hero.spent.action ? [] : battle.salvage).flatMap((salvage) =>
      stands
        .filter(
          (at) => !hero.drawn && this.wants(salvage) && atArmsLength(battle.board, at, salvage),
        )
        .map((at) => ({
          commands: [
            ...moveTo(hero, at),
            { type: 'lift', hero: hero.id, salvage: salvage.id } as const,
          ],
          promise: -leastCost(at, homeOf(battle)) - evaluator.dangerAt(at),
        })),
    );
    if (!this.style.fights) return likeliest(lifts, 1);
    const shunned = this.style.usesAbilities ? [] : heroStats(battle, hero).abilities;
    const actions = actionsOf(battle, hero).filter(
      (action) =>
        !readinessRefusal(battle, hero, action) && !shunned.some((other) => other === action),
    );
    return [
      ...likeliest(lifts, 1),
      ...actions.flatMap((action) =>
        likeliest(this.aims(battle, evaluator, hero, action, stands), TRIES.action),
      ),
    ];
  }

  private wants({ kind }: Salvage): boolean {
    return isForBoat(kind) || (this.style.fights && SALVAGE[kind].fleeting);
  }

  private aims(
    battle: Battle,
    evaluator: PositionEvaluator,
    hero: Hero,
    action: ActionKind,
    stands: Point[],
  ): Option[] {
    const def = actionStats(battle, hero, action);
    const placeWorth = evaluator.placesFor(battle, hero);
    if (def.manoeuvre && def.damage === 0) {
      return manoeuvreAims(battle, hero, def, (at) => placeWorth(at) - evaluator.dangerAt(at))
        .filter(({ at }) => !aimRefusal(battle, hero, def, at))
        .map(({ at, promise }) => ({
          commands: [{ type: 'act', hero: hero.id, action, at }],
          promise,
        }));
    }
    const wounded = standingHeroes(battle).filter(
      (other) => other.health < fullHealthOf(battle, other),
    );
    const barrels = battle.buildings.filter(
      (building) =>
        structureOf(building.kind).spills &&
        battle.enemies.some((enemy) => rangeBetween(enemy, building) <= 3),
    );
    const damaged = def.repairs
      ? battle.buildings.filter((building) => isMendable(battle, building))
      : [];
    return stands.flatMap((from) => {
      const patients = [
        ...(def.heals ? wounded.map((other) => (other.id === hero.id ? from : other)) : []),
        ...damaged.map((building) => nearestPart(building, from)),
      ];
      const targets =
        def.range === 0 ? [from] : def.damage ? [...battle.enemies, ...barrels] : patients;
      return targets
        .filter(
          (at) => rangeBetween(from, at) <= def.range + 2 && !aimRefusal(battle, from, def, at),
        )
        .map((at) => {
          const dealt = promiseOfBlow(battle, { ...hero, ...from }, def, at);
          const staysFree = samePoint(from, hero) ? 0.5 : 0;
          return {
            commands: [
              ...moveTo(hero, from),
              { type: 'act', hero: hero.id, action, at: cellOf(at) } as const,
            ],
            promise: dealt + staysFree + placeWorth(from) - evaluator.dangerAt(from) * 0.6,
          };
        });
    });
  }
}

function moveTo(hero: Hero, at: Point): Command[] {
  return samePoint(hero, at) ? [] : [{ type: 'move', unit: hero.id, waypoints: [at] }];
}

function withoutMarks(battle: Battle): Battle {
  return { ...battle, enemies: battle.enemies.map((enemy) => ({ ...enemy, mark: null })) };
}
