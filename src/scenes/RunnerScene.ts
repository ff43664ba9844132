import type { App } from '../app/App';
import type { Attempt } from '../app/runner/Attempt';
import { REGION_LOOKS } from '../app/runner/looks/regions';
import { RUNNER_LOOKS } from '../app/runner/looks/runners';
import type { RunnerSession } from '../app/runner/RunnerSession';
import type { AtlasName } from '../platform/art/generated';
import type { Region } from '../systems/catalog/regions';
import { FIRST_VERSION } from '../systems/catalog/version';
import { keysOf } from '../systems/core/lists';
import { ticksIn } from '../systems/core/time';
import { regionOfSegment, stopAt } from '../systems/runner/track/itinerary';
import type { ArtLoader } from './drawing/ArtLoader';
import type { ArtPlan } from './drawing/artPlan';
import type { Painter } from './drawing/Painter';
import { ModeScene, type ModeView } from './ModeScene';
import { AttemptView } from './runner/AttemptView';
import { drawDebug } from './runner/drawDebug';
import { STARTING_ATLASES } from './runner/startingAtlases';

/** A region's art is fetched this many segments, or most of a minute, before it is reached. */
const SEGMENTS_OF_NOTICE = 5;
/** Device pixels from which the usual scenery looks soft. */
const BIG_SCREEN = { width: 1500, height: 850 };
/** Someone who only passes through the title screen fetches nothing more. */
const FETCH_FROM_TICK = ticksIn(4);

/** A player may meet a cache or a hedgehog as soon as the clear first seconds are over. */
const FETCH_RISK_TICK = ticksIn(1);

export class RunnerScene extends ModeScene<RunnerSession> {
  constructor(app: App, artLoader: ArtLoader) {
    super('runner', app, artLoader);
  }

  protected planArt({ mainAttempt: attempt, ownKit }: RunnerSession): ArtPlan {
    const { road } = attempt.plan;
    const runners = [ownKit, ...attempt.ghosts.map(({ run }) => run.kit)].map(
      ({ runner }) => RUNNER_LOOKS[runner].atlas,
    );
    const forRoad: AtlasName[] = road ? ['runRoad', REGION_LOOKS[road.region].atlas] : [];
    return {
      opening: [...new Set([...STARTING_ATLASES, ...runners, ...forRoad])],
      later: [
        'runRisk',
        ...(road ? [] : (['runBosses'] as const)),
        ...this.sceneryOf(road ? [road.region] : keysOf(REGION_LOOKS)),
      ],
    };
  }

  protected wantedArt({ attempt: { run, ghosts }, isAutomatic }: RunnerSession): AtlasName[] {
    const { track } = run;
    const isAwaited =
      track.version > FIRST_VERSION &&
      run.tick >= (isAutomatic ? FETCH_FROM_TICK : FETCH_RISK_TICK);
    const risk: AtlasName[] = isAwaited ? ['runRisk'] : [];
    if (run.tick < FETCH_FROM_TICK) return risk;
    const isChaseNear = [1, 2, 3].some(
      (ahead) => stopAt(track.current.id + ahead, track).slot === 'chase',
    );
    const regions = [0, SEGMENTS_OF_NOTICE].map((ahead) =>
      regionOfSegment(track.current.id + ahead, track),
    );
    return [
      ...risk,
      ...(isChaseNear ? (['runBosses'] as const) : []),
      ...[run, ...ghosts.map((ghost) => ghost.run)].map(
        ({ kit }) => RUNNER_LOOKS[kit.runner].atlas,
      ),
      ...this.sceneryOf(regions),
    ];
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
        if (!session.isFrozen) currentView().tick();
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

  private sceneryOf(regions: readonly Region[]): AtlasName[] {
    const { width, height, ratio } = this.app.viewport.peek();
    const isBig = width * ratio >= BIG_SCREEN.width && height * ratio >= BIG_SCREEN.height;
    const looks = regions.map((region) => REGION_LOOKS[region]);
    return [
      ...looks.map(({ atlas }) => atlas),
      ...(isBig ? looks.map(({ fineAtlas }) => fineAtlas) : []),
    ];
  }
}
