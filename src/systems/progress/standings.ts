import { HERO_KINDS } from '../catalog/heroes';
import { sumOf } from '../core/lists';
import { MISSION_IDS } from '../maps/missions';
import { starsOn } from './campaign';
import type { Save } from './save';
import { ownsRunner } from './shop';

/** What a save shows by itself. Unlike deeds, these count from before their goal was set. */
export const STANDINGS = {
  stars: ({ tactics }) => sumOf(MISSION_IDS, (map) => starsOn(tactics, map)),
  missionsWon: ({ tactics }) => MISSION_IDS.filter((map) => starsOn(tactics, map) > 0).length,
  skirmishNights: ({ skirmish }) => Math.max(...Object.values(skirmish.bestNights)),
  met: ({ journal }) => journal.met.length,
  upgradesBought: ({ purchases: { road, fort } }) =>
    sumOf([...Object.values(road), ...Object.values(fort)], (level) => level),
  runners: (save) => HERO_KINDS.filter((runner) => ownsRunner(save, runner)).length,
} as const satisfies Record<string, (save: Save) => number>;

export type Standing = keyof typeof STANDINGS;

export function isStanding(name: string): name is Standing {
  return name in STANDINGS;
}

/** In metres. Goals count the road to a fort too, which the record for endless runs does not. */
export function farthestRun({ runner, journal: { deeds } }: Save): number {
  return Math.floor(Math.max(runner.bestDistance, deeds.farthest ?? 0, deeds.farthestClean ?? 0));
}
