import Phaser from 'phaser';
import type { App } from '../app/App';
import type { Session } from '../app/Session';
import type { AtlasName } from '../platform/art/generated/index';
import type { ArtLoader } from './drawing/ArtLoader';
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

/** Loads a mode's atlases, steps its session by the app's clock, and has its view draw. */
export abstract class ModeScene<ModeSession extends Session> extends Phaser.Scene {
  /** Pixels of its texture's width to leave free, for atlases that it fetches during play. */
  protected readonly textureRoom: number = 0;
  private session?: ModeSession;
  private running?: { painter: Painter; view: ModeView };

  constructor(
    key: string,
    protected readonly app: App,
    protected readonly artLoader: ArtLoader,
  ) {
    // The clock and the tweens would be stepped on every frame, for nothing.
    super({ key, plugins: ['Loader'] });
  }

  /** The atlases that must be in before play starts. */
  protected abstract atlasesFor(session: ModeSession): readonly AtlasName[];

  protected abstract createView(session: ModeSession, painter: Painter): ModeView;

  create({ session }: { session: ModeSession }): void {
    this.session = session;
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => {
      this.running?.view.destroy();
      this.running = undefined;
      this.session = undefined;
      this.artLoader.abandonLoads();
    });
    this.artLoader.keepOnly(this.atlasesFor(session));
    this.download(session);
  }

  override update(_time: number, frameMs: number): void {
    if (!this.session || !this.running) return;
    const { painter, view } = this.running;
    const { clock, viewport, graphicsLost } = this.app;
    const ticks = clock.advance(frameMs * (this.session.tempo ?? 1));
    // The game must not play on while the player cannot see it.
    if (graphicsLost.peek()) return;
    for (let due = ticks; due > 0; due--) {
      this.session.tick();
      view.tick?.();
    }
    // Views paint in CSS pixels from the top-left corner, unless they move the camera on from here.
    this.cameras.main.setOrigin(0).setScroll(0).setZoom(viewport.peek().ratio);
    painter.clear();
    view.draw(clock.blend);
  }

  private download(session: ModeSession): void {
    const { status } = this.app;
    status.value = { kind: 'loading', fraction: 0 };
    this.artLoader.load(this, this.atlasesFor(session), {
      room: this.textureRoom,
      onProgress: (fraction) => (status.value = { kind: 'loading', fraction }),
      onFailure: (file) => {
        status.value = { kind: 'downloadFailed', file, retry: () => this.download(session) };
      },
      onSuccess: () => {
        const painter = this.add.painter(this.artLoader.art);
        this.running = { painter, view: this.createView(session, painter) };
        if (this.app.flags.debug) this.add.existing(new FrameMeter(this, painter));
        status.value = { kind: 'ready' };
      },
    });
  }
}
