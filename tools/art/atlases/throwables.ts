import type { Atlas, Clip } from '../kit/definitions';
import type { Part } from '../kit/part';
import { flying } from '../kit/tacticsClips';
import type { Hero } from '../models/people/heroClips';
import { knight } from '../models/people/knight';
import { blend, type Pose } from '../models/people/pose';
import { ranger } from '../models/people/ranger';
import { unitAction } from '../models/people/unitClips';
import { warden } from '../models/people/warden';
import { firepot, frostFlask, tonic } from '../models/props/supplies';

const WOUND_UP: Pose = {
  rightRaise: 190,
  rightSpread: 40,
  rightElbow: 30,
  rightStretch: 0.7,
  leftRaise: 80,
  leftSpread: 20,
  lean: -14,
  twist: -30,
  look: 24,
  lunge: -0.06,
  leftKick: 36,
  cape: 6,
};
const LET_GO: Pose = {
  rightRaise: 125,
  rightSpread: 8,
  rightStretch: 0.8,
  leftRaise: -40,
  leftSpread: 30,
  lean: 20,
  twist: 26,
  look: -20,
  nod: -14,
  lunge: 0.12,
  rightKick: -34,
  leftKick: 20,
  cape: 44,
  shout: 1,
};

function throwing(hero: Hero['model']): Clip {
  return unitAction(2, (time) => hero(blend(WOUND_UP, LET_GO, time), 'sheathed'));
}

const thrown = (model: () => Part): Clip => flying(() => model().scaled(0.42));

/** Apart from the heroes' own atlases, so that a mission with nothing to throw does not wait for it. */
export default {
  clips: {
    'knight/throw': throwing(knight),
    'ranger/throw': throwing(ranger),
    'warden/throw': throwing(warden),
    'props/firepot': thrown(firepot),
    'props/frostFlask': thrown(frostFlask),
    'props/tonic': thrown(tonic),
  },
} satisfies Atlas;
