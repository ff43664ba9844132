import type { Attempt } from '../../app/runner/Attempt';
import type { CounterPlaces } from '../../app/runner/RunnerHudState';
import type { Viewport } from '../../platform/viewport';
import { TICKS_PER_SECOND } from '../../systems/core/time';
import type { RunEvent } from '../../systems/runner/events';
import type { Painter } from '../drawing/Painter';
import { CameraWork } from './CameraWork';
import { Causeway } from './Causeway';
import { drawBestLine } from './drawBestLine';
import { drawEnding } from './drawEnding';
import { drawFort } from './drawFort';
import { drawHazards } from './drawHazards';
import { drawGhost, drawHero } from './drawHero';
import { drawPickups } from './drawPickups';
import { drawMotes, drawSpeedLines } from './drawWeather';
import { Effects } from './Effects';
import { Horde } from './Horde';
import { Picture } from './Picture';
import { Poise } from './Poise';
import { Sea } from './Sea';

/** Draws one run. A restart makes a new one, so nothing is left over from the last. */
export class AttemptView {
  readonly picture: Picture;
  private readonly cameraWork = new CameraWork();
  private readonly horde = new Horde();
  private readonly sea = new Sea();
  private readonly poise = new Poise();
  private readonly causeway: Causeway;
  private readonly effects: Effects;
  private ticks = 0;
  private endedAt = 0;

  constructor(
    readonly attempt: Attempt,
    painter: Painter,
  ) {
    this.picture = new Picture(painter, attempt.run.track);
    this.causeway = new Causeway(this.picture);
    this.effects = new Effects(this.picture, attempt.run);
  }

  private get seconds(): number {
    return this.ticks / TICKS_PER_SECOND;
  }

  show(event: RunEvent): void {
    if (event.type === 'land' && this.poise.isDiving) this.effects.slam(this.seconds);
    this.poise.feel(event, this.attempt.run);
    if (event.type === 'ended') this.endedAt = this.seconds;
    this.cameraWork.feel(event);
    this.effects.show(event, this.seconds);
  }

  tick(): void {
    const { run, isWaiting } = this.attempt;
    this.ticks++;
    this.cameraWork.tick(run);
    this.horde.tick(run);
    this.poise.tick(run);
    if (!isWaiting) this.effects.tick(this.seconds);
  }

  draw(blend: number, viewport: Viewport, counters: CounterPlaces): void {
    const { picture, cameraWork, attempt } = this;
    const { run, ghost } = attempt;
    const hero = cameraWork.shown(attempt.heroAt(blend), blend);
    picture.now = Math.max(0, this.ticks - 1 + blend) / TICKS_PER_SECOND;
    picture.distance = hero.distance;
    picture.ratio = viewport.ratio;
    picture.camera.aim(viewport, run.track, cameraWork.subject(hero.distance, blend));
    picture.camera.offset = cameraWork.offset(picture.now, viewport.height);
    picture.lookAbout();

    this.sea.draw(picture);
    this.causeway.draw();
    drawBestLine(picture, attempt.bests.distance);
    drawFort(picture, run);
    drawHazards(picture);
    drawPickups(picture, run);
    if (ghost) drawGhost(picture, ghost.run, attempt.ghostAt(blend));
    if (run.ending) drawEnding(picture, run, hero, picture.now - this.endedAt);
    else drawHero(picture, run, hero, this.poise, blend);
    this.horde.draw(picture, run);
    this.effects.draw(hero, counters);
    drawMotes(picture);
    drawSpeedLines(picture, cameraWork.rush);
  }
}
