import { clamp, lerp, progress, smoothstep } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { ticksIn } from '../../systems/core/time';
import type { Battle } from '../../systems/tactics/battle';
import { mixColours, WHITE } from '../drawing/colour';

const MOONLIGHT = 0x8a9cf6;
const LAMPLIGHT = 0xffe6bc;
/** How dark the last of the day gets, on a scale from noon (0) to night (1). */
const SUNSET_DARKNESS = 0.4;
const SUNSET_TICKS = ticksIn(12);
const DARKNESS_PER_TICK = 0.008;

export interface Lamp extends Point {
  readonly reach: number;
}

/** The colour of the light at each place: the sky's, and at night that of the lamps. */
export class Light {
  /** From 0 at noon to 1 at night. */
  darkness: number;
  ambient = WHITE;
  /** Goes up whenever the lamplight changes anywhere. */
  changes = 0;
  private lit: { readonly lamps: readonly Lamp[]; readonly strength: number } = {
    lamps: [],
    strength: 0,
  };
  /** Lamplight at each corner of the grid. */
  private readonly glow: Float32Array;
  private readonly columns: number;
  private readonly rows: number;

  constructor(
    battle: Battle,
    private readonly sunset: number,
  ) {
    this.darkness = darknessOf(battle);
    this.columns = battle.board.width + 1;
    this.rows = battle.board.height + 1;
    this.glow = new Float32Array(this.columns * this.rows);
  }

  /** From 0 until sunset to 1 at night. */
  get lampStrength(): number {
    return progress(this.darkness, SUNSET_DARKNESS * 0.7, 0.9);
  }

  tick(battle: Battle): void {
    this.darkness += clamp(
      darknessOf(battle) - this.darkness,
      -DARKNESS_PER_TICK,
      DARKNESS_PER_TICK,
    );
  }

  /** Sets the light for a frame. */
  shine(findLamps: () => Lamp[]): void {
    const { darkness, glow, columns, rows, lampStrength, sunset } = this;
    this.ambient =
      darkness < SUNSET_DARKNESS
        ? mixColours(WHITE, sunset, darkness / SUNSET_DARKNESS)
        : mixColours(sunset, MOONLIGHT, progress(darkness, SUNSET_DARKNESS, 1));
    const lamps = lampStrength === 0 ? [] : findLamps();
    if (lampStrength === this.lit.strength && sameLamps(lamps, this.lit.lamps)) return;
    this.lit = { lamps, strength: lampStrength };
    this.changes++;
    glow.fill(0);
    for (const { x, y, reach } of lamps) {
      for (
        let row = Math.max(0, Math.ceil(y - reach));
        row < Math.min(rows, y + reach + 1);
        row++
      ) {
        for (
          let column = Math.max(0, Math.ceil(x - reach));
          column < Math.min(columns, x + reach + 1);
          column++
        ) {
          const across = column - 0.5 - x;
          const down = row - 0.5 - y;
          const near = smoothstep(progress(Math.sqrt(across * across + down * down), reach, 0));
          const old = glow[row * columns + column] ?? 0;
          glow[row * columns + column] = old + (1 - old) * near * lampStrength * 0.85;
        }
      }
    }
  }

  /** A number that changes with the lamplight on a square of cells, or just beside it. */
  stampOver({ x, y }: Point, side: number): number {
    if (this.lampStrength === 0) return 0;
    let stamp = 0;
    for (let row = Math.max(0, y - 1); row <= y + side + 1; row++) {
      for (let column = Math.max(0, x - 1); column <= x + side + 1; column++)
        stamp = stamp * 1.01 + (this.glow[row * this.columns + column] ?? 0);
    }
    return stamp;
  }

  /** `least` lifts what must stay readable, such as a unit, out of the dark. */
  at(place: Point, least = 0): number {
    if (this.darkness === 0) return WHITE;
    const { x, y } = place;
    const across = clamp(x + 0.5, 0, this.columns - 1.001);
    const down = clamp(y + 0.5, 0, this.rows - 1.001);
    const right = across - Math.floor(across);
    const below = down - Math.floor(down);
    const { glow, columns } = this;
    const corner = (down | 0) * columns + (across | 0);
    const upper = lerp(glow[corner] ?? 0, glow[corner + 1] ?? 0, right);
    const lower = lerp(glow[corner + columns] ?? 0, glow[corner + columns + 1] ?? 0, right);
    const lit = mixColours(this.ambient, LAMPLIGHT, lerp(upper, lower, below));
    return least > 0 ? mixColours(lit, WHITE, least) : lit;
  }
}

function sameLamps(lamps: readonly Lamp[], others: readonly Lamp[]): boolean {
  return (
    lamps.length === others.length &&
    lamps.every(({ x, y, reach }, index) => {
      const other = others[index];
      return other?.x === x && other.y === y && other.reach === reach;
    })
  );
}

function darknessOf({ phase, daylightTicks }: Battle): number {
  if (phase === 'day') return SUNSET_DARKNESS * progress(daylightTicks, SUNSET_TICKS, 0);
  return phase === 'won' ? 0.1 : 1;
}
