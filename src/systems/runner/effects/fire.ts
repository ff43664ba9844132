import { ticksIn } from '../../core/time';
import { TriggerChain } from '../../effects/triggers';
import { RUN_EFFECTS } from '../content/effects';
import type { RunEvent } from '../events';
import type { Run } from '../run';
import { strideAt } from '../strideAt';
import { advanceTrack } from '../track/trackGenerator';
import type { RunMoments, RunRules } from './effect';
import { endEffect, grantEffect } from './timedEffects';

/** The effect may change the speed, so its length is found by running a copy of the track. */
function giveHeadStart(run: Run, effect: string, segments: number, events: RunEvent[]): void {
  const scout = structuredClone(run);
  grantEffect(scout, effect, Infinity);
  let ticks = 0;
  for (; scout.track.current.id < run.track.current.id + segments; ticks++) {
    scout.distance += strideAt(scout, scout.distance);
    advanceTrack(scout.track, scout.distance, []);
  }
  grantEffect(run, effect, ticks);
  events.push({ type: 'headStart' });
}

/** Runs every trigger that the run's effects have for a moment, oldest effect first. */
export function fire<Name extends keyof RunMoments>(
  run: Run,
  name: Name,
  moment: RunMoments[Name],
  events: RunEvent[],
): void {
  const rules: RunRules = {
    end: (effect) => endEffect(run, effect, events),
    grant: (effect, seconds) => grantEffect(run, effect, ticksIn(seconds)),
    giveHeadStart: (effect, segments) => giveHeadStart(run, effect, segments, events),
  };
  new TriggerChain(RUN_EFFECTS, rules).fire(name, moment, run, run.effects, (effect) =>
    events.push({ type: 'triggered', effect }),
  );
}
