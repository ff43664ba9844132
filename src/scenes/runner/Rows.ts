/** Rows of numbers in one flat buffer, which join at the end and leave from the front. */
export class Rows {
  /** Two views of the buffer. */
  floats = new Float32Array(0);
  words = new Int32Array(0);
  /** The index just past the last row. */
  end = 0;

  constructor(private readonly size: number) {}

  /** Gives the index of a new row's first number. The row may hold what an old one left. */
  add(): number {
    const at = this.end;
    this.end += this.size;
    if (this.end > this.words.length) {
      const words = new Int32Array(this.end * 2);
      words.set(this.words);
      this.words = words;
      this.floats = new Float32Array(words.buffer);
    }
    return at;
  }

  dropBefore(index: number): void {
    this.words.copyWithin(0, index, this.end);
    this.end -= index;
  }
}
