import { leastBy, sumOf } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import { doorsteps, isDamaged, nearestPart } from '../building/footprint';
import { fullHealthOf } from '../combat/harm';
import { aimRefusal, enemiesHit, harmTo } from '../combat/heroActions';
import { markedCells } from '../combat/marks';
import type { Command } from '../commands/command';
import { forecast, refusalOf } from '../commands/execute';
import { actionsOf, readinessRefusal } from '../commands/heroCommands';
import { ACTIONS, type ActionKind } from '../content/actions';
import { ENEMIES } from '../content/enemies';
import { HEROES } from '../content/heroes';
import { SALVAGE } from '../content/resources';
import { byId, cellOf, keepOf, standingHeroes } from '../lookup';
import { reachableCells } from '../movement/routes';
import { leastCost } from '../movement/stepCost';
import { isPlayersTurn } from '../phases/night';
import { cellAt } from '../terrain/board';
import { atArmsLength, rangeBetween } from '../terrain/range';
import type { Hero } from '../units';
import { homeOf } from './sites';
import type { Style } from './style';

/** How many of the likeliest orders of each sort are played out in full before one is chosen. */
const TRIES = { action: 4, move: 3 };
/** Cells from the keep past which a hero is out of touch with the fort. */
const LEASH = 8;

interface Option {
  readonly commands: Command[];
  readonly promise: number;
}

const likeliest = (options: Option[], count: number): Option[] =>
  options.sort((a, b) => b.promise - a.promise).slice(0, count);

/** How good a place is to stand, leaving aside this round's marks. */
function placeWorth(battle: Battle, hero: Hero, at: Point, style: Style): number {
  const home = homeOf(battle);
  const nearest = Math.min(20, ...battle.enemies.map((enemy) => rangeBetween(enemy, at)));
  if (!style.fights) return Math.min(nearest, 8) * 0.3;
  if (hero.carrying.length > 0) return -leastCost(at, home) * 0.4;
  const leader = leastBy(battle.enemies, (enemy) => leastCost(enemy, home));
  const { range } = ACTIONS[HEROES[hero.kind].attack];
  const isFrail = hero.health <= 3;
  return (
    cellAt(battle.board, at).height * 0.08 -
    Math.max(0, rangeBetween(at, home) - LEASH) * 0.4 -
    (leader ? Math.max(0, rangeBetween(at, leader) - range - 1) * 0.12 : 0) +
    (range > 1 || isFrail ? Math.min(nearest, 4) * 0.15 : 0)
  );
}

/** How well the battle stands. */
function standing(battle: Battle): number {
  if (battle.phase === 'lost') return -1000;
  const home = homeOf(battle);
  const horde = sumOf(battle.enemies, (enemy) => {
    const urgency = 1 + Math.max(0, 10 - rangeBetween(enemy, home)) * 0.04;
    return (enemy.health + 1 + ENEMIES[enemy.kind].damage * 0.5 - (enemy.pinned ? 1 : 0)) * urgency;
  });
  const heroes = sumOf(standingHeroes(battle), (hero) => 4 * Math.sqrt(hero.health) + 4);
  const fort = sumOf(battle.buildings, ({ kind, health }) =>
    kind === 'keep' ? 9 * Math.sqrt(health) : health * 0.25 + 1,
  );
  const carried = sumOf(battle.heroes, (hero) =>
    sumOf(hero.carrying, (kind) => SALVAGE[kind].gems * 0.4),
  );
  const usefulGems = battle.day < battle.waves.length ? battle.gems * 0.8 + carried : 0;
  return heroes + fort + usefulGems - horde;
}

/** A bot's night: each hero in turn takes the order that looks best once the round has played out. */
export class Fighter {
  private finished = { round: -1, heroes: new Set<number>() };

  constructor(private readonly style: Style) {}

  decide(battle: Battle): Command[] {
    const round = battle.day * 1000 + battle.round;
    if (this.finished.round !== round) this.finished = { round, heroes: new Set() };
    for (const hero of standingHeroes(battle).filter(({ id }) => !this.finished.heroes.has(id))) {
      const best = leastBy(
        [[], ...this.ordersFor(battle, hero)],
        (commands) => -this.worthOf(battle, hero, commands),
      );
      if (best?.length) return best;
      this.finished.heroes.add(hero.id);
    }
    return [{ type: 'endTurn' }];
  }

