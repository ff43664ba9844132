import type { Attempt } from '../../app/runner/Attempt';
import type { CounterPlaces } from '../../app/runner/RunnerHudState';
import type { Viewport } from '../../platform/viewport';
import { TICKS_PER_SECOND } from '../../systems/core/time';
import type { RunEvent } from '../../systems/runner/events';
import { hasRunOut } from '../../systems/runner/sharing/ghost';
import type { Painter } from '../drawing/Painter';
import { CameraRig } from './CameraRig';
import { Causeway } from './Causeway';
import { drawBestLine } from './drawBestLine';
import { drawBoss } from './drawBoss';
import { drawEnding } from './drawEnding';
import { drawForks } from './drawFork';
import { drawFort } from './drawFort';
import { drawHazards } from './drawHazards';
import { drawHero, drawRival } from './drawHero';
import { drawPickups } from './drawPickups';
import { drawGusts, drawLanterns } from './drawTwists';
import { drawMotes, drawSpeedLines } from './drawWeather';
import { Horde } from './Horde';
import { RunDrawContext } from './RunDrawContext';
import { RunVfx } from './RunVfx';
import { Sea } from './Sea';
import { SquashAndLean } from './SquashAndLean';

/** Draws one run. A restart makes a new view, so nothing is left over from the last run. */
export class AttemptView {
  readonly picture: RunDrawContext;
  private readonly cameraRig = new CameraRig();
  private readonly horde = new Horde();
  private readonly sea = new Sea();
  private readonly squashAndLean = new SquashAndLean();
  private readonly causeway: Causeway;
  private readonly vfx: RunVfx;
  private ticks = 0;
  private endedAt = 0;

  constructor(
    readonly attempt: Attempt,
    painter: Painter,
  ) {
    this.picture = new RunDrawContext(painter, attempt.run.track);
    this.causeway = new Causeway(this.picture);
    this.vfx = new RunVfx(this.picture, attempt.run);
  }

  private get seconds(): number {
    return this.ticks / TICKS_PER_SECOND;
  }

  show(event: RunEvent): void {
    if (event.type === 'land' && this.squashAndLean.isDiving) this.vfx.slam(this.seconds);
    this.squashAndLean.onEvent(event, this.attempt.run);
    if (event.type === 'ended') this.endedAt = this.seconds;
    this.cameraRig.onEvent(event);
    this.vfx.show(event, this.seconds);
  }

  tick(): void {
    const { run, isWaiting } = this.attempt;
    this.ticks++;
    this.cameraRig.tick(run);
    this.horde.tick(run);
    this.squashAndLean.tick(run);
    if (!isWaiting) this.vfx.tick(this.seconds);
  }

  draw(blend: number, viewport: Viewport, counters: CounterPlaces): void {
    const { picture, cameraRig, attempt } = this;
    const { run, ghosts } = attempt;
    const hero = cameraRig.shown(attempt.heroAt(blend), blend);
    picture.now = Math.max(0, this.ticks - 1 + blend) / TICKS_PER_SECOND;
    picture.distance = hero.distance;
    picture.ratio = viewport.ratio;
    picture.camera.aim(viewport, run.track, cameraRig.subject(hero.distance, blend));
    picture.camera.offset = cameraRig.offset(picture.now, viewport.height);
    picture.updateView();

    this.sea.draw(picture);
    this.causeway.draw();
    drawBestLine(picture, attempt.bests.distance);
    drawFort(picture, run);
    drawForks(picture, hero);
    drawLanterns(picture, hero);
    drawGusts(picture);
    drawBoss(picture, hero);
    drawHazards(picture);
    drawPickups(picture, run);
    ghosts.forEach((ghost, place) => {
      if (!hasRunOut(ghost)) drawRival(picture, ghost.run, attempt.ghostAt(place, blend), place);
    });
    if (run.ending) drawEnding(picture, run, hero, picture.now - this.endedAt);
    else drawHero(picture, run, hero, this.squashAndLean, blend);
    this.horde.draw(picture, run);
    this.vfx.draw(hero, counters);
    drawMotes(picture);
    drawSpeedLines(picture, cameraRig.rush);
  }
}
