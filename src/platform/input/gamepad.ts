import { device } from './device';
import type { KeyPress } from './keyBindings';
import { PadReader } from './PadReader';

interface PadListener {
  onPress(press: KeyPress): void;
  onPlugged(isIn: boolean): void;
  /** See `PadReader.read`. */
  lean(): number;
}

/** Other mappings rest their axes anywhere, and would steer by themselves. */
const isStandard = (pad: Gamepad | null): pad is Gamepad => pad?.mapping === 'standard';

/** Polls gamepads on every frame while there is one, and keeps `held` up to date. */
export function listenForGamepads(held: Set<string>, listener: PadListener): void {
  const reader = new PadReader(held);
  let frame = 0;

  function poll(now: number): void {
    const pads = navigator.getGamepads().filter(isStandard);
    if (pads.length > 0) frame = requestAnimationFrame(poll);
    for (const press of reader.read(pads, now, listener.lean())) {
      if (!press.repeat) device.value = 'pad';
      listener.onPress(press);
    }
  }

  addEventListener('gamepadconnected', ({ gamepad }) => {
    if (!isStandard(gamepad)) return;
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(poll);
    listener.onPlugged(true);
  });
  addEventListener('gamepaddisconnected', ({ gamepad }) => {
    if (isStandard(gamepad)) listener.onPlugged(false);
  });
}
