import * as v from 'valibot';
import { sumOf } from '../core/lists';
import { CARGO_KINDS, FULL_LOAD, type Cargo, type CargoKind } from '../runner/content/cargo';
import type { Mission } from '../tactics/mission';
import { Count } from './count';

/** What was carried over a road's finish line, and waits for that road's mission. */
export const HaulSchema = v.object({
  mission: v.string(),
  wood: Count,
  stone: Count,
  survivor: Count,
});

export type Haul = v.InferOutput<typeof HaulSchema>;

/** The part of the save that holds them: one for each fort. */
interface Depot {
  hauls: Haul[];
}

/** What a haul adds to a fort. */
export interface HaulBonus {
  readonly wood: number;
  readonly stone: number;
  readonly workers: number;
}

const GREATEST_SHARE = 1 / 4;

function fullness(cargo: Readonly<Cargo>, kind: CargoKind): number {
  return Math.min(1, cargo[kind] / FULL_LOAD[kind]);
}

export function bonusOf({ stock, workers }: Mission, cargo: Readonly<Cargo>): HaulBonus {
  const extra = (opening: number, kind: CargoKind): number =>
    Math.round(Math.floor(opening * GREATEST_SHARE) * fullness(cargo, kind));
  return {
    wood: extra(stock.wood, 'wood'),
    stone: extra(stock.stone, 'stone'),
    workers: extra(workers.length, 'survivor'),
  };
}

/** The mission with up to a quarter more stock and workers. Newcomers start where old hands do. */
export function withHaul(mission: Mission, haul: Readonly<Cargo> | undefined): Mission {
  if (!haul) return mission;
  const { wood, stone, workers } = bonusOf(mission, haul);
  return {
    ...mission,
    stock: { wood: mission.stock.wood + wood, stone: mission.stock.stone + stone },
    workers: [...mission.workers, ...mission.workers.slice(0, workers)],
  };
}

export function haulFor({ hauls }: Readonly<Depot>, mission: string): Haul | undefined {
  return hauls.find((haul) => haul.mission === mission);
}

export function betterHaul(a: Haul, b: Haul): Haul {
  const worth = (cargo: Cargo): number => sumOf(CARGO_KINDS, (kind) => fullness(cargo, kind));
  return worth(a) >= worth(b) ? a : b;
}

/** Running a road again can only better its haul. */
export function keepHaul(depot: Depot, haul: Haul): void {
  const earlier = haulFor(depot, haul.mission);
  const others = depot.hauls.filter((other) => other !== earlier);
  depot.hauls = [...others, earlier ? betterHaul(haul, earlier) : haul];
}

/** A win uses up the haul that its battle began with, and not one that came later. */
export function spendHaul(depot: Depot, used: Haul): void {
  depot.hauls = depot.hauls.filter(
    (haul) =>
      haul.mission !== used.mission || CARGO_KINDS.some((kind) => haul[kind] !== used[kind]),
  );
}
