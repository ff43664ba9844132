import type { App } from '../app/App';
import type { TacticsSession } from '../app/tactics/TacticsSession';
import type { AtlasName } from '../platform/art/generated';
import type { ArtLoader } from './drawing/ArtLoader';
import type { Painter } from './drawing/Painter';
import { ModeScene, type ModeView } from './ModeScene';
import { BoardView } from './tactics/BoardView';
import { loadoutAtlases } from './tactics/loadoutAtlases';
import { missionAtlases } from './tactics/missionAtlases';

export class TacticsScene extends ModeScene<TacticsSession> {
  constructor(app: App, artLoader: ArtLoader) {
    super('tactics', app, artLoader);
  }

  protected atlasesFor({ setup, parts }: TacticsSession): AtlasName[] {
    return [...missionAtlases(setup.mission), ...loadoutAtlases(parts.battle)];
  }

  protected createView(session: TacticsSession, painter: Painter): ModeView {
    return new BoardView(session, painter, this.cameras.main, this.game.canvas);
  }
}
