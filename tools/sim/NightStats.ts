import { sumOf } from '../../src/systems/core/lists';
import { samePoint } from '../../src/systems/core/point';
import { TICKS_PER_SECOND } from '../../src/systems/core/time';
import { copyBattle, type Battle } from '../../src/systems/tactics/battle';
import { aimRefusal } from '../../src/systems/tactics/combat/heroActions';
import { isBoardKill } from '../../src/systems/tactics/combat/isBoardKill';
import { markedCells } from '../../src/systems/tactics/combat/marks';
import type { Command } from '../../src/systems/tactics/commands/command';
import { forecast, refusalOf } from '../../src/systems/tactics/commands/execute';
import { SALVAGE } from '../../src/systems/tactics/content/resources';
import { attackStats, enemyStats, heroStats } from '../../src/systems/tactics/effects/stats';
import type { Events } from '../../src/systems/tactics/events';
import { byId, cellOf, hordeOf, standingHeroes } from '../../src/systems/tactics/lookup';
import { reachableCells } from '../../src/systems/tactics/movement/paths';
import { leastCost } from '../../src/systems/tactics/movement/stepCost';
import { isPlayersTurn } from '../../src/systems/tactics/phases/night';
import { canBear, liftsOnlyAtNight } from '../../src/systems/tactics/salvage';
import { atArmsLength } from '../../src/systems/tactics/terrain/range';
import { playOut } from '../../src/systems/tactics/tick';
import type { Hero } from '../../src/systems/tactics/units';

/** What a player's orders cost in taps, as the touch controls take them. */
const TAPS = { move: 2, blow: 2, ability: 3, build: 3, upgrade: 3, order: 2, boon: 2, button: 1 };
/** For the estimate of a mission's length: a look over the board each turn, and each tap at night. */
const SECONDS = { turn: 5, tap: 1.5 };

/** Damage to heroes and buildings, by all but a trap's own wear. */
function harmSuffered(battle: Battle, events: Events): number {
  const ours = new Set([...battle.heroes, ...battle.buildings].map(({ id }) => id));
  return sumOf(events, (event) =>
    event.type === 'harmed' && ours.has(event.target) ? event.harm.amount : 0,
  );
}

/** A hero as it would be with its weapon out, if it may still draw. */
function readied(battle: Battle, hero: Hero): { first: Command[]; ready: Hero } {
  const draw: Command = { type: 'stance', hero: hero.id, drawn: true };
  return refusalOf(battle, draw)
    ? { first: [], ready: hero }
    : { first: [draw], ready: { ...hero, drawn: true } };
}

/** The plain attack on the nearest enemy that can be hit, after the shortest move that allows it. */
function hitNearest(battle: Battle, hero: Hero): Command[] {
  const { first, ready } = readied(battle, hero);
  const action = heroStats(battle, hero).attack;
  const stands = [cellOf(hero), ...reachableCells(battle, ready)];
  const byNearness = battle.enemies.toSorted((a, b) => leastCost(a, hero) - leastCost(b, hero));
  for (const enemy of ready.drawn ? byNearness : []) {
    const from = stands.find((cell) => !aimRefusal(battle, cell, attackStats(battle, hero), enemy));
    if (!from) continue;
    const move: Command[] = samePoint(from, hero)
      ? []
      : [{ type: 'move', unit: hero.id, waypoints: [from] }];
    return [...first, ...move, { type: 'act', hero: hero.id, action, at: cellOf(enemy) }];
  }
  return [];
}

/** What the round would cost if each hero just hit its nearest enemy. */
function harmWithoutThought(battle: Battle): number {
  let state = battle;
  let harm = 0;
  const play = (commands: Command[]): void => {
    const { after, events } = forecast(state, commands);
    harm += harmSuffered(battle, events);
    state = after;
  };
  for (const { id } of battle.heroes) {
    const hero = byId(standingHeroes(state), id);
    if (hero && isPlayersTurn(state)) play(hitNearest(state, hero));
  }
  if (isPlayersTurn(state)) play([{ type: 'endTurn' }]);
  return harm;
}

/** It could hit something, is under a mark, or has something in its arms or in reach to lift. */
function hasSomethingToDo(battle: Battle, hero: Hero): boolean {
  const stands = [hero, ...reachableCells(battle, hero)];
  return (
    hitNearest(battle, hero).length > 0 ||
    hero.carrying.length > 0 ||
    battle.enemies.some((enemy) =>
      markedCells(battle, enemy).some((cell) => samePoint(cell, hero)),
    ) ||
    battle.salvage.some(
      (piece) =>
        (SALVAGE[piece.kind].fleeting || liftsOnlyAtNight(piece)) &&
        canBear(battle, hero, piece) &&
        stands.some((cell) => atArmsLength(battle.board, cell, piece)),
    )
  );
}

