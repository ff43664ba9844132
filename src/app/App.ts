import { signal, type ReadonlySignal } from '@preact/signals';
import { CodeFailure, downloadCode, DownloadFailure } from '../platform/download';
import type { Gesture } from '../platform/input/gestures';
import type { KeyPress } from '../platform/input/keyBindings';
import { reloadPage } from '../platform/page';
import type { TextStore } from '../platform/storage';
import type { Viewport } from '../platform/viewport';
import { MapProblem } from '../systems/maps/MapProblem';
import type { Problem } from '../systems/maps/problemCodes';
import { Clock } from './Clock';
import type { Notice } from './notice';
import type { Play } from './Play';
import { Profile } from './Profile';
import { ProgressTracker } from './progress/ProgressTracker';
import { watchRuns } from './progress/watchRuns';
import type { BattleRoute, Flags, Route } from './route';
import { RunnerSession } from './runner/RunnerSession';
import type { Session, SessionContext } from './Session';
import { LanguageChoice } from './settings/LanguageChoice';

export type AppStatus =
  | { kind: 'loading'; fraction: number }
  | { kind: 'downloadFailed'; file: string; retry: () => void }
  | { kind: 'badMap'; problems: readonly Problem[]; retry: () => void }
  | { kind: 'noWebGL' }
  | { kind: 'crashed'; cause: string }
  | { kind: 'ready' };

export interface AppHost {
  readonly flags: Flags;
  /** The language that the address asks for. */
  readonly language?: string;
  readonly store: TextStore;
  readonly viewport: ReadonlySignal<Viewport>;
  readonly showRoute: (route: Route) => void;
  readonly resetGestures: () => void;
  /** Fetches the scene and HUD of tactics. */
  readonly loadTacticsViews: () => Promise<unknown>;
  /** Fetches the screens of expeditions and sieges. */
  readonly loadVentureViews: () => Promise<unknown>;
  /** Draws the game now, and gives its canvas, which holds the picture until this task ends. */
  readonly photograph: () => HTMLCanvasElement | undefined;
}

/** What is being played now. Scenes and the HUD both watch it, and never each other. */
export class App implements SessionContext {
  readonly play = signal<Play>();
  readonly status = signal<AppStatus>({ kind: 'loading', fraction: 0 });
  readonly notice = signal<Notice>();
  /** The browser has taken the graphics context away, and has not yet given it back. */
  readonly graphicsLost = signal(false);
  readonly heldKeys = new Set<string>();
  readonly flags: Flags;
  readonly viewport: ReadonlySignal<Viewport>;
  readonly profile: Profile;
  readonly progressTracker: ProgressTracker;
  readonly language: LanguageChoice;
  readonly clock: Clock;
  private readonly inputs = signal(0);
  /** The last place asked for. */
  private destination?: Route;

  constructor(private readonly host: AppHost) {
    this.flags = host.flags;
    this.viewport = host.viewport;
    this.profile = new Profile(host.store, (trouble) => this.report(trouble));
    this.progressTracker = new ProgressTracker(this.profile);
    this.language = new LanguageChoice(this.profile, host.language);
    this.clock = new Clock(host.flags.probe);
  }

  /** Whether the title screen is a way out of a failure to load, and not the thing that failed. */
  get canTurnBack(): boolean {
    return this.destination !== undefined && this.destination.mode !== 'title';
  }

  go(route: Route): void {
    this.destination = route;
    this.suspend();
    this.host.resetGestures();
    this.showRoute(route);
    this.status.value = { kind: 'loading', fraction: 0 };
    if (route.mode === 'campaign') this.begin({ mode: 'campaign', route });
    else if (route.mode === 'title' || route.mode === 'runner')
      this.begin({ mode: route.mode, session: new RunnerSession(this, route) });
    else void this.fetchAndBegin(route);
  }

  isPlaying(expedition: object): boolean {
    const play = this.play.peek();
    if (play?.mode === 'runner') return play.expedition === expedition;
    if (play?.mode === 'tactics') return play.session.setup.expedition === expedition;
    return (
      play?.mode === 'camp' && 'expedition' in play.camp && play.camp.expedition === expedition
    );
  }

  photograph(): HTMLCanvasElement | undefined {
    return this.host.photograph();
  }

  showRoute(route: Route): void {
    this.host.showRoute(route);
  }

  report(notice: Notice): void {
    this.notice.value = notice;
  }

  onGesture(gesture: Gesture): void {
    this.inputs.value++;
    if (!this.graphicsLost.peek()) this.controlled?.onGesture(gesture);
  }

  onKey(press: KeyPress): boolean {
    this.inputs.value++;
    return !this.graphicsLost.peek() && (this.controlled?.onKey(press) ?? false);
  }

  /** Has the effect that calls it run again at each gesture and key. */
  watchInput(): number {
    return this.inputs.value;
  }

  onPadPlugged(isIn: boolean): void {
    if (isIn) {
      if (this.notice.peek() === 'padLost') this.notice.value = undefined;
    } else if (this.controlled) {
      this.suspend();
      this.report('padLost');
    }
  }

  suspend(): void {
    this.heldKeys.clear();
    this.controlled?.suspend();
    this.progressTracker.flush();
  }

  private begin(play: Play): void {
    if (play.mode === 'title' || play.mode === 'runner') {
      const { session } = play;
      if (!session.isAutomatic) watchRuns(session, this.progressTracker);
      // Each runner has art of its own, which a scene fetches as it starts.
      session.runner.subscribe(() => (this.play.value = { ...play }));
      return;
    }
    this.play.value = play;
    if (!play.session) this.status.value = { kind: 'ready' };
  }

  /** The code of battles is no part of the first download. */
  private async fetchOpener(route: BattleRoute): Promise<() => Play | Promise<Play>> {
    switch (route.mode) {
      case 'tactics': {
        const { openMission } = await downloadCode(
          'openMission.js',
          import('./tactics/openMission'),
        );
        return async () => ({ mode: 'tactics', session: await openMission(this, route) });
      }
      case 'expedition': {
        const { openExpedition } = await downloadCode(
          'openExpedition.js',
          import('./expedition/openExpedition'),
        );
        return () => openExpedition(this, route);
      }
      case 'siege': {
        const { openSiege } = await downloadCode('openSiege.js', import('./siege/openSiege'));
        return () => openSiege(this, route);
      }
    }
  }

  private async fetchAndBegin(route: BattleRoute): Promise<void> {
    this.play.value = undefined;
    const retry = (): void => this.go(route);
    try {
      const [open] = await Promise.all([
        this.fetchOpener(route),
        this.host.loadTacticsViews(),
        route.mode !== 'tactics' && this.host.loadVentureViews(),
      ]);
      const play = this.destination === route && (await open());
      if (play && this.destination === route) this.begin(play);
    } catch (error) {
      if (this.destination !== route) return;
      if (error instanceof CodeFailure)
        this.status.value = { kind: 'downloadFailed', file: error.file, retry: reloadPage };
      else if (error instanceof DownloadFailure)
        this.status.value = { kind: 'downloadFailed', file: error.file, retry };
      else if (error instanceof MapProblem)
        this.status.value = { kind: 'badMap', problems: error.problems, retry };
      else throw error;
    }
  }

  /** The session that the player's input goes to: none while loading, or behind the title. */
  private get controlled(): Session | undefined {
    const play = this.play.peek();
    return this.status.peek().kind === 'ready' && play?.mode !== 'title'
      ? play?.session
      : undefined;
  }
}
