import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { device } from './device';
import { GestureRecogniser, type PointerButton, type Device, type Gesture } from './gestures';

const BUTTONS: readonly PointerButton[] = ['primary', 'middle', 'secondary'];
/** The bits of `event.buttons`, which are in another order. */
const BUTTON_BITS: Readonly<Record<PointerButton, number>> = {
  primary: 1,
  secondary: 2,
  middle: 4,
};
const PIXELS_PER_WHEEL_LINE = 33;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;

const deviceOf = (event: PointerEvent): Device =>
  event.pointerType === 'mouse' ? 'mouse' : 'touch';

const positionOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

/** Feeds the play area's Pointer Events to a recogniser, for the life of the page. */
export function listenForGestures(
  surface: HTMLElement,
  emit: (gesture: Gesture) => void,
  readsFingersApart: () => boolean,
): GestureRecogniser {
  const recogniser = new GestureRecogniser(emit, readsFingersApart);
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
    const { pointerId, buttons } = event;
    const at = positionOf(event);
    if (deviceOf(event) === 'touch') {
      recogniser.move(pointerId, at);
      return;
    }
    const held = BUTTONS.filter((button) => buttons & BUTTON_BITS[button]);
    const isChord = event.button >= 0 && buttons !== 0;
    recogniser.moveMouse(pointerId, at, held, isChord && isOverHud(event));
    if (buttons !== 0) return;
    device.value = 'mouse';
    emit({ kind: 'hover', at });
  });
  // Heard on the window, as a dialog that opens in mid-stroke may get the release.
  addEventListener(
    'pointerup',
    (event) => recogniser.up(event.pointerId, positionOf(event), isOverHud(event)),
    { capture: true },
  );
  const cancel = ({ pointerId }: PointerEvent): void => recogniser.cancel(pointerId);
  addEventListener('pointercancel', cancel, { capture: true });
  surface.addEventListener('lostpointercapture', (event) => {
    if (event.target === surface) cancel(event);
  });
  surface.addEventListener('pointerleave', (event) => {
    if (deviceOf(event) === 'mouse') emit({ kind: 'leave' });
  });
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
  addEventListener('contextmenu', (event) => {
    if (!holdsText(event.target)) event.preventDefault();
  });
  return recogniser;
}

/** Fields and selected words keep the browser's menu, for Copy and Paste. */
function holdsText(target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  const isSelected = getSelection()?.type === 'Range' && getSelection()?.containsNode(target, true);
  return target.matches('input:not([type=range]), textarea') || isSelected === true;
}

function zoomByWheel(event: WheelEvent, emit: (gesture: Gesture) => void): void {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
  const scale = Math.exp(-clamp(event.deltaY * unit, -200, 200) * ZOOM_PER_WHEEL_PIXEL);
  emit({ kind: 'zoom', at: positionOf(event), by: { x: 0, y: 0 }, scale });
}
