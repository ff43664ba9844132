import type { AtlasName, ClipName } from '../../platform/art/generated';
import type { HeroKind } from '../../systems/catalog/heroes';
import { progress } from '../../systems/core/numbers';
import { TICKS_PER_SECOND } from '../../systems/core/time';
import { RUN_IN } from '../../systems/runner/arrival';
import { SHAPES } from '../../systems/runner/content/shapes';
import { JUMP_RISE, MISS_TICKS, STRIKE_TICKS } from '../../systems/runner/hero/body';
import { HORDE_CLOSE_TICKS } from '../../systems/runner/mishaps';
import { hasPowerUp } from '../../systems/runner/powerUps';
import type { Run } from '../../systems/runner/run';
import { beatAt } from '../../systems/runner/track/segment';
import type { Clip, Frame } from '../drawing/Clip';
import type { RunDrawContext } from './RunDrawContext';

type KnightMove<Name> = Name extends `run/knight/${infer Move}` ? Move : never;
type HeroMove = KnightMove<ClipName>;

export const RUNNER_ATLASES: Readonly<Record<HeroKind, AtlasName>> = {
  knight: 'runCast',
  ranger: 'runRanger',
  warden: 'runWarden',
};

const FAMILIES = { knight: 'run/knight', ranger: 'run/ranger', warden: 'run/warden' } as const;
const STUMBLE_TICKS = 32;
const FOLLOW_THROUGH_TICKS = 6;

/** The knight stands in for a runner whose art has not arrived, as a ghost's may not have. */
export function heroClip(picture: RunDrawContext, { kit }: Run, move: HeroMove): Clip {
  const { art } = picture.painter;
  const runner = art.has(RUNNER_ATLASES[kit.runner]) ? kit.runner : 'knight';
  return art.clipOf(FAMILIES[runner], move);
}

/** Strides lengthen with speed, so the legs quicken less than the ground does. */
function strides({ distance, tick }: Run): number {
  return distance / 9 + (tick / TICKS_PER_SECOND) * 1.3;
}

export function isOnIce({ track: { current }, distance }: Run): boolean {
  const { surface, beats } = SHAPES[current.shape];
  const beat = beatAt(current, distance);
  return surface === 'ice' && beat > 1 && beat < beats - 1;
}

/** The picture of a hero who is still running. It depends on the run's state alone. */
export function heroFrame(picture: RunDrawContext, run: Run): Frame {
  const { body } = run;
  const clip = (move: HeroMove): Clip => heroClip(picture, run, move);
  const loop = (move: HeroMove, tempo: number): Frame => clip(move).looped(picture.now * tempo);
  const isFollowingThrough = body.strikeBlock > MISS_TICKS - FOLLOW_THROUGH_TICKS;

  if (run.tick > (run.arrivedAt ?? Infinity) + RUN_IN.ticks) return loop('cheer', 2);
  if (hasPowerUp(run, 'wings')) return loop('soar', 4);
  if (body.slide > 0) return loop('skid', 5);
  if (body.strike > 0 || isFollowingThrough) {
    return clip('strike').played(1 - body.strike / STRIKE_TICKS);
  }
  if (run.hordeClose > HORDE_CLOSE_TICKS - STUMBLE_TICKS) return loop('flail', 5);
  if (!body.grounded) {
    // Only a real jump rises; running off a ledge starts at the last frames of the leap.
    const isDropping = body.rise <= 0 && body.height < 1.1;
    return clip('leap').played(isDropping ? 1 : progress(body.rise, JUMP_RISE, -JUMP_RISE * 0.8));
  }
  if (isOnIce(run)) return loop('surf', 4);
  return clip('sprint').looped(strides(run));
}
