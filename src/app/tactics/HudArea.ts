import { signal, type ReadonlySignal } from '@preact/signals';
import type { Viewport } from '../../platform/viewport';
import { boxBetween, boxClearOf, boxHolds, insetBox, sharedArea, type Box } from './boxes';

/** Stand in for the HUD's bars until it has been measured, in CSS pixels. */
const USUAL_BARS = { top: 104, bottom: 180 };
const BREATHING_ROOM = 4;

/** Where the HUD lies over the board, in CSS pixels. The HUD measures itself and reports here. */
export class HudArea {
  private readonly slots = signal<readonly Box[] | undefined>(undefined);
  private readonly covers = signal<readonly Box[] | undefined>(undefined);

  constructor(private readonly viewport: ReadonlySignal<Viewport>) {}

  /** The part of the screen that stays free whatever the HUD shows. Framing fills it. */
  get clear(): Box {
    return insetBox(boxClearOf(this.screen, this.slots.value ?? this.usualBars), BREATHING_ROOM);
  }

  /** The parts of the HUD that are showing. */
  get showing(): readonly Box[] {
    return this.covers.peek() ?? [];
  }

  /** Whether all of a box is on the screen with nothing over it just now. */
  shows(box: Box): boolean {
    const covers = this.covers.value ?? this.usualBars;
    return boxHolds(this.screen, box) && covers.every((cover) => sharedArea(cover, box) === 0);
  }

  /** `slots` are the places kept for the HUD's parts, and `covers` the parts that are showing. */
  report(slots: readonly Box[], covers: readonly Box[]): void {
    if (JSON.stringify(slots) !== JSON.stringify(this.slots.peek())) this.slots.value = slots;
    if (JSON.stringify(covers) !== JSON.stringify(this.covers.peek())) this.covers.value = covers;
  }

  private get screen(): Box {
    const { width, height } = this.viewport.value;
    return { x: 0, y: 0, width, height };
  }

  private get usualBars(): Box[] {
    const { width, height } = this.viewport.value;
    return [
      boxBetween(0, 0, width, Math.min(USUAL_BARS.top, height / 5)),
      boxBetween(0, height - Math.min(USUAL_BARS.bottom, height / 3.5), width, height),
    ];
  }
}
