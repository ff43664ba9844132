import { CARGO_LOOKS, GEM_FLIGHT, type CounterFlight } from '../../app/runner/looks/pickups';
import type { CounterPlaces } from '../../app/runner/RunnerHudState';
import { lerp, progress } from '../../systems/core/numbers';
import { isCargo } from '../../systems/runner/content/cargo';
import type { Spot } from '../../systems/runner/elements/elements';
import type { Run } from '../../systems/runner/run';
import { gemClip } from './drawPickups';
import { RUN_LAYER, type RunDrawContext } from './RunDrawContext';

type Kind = keyof CounterPlaces;

interface Flight {
  readonly kind: Kind;
  readonly manner: CounterFlight;
  /** Its distance is measured from the hero. */
  readonly from: Spot;
  readonly born: number;
  /** Seconds that a magnet takes to bring it to the hero first. */
  readonly pull: number;
}

const PULL_SECONDS = 0.18;

/** What has been picked up, on its way to its counter. */
export class PickupFlights {
  private flights: Flight[] = [];

  add(kind: Kind, from: Spot, isPulled: boolean, now: number): void {
    const manner = isCargo(kind) ? CARGO_LOOKS[kind].flight : GEM_FLIGHT;
    this.flights.push({ kind, manner, from, born: now, pull: isPulled ? PULL_SECONDS : 0 });
  }

  draw(picture: RunDrawContext, run: Run, hero: Spot, counters: CounterPlaces): void {
    const { now } = picture;
    if (this.flights.length === 0) return;
    this.flights = this.flights.filter(
      ({ manner, born, pull }) => now < born + pull + manner.seconds,
    );
    for (const { kind, manner, from, born, pull } of this.flights) {
      const { seconds, size, lands, turns } = manner;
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
      const frame = isCargo(kind)
        ? picture.clip(CARGO_LOOKS[kind].clip).looped(now * 4)
        : gemClip(picture, run).still();
      const place = { x, y, scale: lerp(at.scale * size, lands, flown), depth: 0 };
      picture.stand(frame, place, isCargo(kind) ? 'hero' : 'actor', {
        layer: RUN_LAYER.screen,
        add: 0x181818,
        rotation: turns * flown * 2 * Math.PI,
      });
    }
  }
}
