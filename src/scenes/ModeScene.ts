import Phaser from 'phaser';
import type { App } from '../app/App';
import type { Session } from '../app/Session';
import type { AtlasName } from '../platform/art/generated';
import { DownloadFailure } from '../platform/download';
import { ticksIn } from '../systems/core/time';
import type { ArtLoader } from './drawing/ArtLoader';
import type { ArtPlan } from './drawing/artPlan';
import { FrameMeter } from './drawing/FrameMeter';
import type { Painter } from './drawing/Painter';

/** Draws one session. It is made once the art has loaded, and destroyed with the scene. */
export interface ModeView {
  /** Called after each of the session's ticks. */
  tick?(): void;
  /** Paints a frame. `blend` is how far it lies from the tick before last (0) to the last (1). */
  draw(blend: number): void;
  /** Releases whatever it subscribed to. */
  destroy(): void;
}

const FETCH_EVERY_TICKS = ticksIn(2);

/** Loads a mode's atlases, steps its session by the app's clock, and has its view draw. */
export abstract class ModeScene<ModeSession extends Session> extends Phaser.Scene {
  private session?: ModeSession;
  private running?: { painter: Painter; view: ModeView };
  private ticks = 0;
  /** Stands for the load that the scene is waiting for. */
  private opening?: object;

  constructor(
    key: string,
    protected readonly app: App,
    private readonly artLoader: ArtLoader,
  ) {
    // The clock and the tweens would be stepped on every frame, for nothing.
    super({ key, plugins: ['Loader'] });
  }

  protected abstract planArt(session: ModeSession): ArtPlan;

  /** The atlases to have whole by now or soon. It is asked at the first tick, and every so often. */
  protected abstract wantedArt(session: ModeSession): readonly AtlasName[];

  protected abstract createView(session: ModeSession, painter: Painter): ModeView;

  create({ session }: { session: ModeSession }): void {
    this.session = session;
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => {
      this.running?.view.destroy();
      this.running = undefined;
      this.session = undefined;
      this.opening = undefined;
      this.artLoader.abandonLoads();
    });
    this.ticks = 0;
    void this.open(session);
  }

  override update(_time: number, frameMs: number): void {
    const { session } = this;
    if (!session || !this.running) return;
    const { painter, view } = this.running;
    const { clock, viewport, graphicsLost } = this.app;
    const ticks = clock.advance(frameMs * (session.tempo ?? 1));
    // The game must not play on while the player cannot see it.
    if (graphicsLost.peek()) return;
    for (let due = ticks; due > 0; due--) {
      session.tick();
      // A tick can lead elsewhere, as when the autopilot comes to an expedition's gate.
      if (this.session !== session) return;
      view.tick?.();
      if (this.ticks++ % FETCH_EVERY_TICKS === 0) this.artLoader.want(this.wantedArt(session));
    }
    // Views paint in CSS pixels from the top-left corner, unless they move the camera on from here.
    this.cameras.main.setOrigin(0).setScroll(0).setZoom(viewport.peek().ratio);
    painter.clear();
    view.draw(clock.blend);
  }

  private async open(session: ModeSession): Promise<void> {
    const { status } = this.app;
    const opening = (this.opening = {});
    status.value = { kind: 'loading', fraction: 0 };
    try {
      await this.artLoader.open(this.planArt(session), (fraction) => {
        if (this.opening === opening) status.value = { kind: 'loading', fraction };
      });
    } catch (error) {
      if (!(error instanceof DownloadFailure)) throw error;
      if (this.opening !== opening) return;
      this.opening = undefined;
      status.value = {
        kind: 'downloadFailed',
        file: error.file,
        retry: () => void this.open(session),
      };
    }
    if (this.opening !== opening) return;
    const painter = this.add.painter(this.artLoader.art);
    this.running = { painter, view: this.createView(session, painter) };
    if (this.app.flags.debug) this.add.existing(new FrameMeter(this, painter));
    status.value = { kind: 'ready' };
  }
}
