import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { device } from './device';
import { GestureRecogniser, type Button, type Device, type Gesture } from './gestures';

const BUTTONS: readonly Button[] = ['primary', 'middle', 'secondary'];
const PIXELS_PER_WHEEL_LINE = 33;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;

const deviceOf = (event: PointerEvent): Device =>
  event.pointerType === 'mouse' ? 'mouse' : 'touch';

const positionOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

/** Feeds the play area's Pointer Events to a recogniser, for the life of the page. */
export function listenForGestures(
  surface: HTMLElement,
  emit: (gesture: Gesture) => void,
): GestureRecogniser {
  const recogniser = new GestureRecogniser(emit);
  const isOverHud = (event: MouseEvent): boolean =>
    !surface.contains(document.elementFromPoint(event.clientX, event.clientY));

  if (matchMedia('(pointer: coarse)').matches) device.value = 'touch';
  addEventListener('pointerdown', (event) => (device.value = deviceOf(event)), { capture: true });
  surface.addEventListener('pointerdown', (event) => {
    const button = BUTTONS[event.button];
    if (!button) return;
    // A first finger means that all others are up, whatever releases went missing.
    if (event.isPrimary) recogniser.reset();
    // An embedded page gets keys only once it has the focus.
    surface.focus({ preventScroll: true });
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    recogniser.down(event.pointerId, {
      from: positionOf(event),
      device: deviceOf(event),
      button,
      shift: event.shiftKey,
    });
  });
  surface.addEventListener('pointermove', (event) => {
    if (deviceOf(event) === 'mouse' && event.buttons === 0) {
      device.value = 'mouse';
      recogniser.reset();
      emit({ kind: 'hover', at: positionOf(event) });
    } else {
      recogniser.move(event.pointerId, positionOf(event));
    }
  });
  surface.addEventListener('pointerup', (event) => {
    recogniser.up(event.pointerId, positionOf(event), isOverHud(event));
  });
  surface.addEventListener('pointerleave', (event) => {
    if (deviceOf(event) === 'mouse') emit({ kind: 'leave' });
  });
  surface.addEventListener('pointercancel', () => recogniser.reset());
  surface.addEventListener('wheel', (event) => zoomByWheel(event, emit), { passive: false });
  // The middle button would start the browser's own scrolling.
  surface.addEventListener('mousedown', (event) => event.preventDefault());
  // A touch on the canvas must not also click a button that appears under the finger.
  surface.addEventListener('touchend', (event) => {
    if (event.cancelable) event.preventDefault();
  });
  // Chromium would take a swipe for a fling, and spend the next tap on a button stopping it.
  surface.addEventListener(
    'touchmove',
    (event) => {
      if (event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
  addEventListener('contextmenu', (event) => event.preventDefault());
  return recogniser;
}

function zoomByWheel(event: WheelEvent, emit: (gesture: Gesture) => void): void {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
  const scale = Math.exp(-clamp(event.deltaY * unit, -200, 200) * ZOOM_PER_WHEEL_PIXEL);
  emit({ kind: 'zoom', at: positionOf(event), by: { x: 0, y: 0 }, scale });
}
