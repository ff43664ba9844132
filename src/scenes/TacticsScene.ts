import type { App } from '../app/App';
import type { TacticsSession } from '../app/tactics/TacticsSession';
import type { AtlasName } from '../platform/art/generated';
import type { ArtLoader } from './drawing/ArtLoader';
import type { ArtPlan } from './drawing/artPlan';
import type { Painter } from './drawing/Painter';
import { ModeScene, type ModeView } from './ModeScene';
import { planBattleArt, wantedBattleArt } from './tactics/battleArt';
import { BoardView } from './tactics/BoardView';

export class TacticsScene extends ModeScene<TacticsSession> {
  private wasNight = false;

  constructor(app: App, artLoader: ArtLoader) {
    super('tactics', app, artLoader);
  }

  protected planArt({ setup, parts }: TacticsSession): ArtPlan {
    this.wasNight = false;
    return planBattleArt(setup.mission, parts.battle);
  }

  protected wantedArt({ setup, parts: { battle } }: TacticsSession): AtlasName[] {
    // The night's last enemies are still falling as day breaks, so they keep their art a while.
    const isDawn = battle.phase !== 'night' && this.wasNight;
    this.wasNight = battle.phase === 'night';
    return isDawn ? [] : wantedBattleArt(setup.mission, battle);
  }

  protected createView(session: TacticsSession, painter: Painter): ModeView {
    return new BoardView(session, painter, this.cameras.main, this.game.canvas);
  }
}
