import { leastBy, sumOf } from '../../src/systems/core/lists';
import { COMPANY_IDS } from '../../src/systems/expedition/companies';
import {
  BUILDING_KINDS,
  isWeapon,
  type BuildingKind,
} from '../../src/systems/tactics/content/buildings';
import { BOON_IDS, BOONS, type Boon } from '../../src/systems/tactics/content/effects/boons';
import { FAMILIES, type Family } from '../../src/systems/tactics/content/effects/boons/boon';
import type { ExpeditionReport } from './expeditionBots';

/** The most boons to list, from the commonest in wins. */
const TOP_BOONS = 5;

export interface ExpeditionSummary {
  readonly runs: number;
  /** Each of these is a percentage. */
  readonly wins: number;
  readonly heldFirstIsland: number;
  readonly winsByCompany: Record<string, number>;
  /** Of wins: those that held a boon, in which a family had the most boons, and in which a weapon did the most harm. */
  readonly commonestBoons: Record<string, number>;
  readonly mainFamilies: Record<string, number>;
  readonly mainWeapons: Record<string, number>;
  /** The mean length of a win, if the runs were timed. */
  readonly minutes: number | null;
}

function percentOf<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  return Math.round((100 * items.filter(passes).length) / Math.max(1, items.length));
}

function tableOf<Key extends string>(
  keys: readonly Key[],
  value: (key: Key) => number,
): Record<string, number> {
  return Object.fromEntries(keys.map((key) => [key, value(key)]));
}

export function summarise(runs: readonly ExpeditionReport[]): ExpeditionSummary {
  const wins = runs.filter(({ won }) => won);
  const weapons = BUILDING_KINDS.filter(isWeapon);
  const shareOf = (boon: Boon): number => percentOf(wins, ({ boons }) => boons.includes(boon));
  const mainFamily = ({ boons }: ExpeditionReport): Family | undefined =>
    leastBy(FAMILIES, (family) => -boons.filter((boon) => BOONS[boon].family === family).length);
  const mainWeapon = ({ damage }: ExpeditionReport): BuildingKind | undefined =>
    leastBy(weapons, (kind) => -(damage[kind] ?? -Infinity));
  const timed = wins.flatMap(({ minutes }) => minutes ?? []);
  return {
    runs: runs.length,
    wins: percentOf(runs, ({ won }) => won),
    heldFirstIsland: percentOf(runs, ({ islands }) => islands > 0),
    winsByCompany: tableOf(
      COMPANY_IDS.filter((id) => runs.some(({ company }) => company === id)),
      (id) =>
        percentOf(
          runs.filter(({ company }) => company === id),
          ({ won }) => won,
        ),
    ),
    commonestBoons: tableOf(
      BOON_IDS.toSorted((a, b) => shareOf(b) - shareOf(a)).slice(0, TOP_BOONS),
      shareOf,
    ),
    mainFamilies: tableOf(FAMILIES, (family) =>
      percentOf(wins, (run) => mainFamily(run) === family),
    ),
    mainWeapons: tableOf(weapons, (kind) => percentOf(wins, (run) => mainWeapon(run) === kind)),
    minutes:
      timed.length > 0 ? Math.round((10 * sumOf(timed, (each) => each)) / timed.length) / 10 : null,
  };
}
