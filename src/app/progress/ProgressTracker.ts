import { computed } from '@preact/signals';
import { keysOf } from '../../systems/core/lists';
import { addDeeds, type Deeds } from '../../systems/progress/deeds';
import {
  activeGoals,
  ALL_GOALS,
  countOf,
  goalsReached,
  noteDeeds,
} from '../../systems/progress/goals';
import type { Goal } from '../../systems/progress/goalSeries';
import { meet, type GuideEntry } from '../../systems/progress/journal';
import type { Save } from '../../systems/progress/save';
import { Channel } from '../Channel';
import type { Profile } from '../Profile';

/** Gathers what the player does, and writes it to the journal now and then, or when a goal is reached. */
export class ProgressTracker {
  readonly goalsDone = new Channel<Goal>();
  /** The goals done since the latest run or battle began, for its result. */
  lately: readonly Goal[] = [];
  private deeds: Deeds = {};
  private met: GuideEntry[] = [];
  private readonly active = computed(() => activeGoals(this.profile.save.value.journal));

  constructor(private readonly profile: Profile) {}

  beginChapter(goalsDoneInIt: readonly string[] = []): void {
    this.lately = goalsDoneInIt.flatMap((id) => ALL_GOALS.filter((goal) => goal.id === id));
  }

  add(deeds: Deeds): void {
    addDeeds(this.deeds, deeds);
    if (goalsReached(this.profile.save.peek(), this.deeds, this.active.peek()).length > 0)
      this.write();
  }

  meet(entries: readonly GuideEntry[]): void {
    const save = this.profile.save.peek();
    const fresh = entries.filter((entry) => !save.journal.met.includes(entry));
    if (fresh.length === 0) return;
    this.met.push(...fresh);
    // The next goal counts from when it is set, which must not hang on when the page next saves.
    const journal = { ...save.journal };
    meet(journal, this.met);
    if (goalsReached({ ...save, journal }, this.deeds, this.active.peek()).length > 0) this.write();
  }

  countOf(goal: Goal): number {
    return countOf(this.profile.save.value, goal, this.deeds);
  }

  /** Writes only if there is news. */
  flush(): void {
    if (keysOf(this.deeds).length > 0 || this.met.length > 0) this.write();
  }

  /** Writes, together with another change that may reach a goal. */
  write<Result>(change?: (save: Save) => Result): Result | undefined {
    const { deeds, met } = this;
    this.deeds = {};
    this.met = [];
    const [result, done] = this.profile.update((save) => {
      meet(save.journal, met);
      return [change?.(save), noteDeeds(save, deeds)] as const;
    });
    this.lately = [...this.lately, ...done];
    this.goalsDone.publish(done);
    return result;
  }
}