  private worthOf(battle: Battle, hero: Hero, commands: Command[]): number {
    const done = forecast(battle, commands);
    if (done.refusal) return -Infinity;
    const { after } = isPlayersTurn(done.after)
      ? forecast(done.after, [{ type: 'endTurn' }])
      : done;
    const moved = byId(after.heroes, hero.id) ?? hero;
    const abilitySpent = commands.some(
      (command) => command.type === 'act' && ACTIONS[command.action].rests,
    )
      ? 0.4
      : 0;
    return (
      standing(after) +
      placeWorth(after, moved, moved, this.style) -
      abilitySpent -
      commands.length * 0.01
    );
  }

  private ordersFor(battle: Battle, hero: Hero): Command[][] {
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
        ...this.moves(battle, ready, stands),
        ...(this.style.fights ? this.deeds(battle, ready, stands) : []),
      ];
      return options.map(({ commands }) => [...first, ...commands]);
    });
  }

  private moves(battle: Battle, hero: Hero, stands: Point[]): Option[] {
    const keep = keepOf(battle);
    const isHome = (at: Point): boolean =>
      keep !== undefined && doorsteps(battle.board, keep).some((cell) => samePoint(cell, at));
    const options = stands.slice(1).map((at) => ({
      commands: moveTo(hero, at),
      promise:
        placeWorth(battle, hero, at, this.style) -
        dangerAt(battle, at) +
        (hero.carrying.length > 0 && isHome(at) ? 5 : 0),
    }));
    const drop: Option[] =
      hero.carrying.length > 0 ? [{ commands: [{ type: 'drop', hero: hero.id }], promise: 0 }] : [];
    return [...likeliest(options, TRIES.move), ...drop];
  }

  private deeds(battle: Battle, hero: Hero, stands: Point[]): Option[] {
    if (hero.spent.action) return [];
    const lifts = battle.salvage.flatMap((salvage) =>
      stands
        .filter(
          (at) =>
            !hero.drawn &&
            SALVAGE[salvage.kind].fleeting &&
            atArmsLength(battle.board, at, salvage),
        )
        .map((at) => ({
          commands: [
            ...moveTo(hero, at),
            { type: 'lift', hero: hero.id, salvage: salvage.id } as const,
          ],
          promise: -leastCost(at, homeOf(battle)) - dangerAt(battle, at),
        })),
    );
    const actions = actionsOf(hero).filter((action) => !readinessRefusal(battle, hero, action));
    return [
      ...likeliest(lifts, 1),
      ...actions.flatMap((action) =>
        likeliest(this.aims(battle, hero, action, stands), TRIES.action),
      ),
    ];
  }

  private aims(battle: Battle, hero: Hero, action: ActionKind, stands: Point[]): Option[] {
    const def = ACTIONS[action];
    const wounded = standingHeroes(battle).filter((other) => other.health < fullHealthOf(other));
    return stands.flatMap((from) => {
      const patients = [
        ...(def.heals ? wounded.map((other) => (other.id === hero.id ? from : other)) : []),
        ...battle.buildings.filter(isDamaged).map((building) => nearestPart(building, from)),
      ];
      const targets = def.range === 0 ? [from] : def.damage ? battle.enemies : patients;
      return targets
        .filter(
          (at) => rangeBetween(from, at) <= def.range + 2 && !aimRefusal(battle, from, action, at),
        )
        .map((at) => {
          const dealt = sumOf(enemiesHit(battle, from, action, at), (enemy) => {
            const { amount } = harmTo(battle, { ...hero, ...from }, def, enemy);
            return amount >= enemy.health ? enemy.health + 2 + (enemy.mark ? 1 : 0) : amount;
          });
          const staysFree = samePoint(from, hero) ? 0.5 : 0;
          return {
            commands: [
              ...moveTo(hero, from),
              { type: 'act', hero: hero.id, action, at: cellOf(at) } as const,
            ],
            promise:
              dealt +
              staysFree +
              placeWorth(battle, hero, from, this.style) -
              dangerAt(battle, from) * 0.6,
          };
        });
    });
  }
}

function moveTo(hero: Hero, at: Point): Command[] {
  return samePoint(hero, at) ? [] : [{ type: 'move', unit: hero.id, waypoints: [at] }];
}

function dangerAt(battle: Battle, at: Point): number {
  return sumOf(battle.enemies, (enemy) =>
    markedCells(battle, enemy).some((cell) => samePoint(cell, at)) ? ENEMIES[enemy.kind].damage : 0,
  );
}
