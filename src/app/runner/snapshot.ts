import type { Kit } from '../../systems/runner/content/kit';
import type { Lane } from '../../systems/runner/lanes';
import { isRunOver, type Run } from '../../systems/runner/run';
import { partingOf } from '../../systems/runner/track/fork';
import { segmentsOf, type SegmentRole } from '../../systems/runner/track/trackGenerator';
import type { Attempt } from './Attempt';

export interface RunnerSnapshot {
  status: 'running' | 'paused' | 'over';
  distance: number;
  /** The saved best distance. */
  best: number;
  lane: Lane;
  segments: { id: number; role: SegmentRole }[];
  seed: string;
  points: number;
  gems: number;
  height: number;
  isSliding: boolean;
  isStriking: boolean;
  ghostLane: Lane | null;
  runner: Kit['runner'];
  /** At a fork, once the hero has passed the parting. */
  way: 'safe' | 'bold' | null;
}

function wayTaken({ track: { current }, distance }: Run): RunnerSnapshot['way'] {
  if (!current.way || distance < partingOf(current)) return null;
  return current.way.isBold ? 'bold' : 'safe';
}

export function runnerSnapshot(
  { run, ghosts: [ghost] }: Attempt,
  isFrozen: boolean,
  best: number,
): RunnerSnapshot {
  const { body, score } = run;
  const halted = isFrozen ? 'paused' : 'running';
  return {
    status: isRunOver(run) ? 'over' : halted,
    distance: run.distance,
    best,
    lane: body.lane,
    segments: segmentsOf(run.track).map(({ segment, role }) => ({ id: segment.id, role })),
    seed: run.seed,
    points: Math.floor(score.points),
    gems: score.gems,
    height: body.height,
    isSliding: body.slide > 0,
    isStriking: body.strike > 0,
    ghostLane: ghost?.run.body.lane ?? null,
    runner: run.kit.runner,
    way: wayTaken(run),
  };
}
