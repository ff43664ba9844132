import { ticksIn } from '../core/time';
import { hitBoss } from './chase';
import type { HazardRules } from './content/hazards';
import type { RunStats } from './effects/effect';
import { runStats } from './effects/stats';
import type { RunEvent } from './events';
import {
  contactWith,
  followThrough,
  hitBoxes,
  isInLine,
  isStruck,
  TOUCH_DEPTH,
  type HitBox,
} from './hero/contact';
import { laneAt, toLane } from './lanes';
import { suffer } from './mishaps';
import type { Run } from './run';
import { scoreFeat } from './score';

/** Getting clear of a hazard with less than this to spare is a near miss. */
const NEAR_MISS_TICKS = ticksIn(0.17);
/** Metres ahead within which hazards are checked: enough to notice a near miss at any speed. */
const WATCH_RANGE = 6;

function reward(
  run: Run,
  type: 'defeat' | 'smash' | 'nearMiss' | 'struckBack',
  { hazard }: HitBox,
  events: RunEvent[],
): void {
  const { featValue, smashesAreFeats, smashes } = runStats(run);
  const feat = type === 'smash' && smashesAreFeats && !smashes ? 'cleave' : type;
  hazard.state = type === 'nearMiss' ? 'passed' : 'down';
  events.push({ type, hazard, points: scoreFeat(run.score, feat, events, featValue) });
  if (type === 'struckBack') hitBoss(run, events);
}

function collide(run: Run, box: HitBox, isHeadOn: boolean, events: RunEvent[]): void {
  const { hazard, rules } = box;
  const { body } = run;
  const mishap = isHeadOn ? rules.headOn : 'stumble';
  suffer(run, mishap, { obstacle: hazard.kind, hazard }, events);

  const staysUp = rules.headOn === 'crash' && !runStats(run).smashes;
  hazard.state = staysUp || run.ending ? 'passed' : 'down';
  // Whoever glances off something solid ends up beside it, not inside.
  if (staysUp && !isHeadOn) body.lane = toLane(laneAt(box.x) + Math.sign(body.x - box.x));
}

function watchForNearMiss(run: Run, box: HitBox, events: RunEvent[]): void {
  const { hazard } = box;
  const ticksAway = (box.ahead - TOUCH_DEPTH) / (box.wasAhead - box.ahead);
  if (ticksAway < NEAR_MISS_TICKS && box.ahead > 0 && isInLine(run.body, box)) {
    hazard.state = 'threatening';
  } else if (hazard.state === 'threatening' && box.ahead <= -TOUCH_DEPTH) {
    reward(run, 'nearMiss', box, events);
  }
}

const PREY: Readonly<Record<RunStats['fells'], (rules: HazardRules) => boolean>> = {
  nothing: () => false,
  everything: ({ returns }) => !returns,
  zombies: ({ zombie }) => zombie === true,
  obstacles: ({ answer }) => answer === 'dodge',
  low: ({ answer }) => answer === 'jump',
  high: ({ answer }) => answer === 'slide',
};

function isFelledByPerk(run: Run, box: HitBox): boolean {
  const { fells, fellReach } = runStats(run);
  const isPrey = PREY[fells](box.rules);
  // A geyser that has died down is no longer there to hit.
  return isPrey && box.top > 0 && isStruck(run.body, box, fellReach);
}

/** Resolves hits, strikes and near misses as the hero moves on from the distance `from`. */
export function meetHazards(run: Run, from: number, events: RunEvent[]): void {
  const range = Math.max(WATCH_RANGE, runStats(run).fellReach);
  for (const box of hitBoxes(run.track.current, from, run.distance, range)) {
    const { state } = box.hazard;
    if (run.ending || state === 'passed' || state === 'down') continue;
    const contact = contactWith(run.body, box);
    if (contact === 'defeat') {
      followThrough(run.body, box);
      reward(run, box.rules.returns ? 'struckBack' : 'defeat', box, events);
    } else if (isFelledByPerk(run, box)) {
      run.body.strikeBlock = 0;
      reward(run, box.rules.zombie ? 'defeat' : 'smash', box, events);
    } else if (contact === 'none') {
      if (!runStats(run).smashes) watchForNearMiss(run, box, events);
    } else if (runStats(run).smashes) {
      reward(run, 'smash', box, events);
    } else {
      collide(run, box, contact === 'headOn', events);
    }
  }
}
