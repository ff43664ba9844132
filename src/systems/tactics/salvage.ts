import { removeItem } from '../core/lists';
import { samePoint, type Point } from '../core/point';
import { takeId, type Battle, type Salvage } from './battle';
import { doorsteps } from './building/footprint';
import { addGoods, isForBoat, SALVAGE, type SalvageKind } from './content/resources';
import type { Combat } from './effects/combat';
import { battleStats, heroStats } from './effects/stats';
import type { Events } from './events';
import { withMore } from './loadout';
import { cellOf, keepOf } from './lookup';
import { liftLimit, poundsOn } from './movement/load';
import { addWorker } from './spawn';
import { atArmsLength } from './terrain/range';
import type { Hero } from './units';

export function addSalvage(battle: Battle, kind: SalvageKind, { x, y }: Point): void {
  battle.salvage.push({ id: takeId(battle), kind, x, y });
}

export function salvageInReach(battle: Battle, hero: Hero): Salvage[] {
  return battle.salvage.filter(
    (piece) =>
      piece.buried === undefined &&
      (samePoint(piece, hero) || atArmsLength(battle.board, hero, piece)),
  );
}

/** Of a mission's salvage or a battle's. */
export function bellsIn<Piece extends Pick<Salvage, 'kind'>>(salvage: readonly Piece[]): Piece[] {
  return salvage.filter(({ kind }) => isForBoat(kind));
}

export function bearsBell(hero: Hero): boolean {
  return hero.carrying.some(isForBoat);
}

export function liftsOnlyAtNight({ kind }: Salvage): boolean {
  return isForBoat(kind);
}

export function canBear(battle: Battle, hero: Hero, salvage: Salvage): boolean {
  if (isForBoat(salvage.kind) && bearsBell(hero)) return false;
  return (
    poundsOn(battle, hero) + SALVAGE[salvage.kind].pounds <=
    liftLimit(heroStats(battle, hero).strength)
  );
}

export function liftSalvage(combat: Combat, hero: Hero, salvage: Salvage): void {
  const { kind } = salvage;
  removeItem(combat.battle.salvage, salvage);
  hero.carrying.push(kind);
  combat.events.push({ type: 'lifted', kind, at: cellOf(salvage) });
  combat.fire('pickedUp', { subject: hero, kind });
}

export function dropSalvage(battle: Battle, hero: Hero, events: Events): void {
  for (const kind of hero.carrying.splice(0)) {
    addSalvage(battle, kind, hero);
    events.push({ type: 'dropped', kind, at: cellOf(hero) });
  }
}

/** A worker who is brought home lives in the keep, and so needs no house. */
function takeIn(battle: Battle, at: Point, events: Events): void {
  const worker = addWorker(battle, at);
  battle.foundingWorkers++;
  if (battle.phase === 'night') worker.activity = 'sheltered';
  events.push({ type: 'workerJoined', at: cellOf(worker) });
}

function isWhereItGoes(battle: Battle, kind: SalvageKind, at: Point): boolean {
  const { board, boat } = battle;
  if (isForBoat(kind)) return boat !== null && atArmsLength(board, at, boat);
  const keep = keepOf(battle);
  return keep !== undefined && doorsteps(board, keep).some((cell) => samePoint(cell, at));
}

/** The boat takes a bell, and the keep all else, once the hero has stopped beside it. */
export function deliverSalvage(battle: Battle, hero: Hero, events: Events): void {
  if (hero.carrying.length === 0 || hero.step || hero.path.length > 0) return;
  for (const kind of hero.carrying.filter((carried) => isWhereItGoes(battle, carried, hero))) {
    removeItem(hero.carrying, kind);
    if (isForBoat(kind)) events.push({ type: 'shipped', kind, at: cellOf(battle.boat ?? hero) });
    const { throwable, workers = 0 } = SALVAGE[kind];
    if (throwable) hero.throwables = withMore(hero.throwables, throwable, 1);
    for (let count = 0; count < workers; count++) takeIn(battle, hero, events);
    stockUp(battle, kind, hero, events);
  }
}

function stockUp(battle: Battle, kind: SalvageKind, at: Point, events: Events): void {
  const { goods, gems } = SALVAGE[kind];
  addGoods(battle.stock, goods);
  battle.gems += gems;
  battle.tally.salvaged++;
  events.push({ type: 'stocked', at: cellOf(at), goods, gems });
}

/** Takes every piece that lasts only until dawn off the board and out of the heroes' arms. */
function takeFleeting(battle: Battle): { kind: SalvageKind; at: Point }[] {
  const isFleeting = (kind: SalvageKind): boolean => SALVAGE[kind].fleeting;
  const lying = battle.salvage.filter(({ kind }) => isFleeting(kind));
  for (const piece of lying) removeItem(battle.salvage, piece);
  const carried = battle.heroes.flatMap((hero) => {
    const kinds = hero.carrying.filter(isFleeting);
    hero.carrying = hero.carrying.filter((kind) => !isFleeting(kind));
    return kinds.map((kind) => ({ kind, at: cellOf(hero) }));
  });
  return [...lying.map((piece) => ({ kind: piece.kind, at: cellOf(piece) })), ...carried];
}

/** Whether there is a chest that only a hero's legs can win, and so needs every round until dawn. */
export function hasSalvageToRace(battle: Battle): boolean {
  const kinds = [
    ...battle.salvage.map(({ kind }) => kind),
    ...battle.heroes.flatMap((hero) => hero.carrying),
  ];
  return !battleStats(battle).winsSpoils && kinds.some((kind) => SALVAGE[kind].fleeting);
}

export function collectSpoils(battle: Battle, events: Events): void {
  for (const { kind, at } of takeFleeting(battle)) stockUp(battle, kind, at, events);
}

export function fadeFleetingSalvage(battle: Battle, events: Events): void {
  for (const piece of takeFleeting(battle)) events.push({ type: 'salvageFaded', ...piece });
}
