import { lively } from '../../../platform/presentation';
import type { Point } from '../../../systems/core/point';

const SHAKE_SECONDS = 0.3;

/** Throws the camera about for a moment after a blow. */
export class ScreenShake {
  private shaken = { at: -Infinity, pixels: 0 };

  constructor(private readonly now: () => number) {}

  /** How far the camera is thrown off, in CSS pixels. */
  get offset(): Point {
    const age = this.now() - this.shaken.at;
    if (age > SHAKE_SECONDS) return { x: 0, y: 0 };
    const reach = lively(this.shaken.pixels) * (1 - age / SHAKE_SECONDS);
    return { x: Math.sin(age * 83) * reach, y: Math.cos(age * 67) * reach };
  }

  /** Of several at once, the strongest wins. */
  jolt(pixels: number): void {
    const left = this.shaken.pixels * (1 - (this.now() - this.shaken.at) / SHAKE_SECONDS);
    if (pixels < left) return;
    this.shaken = { at: this.now(), pixels };
  }
}
