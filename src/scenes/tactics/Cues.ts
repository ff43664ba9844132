type Cue = 'hurt' | 'shaken' | 'fired' | 'finished' | 'landed' | 'fell';

/** When things last happened to each thing on the board, for the animations that follow from them. */
export class Cues {
  private readonly times = new Map<string, number>();

  constructor(private readonly now: () => number) {}

  mark(cue: Cue, id: number): void {
    this.times.set(`${cue} ${id}`, this.now());
  }

  /** How far through an animation of this length it is, or undefined once that is over. */
  playing(cue: Cue, id: number, seconds: number): number | undefined {
    if (this.times.size === 0) return undefined;
    const fraction = (this.now() - (this.times.get(`${cue} ${id}`) ?? -Infinity)) / seconds;
    return fraction < 1 ? Math.max(0, fraction) : undefined;
  }

  /** No animation lasts longer than this. */
  forgetOlderThan(seconds: number): void {
    for (const [key, time] of this.times) if (time < this.now() - seconds) this.times.delete(key);
  }
}
