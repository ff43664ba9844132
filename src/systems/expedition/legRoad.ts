// The road of a leg: what is on it, and what running it comes to.

import { NO_FEATS } from '../catalog/crossing';
import { itemAt } from '../core/lists';
import { createStream, shuffled } from '../core/random';
import type { Kit } from '../runner/content/kit';
import type { Twist } from '../runner/content/twists';
import type { RunEvent } from '../runner/events';
import type { Run } from '../runner/run';
import type { Road } from '../runner/track/itinerary';
import { BOONS } from '../tactics/content/effects/boons';
import { destinationOf } from './destinations';
import { legOf, type Expedition, type RoadReport } from './expedition';
import { ZOMBIES_A_FOE } from './landfall';
import { statsAtRank } from './rankStats';

/** Each leg's road has the pace of this far into an endless run. */
const STARTS = [60, 360, 760];
/** Sprinters come from ahead on every road, so that there are zombies to strike. The later legs add one of these. */
const LATER_TWISTS: readonly Twist[] = ['night', 'gusts', 'barrage', 'crumbling'];

export interface LegRoad {
  readonly seed: string;
  readonly version: number;
  readonly kit: Kit;
  readonly road: Road;
}

export function legRoadOf(expedition: Expedition, hasLessons = false): LegRoad {
  const { seed, version, rank, boons, legs } = expedition;
  const { forks, runner } = legOf(expedition);
  const index = legs.length - 1;
  const twist = shuffled(createStream(seed, 'twists'), LATER_TWISTS)[index - 1];
  return {
    seed: `${seed} road ${index}`,
    version,
    kit: { runner, upgrades: {}, gifts: boons.flatMap((boon) => BOONS[boon].gift ?? []) },
    road: {
      region: destinationOf(expedition).region,
      start: itemAt(STARTS, index) + statsAtRank(rank).roadLead,
      hasLessons,
      forks: forks.map(({ safe, bold }) => ({
        safe: { kind: 'forFort', sort: safe.kind },
        bold: { kind: 'forFort', sort: bold.kind },
      })),
      twists: twist ? ['stampede', twist] : ['stampede'],
    },
  };
}

export function createRoadReport(): RoadReport {
  return { feats: { ...NO_FEATS }, struck: 0, bold: [] };
}

/** Adds an event of the run to its report. `most` is how many the first night can lose. */
export function noteRoadEvent(report: RoadReport, event: RunEvent, run: Run, most: number): void {
  const { feats } = report;
  feats.gems = run.score.gems;
  if (event.type === 'defeat') {
    feats.zombies++;
    report.struck = Math.min(most * ZOMBIES_A_FOE, report.struck + 1);
  } else if (event.type === 'stumble') report.struck = Math.max(0, report.struck - ZOMBIES_A_FOE);
  else if (event.type === 'cache') feats.caches++;
  else if (event.type === 'move' && event.move === 'jump') feats.jumps++;
  else if (event.type === 'prize') {
    report.bold.push(event.way.isBold);
    feats.boldWays += Number(event.way.isBold);
  }
}
