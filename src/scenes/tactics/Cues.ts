type Cue = 'hurt' | 'shaken' | 'fired' | 'finished' | 'landed' | 'fell';

/** When things last happened to each thing on the board, for the animations that follow from them. */
export class Cues {
  private readonly times = new Map<number, Partial<Record<Cue, number>> & { last: number }>();

  constructor(private readonly now: () => number) {}

  mark(cue: Cue, id: number): void {
    this.times.set(id, { ...this.times.get(id), [cue]: this.now(), last: this.now() });
  }

  /** How far through an animation of this length it is, or undefined once that is over. */
  playing(cue: Cue, id: number, seconds: number): number | undefined {
    const time = this.times.get(id)?.[cue];
    if (time === undefined) return undefined;
    const fraction = (this.now() - time) / seconds;
    return fraction < 1 ? Math.max(0, fraction) : undefined;
  }

  /** No animation lasts longer than this. */
  forgetOlderThan(seconds: number): void {
    const oldest = this.now() - seconds;
    this.times.forEach(({ last }, id) => last < oldest && this.times.delete(id));
  }
}
