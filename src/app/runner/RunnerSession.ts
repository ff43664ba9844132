import type { Session, SessionContext } from '../Session';
import type { Route } from '../route';

export class RunnerSession implements Session {
  ticks = 0;

  /** On the title screen's route, the autopilot runs and nothing is recorded. */
  constructor(
    readonly context: SessionContext,
    readonly route: Extract<Route, { mode: 'title' | 'runner' }>,
  ) {}

  tick(): void {
    this.ticks++;
  }

  onGesture(): void {
    this.ticks = 0;
  }

  onKey(): boolean {
    return false;
  }

  suspend(): void {
    this.ticks = 0;
  }

  snapshot(): object {
    return { ticks: this.ticks };
  }
}
