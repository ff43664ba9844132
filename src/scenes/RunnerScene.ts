import type { App } from '../app/App';
import type { RunnerSession } from '../app/runner/RunnerSession';
import type { AtlasName } from '../platform/art/generated';
import type { Art } from './drawing/Art';
import type { Painter } from './drawing/Painter';
import { ModeScene, type ModeView } from './ModeScene';

export class RunnerScene extends ModeScene<RunnerSession> {
  constructor(app: App, art: Art) {
    super('runner', app, art);
  }

  protected atlasesFor(): AtlasName[] {
    return ['fx'];
  }

  protected createView(session: RunnerSession, painter: Painter): ModeView {
    return {
      draw: () => {
        const { width, height } = this.app.viewport.peek();
        painter.rectangle(0, 0, width, height, 0, {
          tint: [0x3fa9e0, 0x3fa9e0, 0x7cc242, 0x7cc242],
        });
        painter.glyphs(String(session.ticks), 100, 100, 1);
      },
      destroy: () => undefined,
    };
  }
}
