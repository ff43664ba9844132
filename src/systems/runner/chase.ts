import { ticksIn } from '../core/time';
import { grantEffect } from './effects/timedEffects';
import { BOSS_LEAD_BEATS } from './elements/motions';
import { GEM_HEIGHT } from './elements/placePattern';
import type { RunEvent } from './events';
import { LANE_WIDTH, LANES } from './lanes';
import { winMilestone, type Run } from './run';
import type { Chase } from './track/segment';

/** Bombs struck back to bring a boss down. It throws six. */
export const BOSS_HITS = 4;

/** The gems that it spills: rows across the road, from so many beats ahead of the hero. */
const SHOWER = { rows: 20, from: 3, beats: 3, seconds: 2.5 };

export const SHOWER_GEMS = SHOWER.rows * LANES.length;

export function isBossDown({ hits }: Chase): boolean {
  return hits.length >= BOSS_HITS;
}

function spillGems(run: Run): void {
  const { pickups, beatLength } = run.track.current;
  for (let row = 0; row < SHOWER.rows; row++) {
    const beats = SHOWER.from + (SHOWER.beats * row) / SHOWER.rows;
    for (const lane of LANES) {
      pickups.push({
        kind: 'gem',
        distance: run.distance + beats * beatLength,
        x: (lane + (row % 2) / 2 - 0.25) * LANE_WIDTH,
        height: GEM_HEIGHT,
        taken: false,
        spilledAt: run.distance,
      });
    }
  }
  pickups.sort((a, b) => a.distance - b.distance);
  grantEffect(run, 'spoils', ticksIn(SHOWER.seconds));
}

/** A bomb has been struck back. A boss that falls throws nothing more. */
export function hitBoss(run: Run, events: RunEvent[]): void {
  const { chase, hazards, beatLength } = run.track.current;
  if (!chase || isBossDown(chase)) return;
  chase.hits.push(run.distance);
  if (!isBossDown(chase)) return;

  for (const hazard of hazards)
    if (hazard.distance > run.distance + BOSS_LEAD_BEATS * beatLength) hazard.state = 'down';
  spillGems(run);
  winMilestone(run);
  events.push({ type: 'bossDown', boss: chase.boss });
}
