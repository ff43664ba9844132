import { HAZARD_LOOKS } from '../../app/runner/looks/hazards';
import { AIR_JUMP_TINT, POWER_UP_LOOKS } from '../../app/runner/looks/powerUps';
import { REGION_LOOKS } from '../../app/runner/looks/regions';
import type { CounterPlaces } from '../../app/runner/RunnerHudState';
import type { ClipName } from '../../platform/art/generated/index';
import { progress } from '../../systems/core/numbers';
import { CARGO_KINDS } from '../../systems/runner/content/cargo';
import type { Hazard, Spot as RoadSpot } from '../../systems/runner/elements/elements';
import type { RunEvent } from '../../systems/runner/events';
import { LANE_WIDTH } from '../../systems/runner/lanes';
import { isRunOver, type Run } from '../../systems/runner/run';
import { strideAt } from '../../systems/runner/strideAt';
import { Particles, type Burst, type Projected, type WorldPoint } from '../drawing/Particles';
import { PopNumbers } from '../drawing/PopNumbers';
import { cowave, wave } from '../drawing/wave';
import { SEA_LEVEL } from './ChaseCamera';
import { SPLASH_SECONDS } from './drawEnding';
import { DOORS_SHUT } from './drawFort';
import { isDashing, isOnIce } from './heroPose';
import { PickupFlights } from './PickupFlights';
import { RUN_LAYER, type RunDrawContext } from './RunDrawContext';
import * as bursts from './bursts';

const BURST_SCALE = 50;
const CONFETTI_EVERY_TICKS = 14;
const GEM_BLUE = 0x7de8ff;
const MOST_IN_A_SHOWER = 14;
const TUMBLE_SECONDS = 0.8;

interface FlungZombie {
  readonly clip: ClipName;
  readonly x: number;
  readonly ahead: number;
  readonly side: number;
  readonly born: number;
}

function sized({ x, y, scale, depth }: Projected, layer: number): Projected {
  return { x, y, scale: scale / BURST_SCALE, depth: depth + layer };
}

/** The run's particles, score pop-ups and flying pickups. None of it affects the rules. */
export class RunVfx {
  /** Particles fixed in the world, which the hero leaves behind. */
  private readonly dust = new Particles();
  /**
   * Particles that move with the hero. Fixed in the world, they would leave the screen too soon to
   * be seen.
   */
  private readonly sparks = new Particles();
  private readonly numbers = new PopNumbers();
  private readonly flights = new PickupFlights();
  private flung: FlungZombie[] = [];

  constructor(
    private readonly picture: RunDrawContext,
    private readonly run: Run,
  ) {}

  show(event: RunEvent, now: number): void {
    const { run } = this;
    const { x, height } = run.body;
    const chest = { x, y: 0.3, z: height + 1 };
    // Beside the hero, where it hides nothing in the lane ahead.
    const shoulder = { x: x + (x > 0 ? -1.4 : 1.4), y: 0, z: height + 1.5 };
    switch (event.type) {
      case 'land':
        this.kickUp(bursts.LANDING, now);
        break;
      case 'move':
        if (event.move === 'jump' && run.body.hasSprung)
          this.sparks.emit(
            { ...bursts.SHOCKWAVE, tints: [AIR_JUMP_TINT] },
            { x, y: 0, z: height },
            now,
          );
        else if (run.body.grounded || event.move === 'jump')
          this.kickUp({ ...bursts.SKID, count: 3 }, now);
        break;
      case 'gem':
      case 'cargo': {
        const from = { ...event.spot, distance: event.spot.distance - run.distance };
        this.flights.add(event.type === 'gem' ? 'gem' : event.kind, from, event.pulled, now);
        if (event.type === 'cargo') this.sparks.emit(bursts.STARS, chest, now);
        this.sparks.emit(bursts.TWINKLE, { x: from.x, y: from.distance, z: from.height }, now);
        break;
      }
      case 'cache':
        this.shower(event.gems, event.spot.height, now);
        this.numbers.add(`+${event.gems}`, GEM_BLUE, shoulder, now);
        break;
      case 'prize': {
        const { prize, isBold } = event.way;
        if ('gems' in prize) this.shower(prize.gems, chest.z, now);
        for (const kind of CARGO_KINDS) {
          const count = prize.kind === 'cargo' ? (prize.cargo[kind] ?? 0) : 0;
          this.flyToCounter(kind, count, chest.z, now);
        }
        if (isBold) this.sparks.emit(bursts.CONFETTI, chest, now);
        break;
      }
      case 'struckBack':
        this.sparks.emit(bursts.IMPACT, { ...chest, y: 2 }, now);
        this.numbers.add(`+${event.points}`, 0xffd84a, shoulder, now);
        break;
      case 'dropped':
      case 'gust':
        this.kickUp(bursts.LANDING, now);
        break;
      case 'powerUp':
        for (const burst of [bursts.FANFARE, bursts.SHOCKWAVE]) {
          this.sparks.emit({ ...burst, tints: [POWER_UP_LOOKS[event.kind].tint] }, chest, now);
        }
        break;
      case 'defeat':
      case 'smash':
        this.wreck(event.hazard, now);
        this.numbers.add(`+${event.points}`, 0xffd84a, shoulder, now);
        break;
      case 'nearMiss':
        this.sparks.emit({ ...bursts.STARS, count: 3, tints: [0xffffff] }, chest, now);
        this.numbers.add(`+${event.points}`, 0xffffff, shoulder, now);
        break;
      case 'stumble':
      case 'shielded':
        if (event.hazard?.state === 'down') this.wreck(event.hazard, now);
        this.sparks.emit(event.type === 'stumble' ? bursts.STARS : bursts.SHOCKWAVE, chest, now);
        break;
      case 'ended':
        if (event.ending.how === 'fall') this.splash(now + SPLASH_SECONDS);
        else for (const burst of [bursts.IMPACT, bursts.STARS]) this.sparks.emit(burst, chest, now);
        break;
      default:
    }
  }

