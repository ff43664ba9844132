import type { CounterPlaces } from '../../app/runner/RunnerHudState';
import { lerp, progress } from '../../systems/core/numbers';
import type { Spot } from '../../systems/runner/elements/elements';
import type { Run } from '../../systems/runner/run';
import { gemClip } from './drawPickups';
import { RUN_LAYER } from './RunDrawContext';
import type { RunDrawContext } from './RunDrawContext';

type Kind = keyof CounterPlaces;

interface Flight {
  readonly kind: Kind;
  /** Its distance is measured from the hero. */
  readonly from: Spot;
  readonly born: number;
  /** Seconds that a magnet takes to bring it to the hero first. */
  readonly pull: number;
}

const PULL_SECONDS = 0.18;
/** Its seconds in the air, its size as it sets off, its pixels a metre on landing, and its turns. */
const MANNERS: Readonly<
  Record<Kind, { seconds: number; size: number; lands: number; turns: number }>
> = {
  gem: { seconds: 0.38, size: 0.55, lands: 24, turns: 0 },
  wood: { seconds: 0.55, size: 0.75, lands: 22, turns: 0 },
  stone: { seconds: 0.55, size: 0.75, lands: 22, turns: 0 },
  survivor: { seconds: 0.8, size: 1, lands: 16, turns: -1 },
};

/** What has been picked up, on its way to its counter. */
export class PickupFlights {
  private flights: Flight[] = [];

  add(kind: Kind, from: Spot, isPulled: boolean, now: number): void {
    this.flights.push({ kind, from, born: now, pull: isPulled ? PULL_SECONDS : 0 });
  }

  draw(picture: RunDrawContext, run: Run, hero: Spot, counters: CounterPlaces): void {
    const { now } = picture;
    if (this.flights.length === 0) return;
    this.flights = this.flights.filter(
      ({ kind, born, pull }) => now < born + pull + MANNERS[kind].seconds,
    );
    for (const { kind, from, born, pull } of this.flights) {
      const { seconds, size, lands, turns } = MANNERS[kind];
      const counter = counters[kind] ?? { x: 0, y: 0 };
      const drawn = pull > 0 ? progress(now - born, 0, pull) : 0;
      const at = picture.onRoad(
        picture.distance + from.distance * (1 - drawn),
        lerp(from.x, hero.x, drawn),
        lerp(from.height, hero.height + 1, drawn),
      );
      const flown = progress(now - born, pull, pull + seconds);
      // Out to the side first, so that it does not cross the road ahead.
      const x = lerp(at.x, counter.x, flown * (2 - flown));
      const y = lerp(at.y, counter.y, flown * flown);
      const isGem = kind === 'gem';
      const frame = isGem
        ? gemClip(picture, run).still()
        : picture.clip(`run/cargo/${kind}`).looped(now * 4);
      const place = { x, y, scale: lerp(at.scale * size, lands, flown), depth: 0 };
      picture.stand(frame, place, isGem ? 'actor' : 'hero', {
        layer: RUN_LAYER.screen,
        add: 0x181818,
        rotation: turns * flown * 2 * Math.PI,
      });
    }
  }
}
