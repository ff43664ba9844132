import type { Deed } from './deeds';
import type { Standing } from './standings';

export type Measure = Deed | Standing;

export interface Goal {
  /** It is stored in saves, so a goal with another target is another goal. */
  readonly id: string;
  readonly measure: Measure;
  readonly target: number;
  readonly gems: number;
}

function series(...goals: [measure: Measure, target: number, gems: number][]): Goal[] {
  return goals.map(([measure, target, gems]) => ({
    id: `${measure}-${target}`,
    measure,
    target,
    gems,
  }));
}

/**
 * The first goal not yet done in each series is active. With a series for each mode and one that
 * either mode advances, a player of one mode is never held up by the other.
 */
export const GOAL_SERIES = {
  road: series(
    ['farthest', 250, 50],
    ['jumps', 15, 50],
    ['gemsInARun', 150, 75],
    ['roadZombies', 8, 75],
    ['powerUps', 5, 100],
    ['boldWays', 1, 100],
    ['farthest', 900, 100],
    ['caches', 10, 100],
    ['nearMisses', 20, 100],
    ['dailyRuns', 1, 100],
    ['multiplier', 4, 150],
    ['dives', 10, 100],
    ['farthestClean', 800, 150],
    ['smashes', 8, 150],
    ['bossesDowned', 1, 200],
    ['points', 15000, 200],
    ['flights', 3, 200],
    ['farthest', 2000, 250],
    ['zombiesInARun', 15, 250],
    ['multiplier', 8, 300],
    ['boldWays', 15, 300],
    ['gemsInARun', 1000, 350],
    ['farthestClean', 2000, 400],
    ['points', 60000, 500],
    ['farthest', 5000, 750],
  ),
  fort: series(
    ['built', 3, 50],
    ['slainByHeroes', 5, 50],
    ['victories', 1, 100],
    ['salvaged', 2, 75],
    ['slainByWeapons', 15, 100],
    ['flanks', 5, 100],
    ['upgraded', 3, 100],
    ['gathered', 400, 150],
    ['shovedOff', 2, 150],
    ['slainByTraps', 5, 150],
    ['stars', 9, 200],
    ['slainByTheirOwn', 5, 200],
    ['skirmishNights', 3, 250],
    ['flawlessVictories', 1, 300],
    ['missionsWon', 6, 300],
    ['shovedOff', 10, 350],
    ['missionsWon', 9, 500],
    ['hardVictories', 1, 500],
    ['skirmishNights', 5, 500],
    ['stars', 27, 1000],
  ),
  either: series(
    ['zombies', 3, 50],
    ['upgradesBought', 1, 75],
    ['met', 12, 100],
    ['gems', 600, 100],
    ['zombies', 50, 150],
    ['upgradesBought', 5, 200],
    ['met', 20, 200],
    ['gems', 2500, 250],
    ['runners', 2, 300],
    ['zombies', 250, 350],
    ['upgradesBought', 15, 500],
    ['runners', 3, 500],
    ['zombies', 1000, 750],
  ),
} as const;

export type GoalSeries = keyof typeof GOAL_SERIES;
