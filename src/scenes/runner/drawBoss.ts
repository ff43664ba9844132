import { lerp, progress } from '../../systems/core/numbers';
import { isBossDown } from '../../systems/runner/chase';
import { SHAPES } from '../../systems/runner/content/shapes';
import type { Spot } from '../../systems/runner/elements/elements';
import { BOSS_LEAD_BEATS } from '../../systems/runner/elements/motions';
import { beatAt } from '../../systems/runner/track/segment';
import { WHITE } from '../drawing/colour';
import { wave } from '../drawing/wave';
import type { RunDrawContext } from './RunDrawContext';

/** Beats over which the boss drops back into view, and over which it gets away. */
const ARRIVAL_BEATS = 4.5;
const ESCAPE_BEATS = 5;
/** How much further ahead it is when out of sight, in beats. */
const AWAY_BEATS = 8;
/** Beats after a strike: when the bomb hits, when the boss has recovered, and when a beaten one is gone. */
const AFTER_STRIKE = { hit: 0.6, recovered: 1.7, gone: 3.2 };

/** It is drawn from the run's state alone, by distance, like every hazard. */
export function drawBoss(picture: RunDrawContext, hero: Spot): void {
  const segment = picture.track.current;
  const { chase, beatLength } = segment;
  if (!chase) return;
  const { distance, now } = picture;
  const beat = beatAt(segment, distance);
  const beatsLeft = SHAPES[segment.shape].beats - beat;
  const presence = Math.min(progress(beat, 0, ARRIVAL_BEATS), progress(beatsLeft, 0, ESCAPE_BEATS));
  const ahead = (BOSS_LEAD_BEATS + AWAY_BEATS * (1 - presence) ** 2) * beatLength;
  const sinceStrike = (distance - (chase.hits.at(-1) ?? -Infinity)) / beatLength;
  const isHurt = sinceStrike > AFTER_STRIKE.hit && sinceStrike < AFTER_STRIKE.recovered;
  const fallen = isBossDown(chase) ? progress(sinceStrike, AFTER_STRIKE.hit, AFTER_STRIKE.gone) : 0;

  const x = 0.5 * wave(beat * 0.9) + fallen * 11;
  const place = distance + ahead * (1 - 0.45 * fallen);
  const at = picture.onRoad(place, x, fallen * (12 - 15 * fallen));
  const alpha = progress(presence, 0, 0.25) * progress(fallen, 1, 0.8);
  const clip = picture.clipIfLoaded(`run/${chase.boss}/${isHurt || fallen > 0 ? 'hurt' : 'run'}`);
  // Until its art has come, a large shambler stands in.
  picture.stand((clip ?? picture.clip('run/shambler')).looped(now * 2), at, 'actor', {
    alpha,
    scale: clip ? 1.1 : 1.6,
    tint: WHITE,
    rotation: fallen * 7,
    add: isHurt && sinceStrike < 1 ? 0x909090 : 0,
  });
  if (fallen === 0) picture.shadow(at, 3.2, 0.35 * alpha);

  const flown = sinceStrike / AFTER_STRIKE.hit;
  if (flown < 1) {
    const share = Math.max(0, flown);
    const bomb = picture.onRoad(distance + lerp(2, ahead, share), lerp(hero.x, x, share), 1);
    const frame = picture.clipIfLoaded('run/bomb')?.still();
    if (frame) picture.stand(frame, bomb, 'actor', { scale: 0.7, rotation: share * 9, layer: 1 });
  } else if (isHurt) {
    const spread = progress(sinceStrike, AFTER_STRIKE.hit, AFTER_STRIKE.recovered);
    const chest = picture.onRoad(distance + ahead, 0, 1.5);
    const style = { tint: 0xffc040, alpha: 1 - spread, rotation: spread, layer: 1 };
    picture.effect(picture.clip('fx/burst').still(), chest, lerp(3, 6, spread), style);
  }
}