  /** A dive has hit the road. */
  slam(now: number): void {
    const { x, height } = this.run.body;
    this.sparks.emit(
      { ...bursts.SHOCKWAVE, life: [0.22, 0.22], size: [0.6, 1.5] },
      { x, y: 0, z: height },
      now,
    );
    this.kickUp({ ...bursts.LANDING, spread: [1.4, 2] }, now);
  }

  /** The trail that the hero leaves. */
  tick(now: number): void {
    const { run } = this;
    if (run.arrivedAt !== null) this.celebrate(run.tick - run.arrivedAt, now);
    if (isRunOver(run) || !run.body.grounded) return;
    const isSkidding = run.body.slide > 0 || isOnIce(run) || isDashing(run);
    if (run.tick % (isSkidding ? 2 : 6) === 0)
      this.kickUp(isSkidding ? bursts.SKID : bursts.FOOTFALL, now);
  }

  draw(hero: RoadSpot, counters: CounterPlaces): void {
    const { picture } = this;
    const { painter, now } = picture;
    this.dust.draw(painter, now, this.onGround);
    this.sparks.draw(painter, now, this.withHero);
    this.numbers.draw(painter, now, this.overAll);
    this.drawFlung();
    this.flights.draw(picture, this.run, hero, counters);
  }

  private readonly onGround = (spot: WorldPoint): Projected =>
    sized(this.picture.camera.project(spot), 0);

  private readonly withHero = ({ x, y, z }: WorldPoint, layer = 2): Projected =>
    sized(this.picture.onRoad(this.picture.distance + y, x, z), layer);

  private readonly overAll = (spot: WorldPoint): Projected => {
    const { x, y, scale, depth } = this.withHero(spot, RUN_LAYER.screen);
    return { x, y, scale: Math.max(0.5, scale * 0.62), depth };
  };

  private shower(gems: number, height: number, now: number): void {
    this.sparks.emit(bursts.FANFARE, { x: this.run.body.x, y: 0.3, z: height }, now);
    this.flyToCounter('gem', Math.min(gems, MOST_IN_A_SHOWER), height, now);
  }

  private flyToCounter(
    kind: keyof CounterPlaces,
    count: number,
    height: number,
    now: number,
  ): void {
    for (let item = 0; item < count; item++) {
      const from = { distance: cowave(item * 2.4), x: this.run.body.x + wave(item * 2.4), height };
      this.flights.add(kind, from, false, now + item * 0.03);
    }
  }

  private celebrate(ticksSinceFinish: number, now: number): void {
    if (ticksSinceFinish < DOORS_SHUT.to || ticksSinceFinish % CONFETTI_EVERY_TICKS !== 0) return;
    for (const x of [-2.6, 2.6]) this.sparks.emit(bursts.CONFETTI, { x, y: 0, z: 1.5 }, now);
  }

  private kickUp(burst: Burst, now: number): void {
    const { distance, body, track } = this.run;
    const tint = isDashing(this.run) ? 0xffc860 : REGION_LOOKS[track.current.region].dust;
    const lead = burst.count > 1 ? strideAt(this.run, distance) * 4 : 0;
    const at = this.picture.inWorld({ distance: distance + lead, x: body.x, height: body.height });
    this.dust.emit({ ...burst, tints: [tint] }, at, now);
  }

  private splash(when: number): void {
    const { distance, body, track } = this.run;
    const at = {
      ...this.picture.inWorld({ distance: distance + 1, x: body.x, height: 0 }),
      z: SEA_LEVEL,
    };
    this.dust.emit(
      { ...bursts.SPLASH, tints: [REGION_LOOKS[track.current.region].surf] },
      at,
      when,
    );
  }

  private wreck(hazard: Hazard, now: number): void {
    const { wreck } = HAZARD_LOOKS[hazard.kind];
    const at = {
      x: hazard.lane * LANE_WIDTH,
      y: Math.max(1.5, hazard.distance - this.run.distance - 1.7),
      z: 1,
    };
    this.sparks.emit(bursts.IMPACT, at, now);
    if ('chips' in wreck) {
      this.sparks.emit({ ...bursts.DEBRIS, tints: [wreck.chips] }, at, now);
      return;
    }
    this.sparks.emit(bursts.STARS, at, now);
    const side = hazard.lane || hazard.side;
    this.flung.push({ clip: wreck.flung, x: at.x, ahead: at.y, side, born: now });
  }

  private drawFlung(): void {
    const { picture } = this;
    if (this.flung.length === 0) return;
    this.flung = this.flung.filter(({ born }) => picture.now < born + TUMBLE_SECONDS);
    for (const { clip, x, ahead, side, born } of this.flung) {
      const flown = progress(picture.now - born, 0.05, TUMBLE_SECONDS);
      const at = picture.onRoad(
        picture.distance + ahead + flown * 4,
        x + side * flown * 9,
        flown * (13 - 14 * flown),
      );
      const frame = picture.clipIfLoaded(clip)?.still();
      if (!frame) continue;
      picture.stand(frame, at, 'actor', {
        rotation: side * flown * 8,
        add: flown === 0 ? 0xb0b0b0 : 0,
        alpha: progress(flown, 1, 0.8),
      });
    }
  }
}
