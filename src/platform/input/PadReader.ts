import { itemAt } from '../../systems/core/lists';
import type { KeyPress } from './keyBindings';

/** The standard mapping's buttons in order, named as on an Xbox pad. */
const BUTTONS = [
  ...(['PadA', 'PadB', 'PadX', 'PadY', 'PadLB', 'PadRB', 'PadLT', 'PadRT'] as const),
  ...(['PadView', 'PadStart', 'PadL3', 'PadR3'] as const),
  ...(['PadUp', 'PadDown', 'PadLeft', 'PadRight'] as const),
];
/** The left stick is a second d-pad. Both lists run clockwise from the right. */
const STEPS = ['PadRight', 'PadDown', 'PadLeft', 'PadUp'] as const;
const LOOKS = ['PadLookRight', 'PadLookDown', 'PadLookLeft', 'PadLookUp'] as const;

export type PadCode = (typeof BUTTONS)[number] | (typeof LOOKS)[number];

/** Held, it is the pad's Shift. */
export const PAD_SHIFT: PadCode = 'PadLT';

/** A stick lets go later than it takes hold, so that a thumb on the edge does not chatter. */
const DEAD_ZONE = { enter: 0.5, leave: 0.35 };
/** In quarter turns: how far a held stick may stray from its direction and keep it. */
const STRAY = 0.65;
const REPEAT_MS = { first: 350, next: 110 };

type PadState = Pick<Gamepad, 'buttons' | 'axes'>;

export const isPadCode = (code: string): code is PadCode => code.startsWith('Pad');

/** Turns the polled state of any number of pads into presses, as of keys. */
export class PadReader {
  /** What is down, and when each next repeats. */
  private readonly down = new Map<PadCode, number>();

  constructor(private readonly held: Set<string>) {}

  /** `lean` turns the left stick's four directions clockwise, in quarter turns. */
  read(pads: readonly PadState[], now: number, lean = 0): KeyPress[] {
    const codes = new Set(pads.flatMap((pad) => this.codesOf(pad, lean)));
    for (const code of this.down.keys()) {
      if (codes.has(code)) continue;
      this.down.delete(code);
      this.held.delete(code);
    }
    return [...codes].flatMap((code) => {
      const repeatsAt = this.down.get(code);
      if (repeatsAt !== undefined && now < repeatsAt) return [];
      const repeat = repeatsAt !== undefined;
      this.down.set(code, now + REPEAT_MS[repeat ? 'next' : 'first']);
      this.held.add(code);
      return { code, repeat, shift: codes.has(PAD_SHIFT) };
    });
  }

  private codesOf({ buttons, axes }: PadState, lean: number): PadCode[] {
    const [x = 0, y = 0, lookX = 0, lookY = 0] = axes;
    const pushes = [lookX, lookY, -lookX, -lookY];
    return [
      ...BUTTONS.filter((_, index) => buttons[index]?.pressed),
      ...this.stepOf(x, y, lean),
      ...LOOKS.filter((code, side) => itemAt(pushes, side) > this.deadZoneOf(code)),
    ];
  }

  private stepOf(x: number, y: number, lean: number): PadCode[] {
    const quarters = (Math.atan2(y, x) / (Math.PI / 2) - lean + 4) % 4;
    const kept = STEPS.find((code, side) => {
      const off = Math.abs(quarters - side);
      return this.down.has(code) && Math.min(off, 4 - off) < STRAY;
    });
    const code = kept ?? itemAt(STEPS, Math.round(quarters) % 4);
    return Math.hypot(x, y) > this.deadZoneOf(code) ? [code] : [];
  }

  private deadZoneOf(code: PadCode): number {
    return DEAD_ZONE[this.down.has(code) ? 'leave' : 'enter'];
  }
}
