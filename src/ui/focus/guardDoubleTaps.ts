import { distanceBetween, type Point } from '../../systems/core/point';
import { topDialog } from './dialogs';

/** From the frame that answers a tap until another in the same place is taken to be meant. */
const DOUBLE_TAP_MS = 400;
/** How far from the first the second may land, in CSS pixels. */
const REACH = { mouse: 6, touch: 24 };
/** The theme lets no pointer hit an element that has this. */
const SHIELDED = 'data-shielded';
const ONCE = '[data-once]';
const CONTROLS = 'button, a[href], input, label';

interface Tap {
  readonly at: Point;
  readonly reach: number;
  readonly pressed: Element | null;
  /** What the player could have been aiming at, where it was, and under what title. */
  readonly seen: ReadonlyMap<Element, DOMRect>;
  readonly title: string | null;
  readonly wasRed: boolean;
}

const positionOf = ({ clientX: x, clientY: y }: MouseEvent): Point => ({ x, y });

function isWithin(box: DOMRect, { x, y }: Point, reach: number): boolean {
  return Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= reach;
}

/**
 * Keeps the second tap of a double tap, or click, from pressing what the first has put under the
 * finger, or a `data-once` button again. Such controls are taken out of hit testing for a moment,
 * which a browser driver sees and waits out. Gives a test for a tap that fell through to the stage.
 */
export function guardDoubleTaps(root: HTMLElement, stage: HTMLElement): () => boolean {
  const scope = (): Element => topDialog.peek()?.element ?? root;
  const controls = (): Element[] => [...scope().querySelectorAll(CONTROLS)];
  const title = (): string | null => scope().getAttribute('aria-label');
  const changes = new MutationObserver(shield);
  let last: Tap | undefined;
  let shielded: Element[] = [];
  let reach = REACH.touch;
  let fellThrough = false;
  let frame = 0;
  let timer: number | undefined;

  function isUnforeseen(control: Element, tap: Tap): boolean {
    const box = control.getBoundingClientRect();
    if (!isWithin(box, tap.at, tap.reach)) return false;
    // A button that turns red has become a question.
    if (control === tap.pressed && control.matches(tap.wasRed ? ONCE : `${ONCE}, .red`))
      return true;
    const before = tap.title === title() && tap.seen.get(control);
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    return !before || !isWithin(before, middle, 0);
  }

  function shield(): void {
    const tap = last;
    const next = tap ? controls().filter((control) => isUnforeseen(control, tap)) : [];
    for (const control of [...shielded, ...next])
      control.toggleAttribute(SHIELDED, next.includes(control));
    shielded = next;
  }

  function end(): void {
    last = undefined;
    changes.disconnect();
    cancelAnimationFrame(frame);
    shield();
  }

  /** A dialog grows as it opens, so its buttons are followed from frame to frame. */
  function follow(): void {
    timer ??= window.setTimeout(end, DOUBLE_TAP_MS);
    frame = requestAnimationFrame(follow);
    shield();
  }

  function prolong(): void {
    clearTimeout(timer);
    timer = undefined;
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(follow);
  }

  function begin(event: MouseEvent): void {
    const pressable = controls().filter((control) => !shielded.includes(control));
    const pressed = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    last = {
      at: positionOf(event),
      reach,
      pressed,
      wasRed: pressed?.matches('.red') ?? false,
      seen: new Map(pressable.map((control) => [control, control.getBoundingClientRect()])),
      title: title(),
    };
    changes.observe(root, { childList: true, subtree: true, characterData: true });
    prolong();
  }

  function onPress(event: PointerEvent): void {
    reach = event.pointerType === 'mouse' ? REACH.mouse : REACH.touch;
    const isRepeat = last && distanceBetween(last.at, positionOf(event)) <= reach;
    const isGone = last?.pressed && (!last.pressed.isConnected || shielded.length > 0);
    fellThrough = Boolean(isRepeat && isGone);
    // A finger's click is aimed only as it lifts.
    if (isRepeat) prolong();
  }

  function onClick(event: MouseEvent): void {
    // A key's click has no count, and no place.
    if (event.detail > 0 && event.target !== stage) begin(event);
  }

  addEventListener('pointerdown', onPress, { capture: true });
  addEventListener('click', onClick, { capture: true });
  // A finger on the stage makes no click.
  addEventListener('pointerup', (event) => event.target === stage && begin(event), {
    capture: true,
  });
  return () => fellThrough;
}
