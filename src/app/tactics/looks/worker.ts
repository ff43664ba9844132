import type { ClipName } from '../../../platform/art/generated';
import type { Resource } from '../../../systems/tactics/content/resources';
import type { Activity } from '../../../systems/tactics/units';
import { clipsOf, PERSON_HEIGHT, type Look } from './look';

interface WorkerLook extends Look {
  readonly clips: Readonly<Record<'idle' | 'walk' | 'carry', ClipName>>;
  /** For the activities that are done with a tool in hand. */
  readonly tools: Readonly<Partial<Record<Activity, ClipName>>>;
  readonly loads: Readonly<Record<Resource, ClipName>>;
}

export const WORKER_LOOK: WorkerLook = {
  icon: 'worker',
  atlases: ['worker', 'props'],
  height: PERSON_HEIGHT,
  clips: clipsOf('worker', ['idle', 'walk', 'carry']),
  tools: {
    chopping: 'worker/chop',
    quarrying: 'worker/build',
    building: 'worker/build',
    repairing: 'worker/build',
  },
  loads: { wood: 'props/logs', stone: 'props/stones' },
};
