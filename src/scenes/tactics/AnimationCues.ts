type Cue =
  'hurt' | 'shaken' | 'fired' | 'finished' | 'landed' | 'surfaced' | 'promoted' | 'grew' | 'fell';

/** When things last happened to one thing. */
export class Cued {
  private readonly times = new Map<Cue, number>();
  last = 0;

  constructor(private readonly now: () => number) {}

  mark(cue: Cue): void {
    this.times.set(cue, (this.last = this.now()));
  }

  /** How far through an animation of this length it is, or undefined once that is over. */
  playing(cue: Cue, seconds: number): number | undefined {
    const time = this.times.get(cue);
    if (time === undefined) return undefined;
    const fraction = (this.now() - time) / seconds;
    return fraction < 1 ? Math.max(0, fraction) : undefined;
  }
}

/** What has lately happened to the things on the board, for the animations that follow from it. */
export class AnimationCues {
  private readonly byId = new Map<number, Cued>();

  constructor(private readonly now: () => number) {}

  mark(cue: Cue, id: number): void {
    const cued = this.byId.get(id) ?? new Cued(this.now);
    this.byId.set(id, cued);
    cued.mark(cue);
  }

  /** For most things, most of the time, there is nothing. */
  of(id: number): Cued | undefined {
    return this.byId.get(id);
  }

  /** No animation lasts longer than this. */
  forgetOlderThan(seconds: number): void {
    const oldest = this.now() - seconds;
    this.byId.forEach(({ last }, id) => last < oldest && this.byId.delete(id));
  }
}