/** How a game would be to play: how much there is to decide, to tap and to watch. */
export class NightStats {
  turns = 0;
  /** Turns whose orders left less harm than each hero hitting its nearest enemy would. */
  decisions = 0;
  heroTurns = 0;
  /** Those that began with nothing to do, and in which the hero did no more than walk. */
  idleHeroTurns = 0;
  /** Leaving out bosses, what they raise, and nests. */
  mostAshore = 0;
  kills = 0;
  boardKills = 0;
  taps = 0;
  /** From each End turn until the horde has moved and marked again, in ticks. */
  readonly roundTicks: number[] = [];

  private nightTaps = 0;
  private readonly raised = new Set<number>();
  private turn?: { before: Battle; harm: number; idle: Set<number>; lastHero?: number };

  /** Call it before a bot's orders are carried out. */
  noteOrders(battle: Battle, commands: readonly Command[]): void {
    if (!isPlayersTurn(battle)) {
      this.taps += tapsByDay(commands);
      // Dusk asks about a wager, whatever the answer.
      if (battle.wager && battle.daylightTicks === 1 && commands.length === 0)
        this.taps += TAPS.button;
      return;
    }
    const turn = (this.turn ??= this.beginTurn(battle));
    const [first] = commands;
    if (!first) return;
    const hero = 'hero' in first ? first.hero : 'unit' in first ? first.unit : undefined;
    const picksHero = hero !== undefined && hero !== turn.lastHero && hero !== this.offered(battle);
    const taps = tapsAtNight(battle, commands) + (picksHero ? TAPS.button : 0);
    this.taps += taps;
    this.nightTaps += taps;
    turn.lastHero = hero;
    if (hero !== undefined && commands.some(({ type }) => type === 'act' || type === 'lift'))
      turn.idle.delete(hero);

    const { after, events } = forecast(battle, commands);
    turn.harm += harmSuffered(battle, events);
    if (first.type === 'endTurn')
      this.roundTicks.push(ticksToNextMarks(after) + after.ticks - battle.ticks);
    if (!isPlayersTurn(after)) {
      if (turn.harm < harmWithoutThought(turn.before)) this.decisions++;
      this.idleHeroTurns += turn.idle.size;
      this.turn = undefined;
    }
  }

  /** Call it after each tick, with that tick's events. */
  noteTick(battle: Battle, events: Events): void {
    for (const event of events) {
      if (event.type === 'raised') this.raised.add(event.enemy.id);
      if (event.type === 'slain') this.kills++;
      if (isBoardKill(event)) this.boardKills++;
    }
    if (!events.some(({ type }) => type === 'landed')) return;
    const counted = hordeOf(battle).filter(
      (enemy) => !enemyStats(battle, enemy).boss && !this.raised.has(enemy.id),
    );
    this.mostAshore = Math.max(this.mostAshore, counted.length);
  }

  /** Every tick at normal speed, and the player's own time at night. By day, tapping takes no extra time. */
  minutes({ ticks }: Battle): number {
    return (
      (ticks / TICKS_PER_SECOND + this.turns * SECONDS.turn + this.nightTaps * SECONDS.tap) / 60
    );
  }

  private beginTurn(battle: Battle): NonNullable<NightStats['turn']> {
    const heroes = standingHeroes(battle);
    this.turns++;
    this.heroTurns += heroes.length;
    const idle = heroes.filter((hero) => !hasSomethingToDo(battle, hero));
    return { before: copyBattle(battle), harm: 0, idle: new Set(idle.map(({ id }) => id)) };
  }

  /** The hero that the selection passes to by itself. */
  private offered(battle: Battle): number | undefined {
    return standingHeroes(battle).find(
      (hero) => !hero.spent.action && hitNearest(battle, hero).length > 0,
    )?.id;
  }
}

function ticksToNextMarks(ended: Battle): number {
  const after = copyBattle(ended);
  playOut(after, [], ['marks', 'nightEnd']);
  return after.ticks - ended.ticks;
}

/** A barrier is one drag of wall, and then its gate. */
function tapsByDay(commands: readonly Command[]): number {
  const kinds = new Set(
    commands.flatMap((command) => (command.type === 'build' ? command.kind : [])),
  );
  const others = sumOf(commands, ({ type }) => {
    if (type === 'build') return 0;
    if (type === 'takeBoon') return TAPS.boon;
    if (type === 'upgrade') return TAPS.upgrade;
    return type === 'move' || type === 'work' ? TAPS.order : TAPS.button;
  });
  return kinds.size * TAPS.build + others;
}

/** A blow is previewed with the move and the drawing that it needs, so those cost nothing more. */
function tapsAtNight(battle: Battle, commands: readonly Command[]): number {
  const act = commands.find((command) => command.type === 'act');
  const hero = act && byId(battle.heroes, act.hero);
  if (hero) return act.action === heroStats(battle, hero).attack ? TAPS.blow : TAPS.ability;
  return sumOf(commands, ({ type }) => (type === 'move' ? TAPS.move : TAPS.button));
}
