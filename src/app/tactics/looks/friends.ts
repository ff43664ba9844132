import type { ClipName } from '../../../platform/art/generated';
import type { HeroKind } from '../../../systems/catalog/heroes';
import type { ActionKind } from '../../../systems/tactics/content/actions';
import type { OwnAction } from '../../../systems/tactics/content/heroes';
import type { Resource } from '../../../systems/tactics/content/resources';
import type { Throwable } from '../../../systems/tactics/content/throwables';
import type { Activity, PoseName } from '../../../systems/tactics/units';
import { clipsOf, namedAfter, PERSON_HEIGHT, type Look } from './look';

const HERO_PARTS = ['idle', 'walk', 'idle-drawn', 'walk-drawn', 'carry', 'hurt', 'fall'] as const;

export interface HeroLook extends Look {
  readonly clips: Readonly<Record<(typeof HERO_PARTS)[number], ClipName>>;
  readonly poses: Readonly<Partial<Record<PoseName, ClipName>>>;
}

/** What a hero can be seen doing: its own actions, and those that belong to no hero in particular. */
type PoseOf<Kind extends HeroKind> =
  OwnAction<Kind> | Exclude<ActionKind, OwnAction<HeroKind>> | 'draw' | 'sheathe';

type SharedPose = 'draw' | 'sheathe' | 'repair' | Throwable;

function sharedPoses<Kind extends HeroKind>(
  kind: Kind,
): Record<SharedPose, `${Kind}/${'draw' | 'sheathe' | 'throw'}`> {
  const { draw, sheathe, throw: toss } = clipsOf(kind, ['draw', 'sheathe', 'throw']);
  // A repair borrows the reach of putting a weapon away.
  return { draw, sheathe, repair: sheathe, firepot: toss, frostFlask: toss, tonic: toss };
}

export const HERO_LOOKS: {
  readonly [Kind in HeroKind]: HeroLook & { readonly poses: Record<PoseOf<Kind>, ClipName> };
} = {
  knight: {
    ...namedAfter('knight', HERO_PARTS),
    height: PERSON_HEIGHT,
    poses: {
      ...sharedPoses('knight'),
      sword: 'knight/attack',
      bash: 'knight/bash',
      sweep: 'knight/sweep',
    },
  },
  ranger: {
    ...namedAfter('ranger', HERO_PARTS),
    height: PERSON_HEIGHT,
    poses: {
      ...sharedPoses('ranger'),
      bow: 'ranger/attack',
      pin: 'ranger/pin',
      volley: 'ranger/volley',
    },
  },
  warden: {
    ...namedAfter('warden', HERO_PARTS),
    height: PERSON_HEIGHT,
    poses: {
      ...sharedPoses('warden'),
      hammer: 'warden/attack',
      mend: 'warden/mend',
      quake: 'warden/quake',
    },
  },
};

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
