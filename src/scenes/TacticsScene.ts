import type { App } from '../app/App';
import type { TacticsSession } from '../app/tactics/TacticsSession';
import type { AtlasName } from '../platform/art/generated';
import { keysOf } from '../systems/core/lists';
import { ENEMIES } from '../systems/tactics/content/enemies';
import type { Art } from './drawing/Art';
import type { Painter } from './drawing/Painter';
import { ModeScene, type ModeView } from './ModeScene';
import { BoardView } from './tactics/BoardView';
import { LOOKS } from './tactics/looks';

export class TacticsScene extends ModeScene<TacticsSession> {
  constructor(app: App, art: Art) {
    super('tactics', app, art);
  }

  /** Each unit and building has an atlas of its own, so a mission fetches only what it can show. */
  protected atlasesFor({ outing: { mission } }: TacticsSession): AtlasName[] {
    const cast = [...mission.heroes, ...mission.buildings, ...mission.waves.flat()].map(
      ({ kind }) => kind,
    );
    const horde = mission.endlessSeed === undefined ? [] : keysOf(ENEMIES);
    const { soil } = LOOKS[mission.region];
    return [
      'fx',
      'terrain',
      'nature',
      soil,
      'props',
      'worker',
      ...cast,
      ...horde,
      ...mission.buildable,
    ];
  }

  protected createView(session: TacticsSession, painter: Painter): ModeView {
    return new BoardView(session, painter, this.cameras.main, this.game.canvas);
  }
}
