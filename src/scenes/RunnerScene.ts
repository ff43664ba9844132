import type { App } from '../app/App';
import type { Attempt } from '../app/runner/Attempt';
import { REGION_LOOKS } from '../app/runner/looks/regions';
import { RUNNER_LOOKS } from '../app/runner/looks/runners';
import type { RunnerSession } from '../app/runner/RunnerSession';
import type { AtlasName } from '../platform/art/generated/index';
import { ticksIn } from '../systems/core/time';
import { regionOfSegment } from '../systems/runner/track/itinerary';
import type { ArtLoader } from './drawing/ArtLoader';
import type { Painter } from './drawing/Painter';
import { ModeScene, type ModeView } from './ModeScene';
import { AttemptView } from './runner/AttemptView';
import { drawDebug } from './runner/drawDebug';
import { ROOM_FOR_REGIONS, STARTING_ATLASES } from './runner/startingAtlases';

/** A region's art is fetched this many segments, or most of a minute, before it is reached. */
const SEGMENTS_OF_NOTICE = 5;
/** Device pixels from which the usual scenery looks soft. */
const BIG_SCREEN = { width: 1500, height: 850 };
const FETCH_EVERY_TICKS = ticksIn(4);

export class RunnerScene extends ModeScene<RunnerSession> {
  protected override readonly textureRoom = ROOM_FOR_REGIONS;

  constructor(app: App, artLoader: ArtLoader) {
    super('runner', app, artLoader);
  }

  protected atlasesFor({ mainAttempt: attempt, ownKit }: RunnerSession): AtlasName[] {
    const { road } = attempt.plan;
    const runners = [ownKit, attempt.ghost?.run.kit ?? ownKit].map(
      ({ runner }) => RUNNER_LOOKS[runner].atlas,
    );
    const forRoad: AtlasName[] = road ? ['runRoad', REGION_LOOKS[road.region].atlas] : [];
    return [...STARTING_ATLASES, ...runners, ...forRoad];
  }

  protected createView(session: RunnerSession, painter: Painter): ModeView {
    // One view for each attempt, so that a run paused for practice keeps its camera and horde.
    const views = new WeakMap<Attempt, AttemptView>();
    const currentView = (): AttemptView => {
      const view = views.get(session.attempt) ?? new AttemptView(session.attempt, painter);
      views.set(session.attempt, view);
      return view;
    };

    return {
      tick: () => {
        if (session.isFrozen) return;
        currentView().tick();
        if (session.attempt.run.tick % FETCH_EVERY_TICKS === 0) this.fetchAhead(session.attempt);
      },
      draw: (blend) => {
        currentView().draw(
          session.isFrozen ? 1 : blend,
          this.app.viewport.peek(),
          session.hud.counters,
        );
        if (this.app.flags.debug) drawDebug(currentView().picture);
      },
      destroy: session.events.subscribe((event) => currentView().show(event)),
    };
  }

  /** In the background. A failure is tried again, and until then the views draw stand-ins. */
  private fetchAhead({ run, ghost }: Attempt): void {
    const { track } = run;
    const regions = [0, SEGMENTS_OF_NOTICE].map((ahead) =>
      regionOfSegment(track.current.id + ahead, track),
    );
    const { width, height, ratio } = this.app.viewport.peek();
    const isBig = width * ratio >= BIG_SCREEN.width && height * ratio >= BIG_SCREEN.height;
    this.artLoader.load(this, [
      ...regions.map((region) => REGION_LOOKS[region].atlas),
      ...(isBig ? regions.map((region) => REGION_LOOKS[region].fineAtlas) : []),
      ...[run, ghost?.run ?? run].map(({ kit }) => RUNNER_LOOKS[kit.runner].atlas),
    ]);
  }
}
