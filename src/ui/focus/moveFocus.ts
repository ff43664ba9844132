import { leastBy } from '../../systems/core/lists';
import { nearestToward, type FocusBox, type Direction } from './nearest';

const CONTROLS = 'button:not([tabindex="-1"]), input, a[href]';
/** The share of a dialog's body that one step scrolls. */
const SCROLL_STEP = 0.4;

const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();

export function controlsIn(scope: Element): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.offsetWidth > 0 && getComputedStyle(control).visibility === 'visible',
  );
}

export function focusedIn(scope: Element): HTMLElement | undefined {
  const active = document.activeElement;
  return active instanceof HTMLElement && active !== scope && scope.contains(active)
    ? active
    : undefined;
}

export function focus(control: HTMLElement | undefined): void {
  // The browser's own scrolling would reach the page that frames the game.
  control?.focus({ preventScroll: true });
  const body = control?.closest('.dialog-body');
  if (!control || !body) return;
  const [box, view] = [boxOf(control), boxOf(body)];
  const margin = Math.min(box.height, view.height - box.height) / 2;
  body.scrollTop +=
    Math.min(0, box.top - margin - view.top) + Math.max(0, box.bottom + margin - view.bottom);
}

export function focusFirst(scope: Element): void {
  const controls = controlsIn(scope);
  focus(controls.find((control) => control.matches('[autofocus], [data-first]')) ?? controls[0]);
}

export function focusNear(scope: Element, { left, top }: FocusBox): void {
  focus(
    leastBy(controlsIn(scope), (control) => {
      const box = boxOf(control);
      return Math.hypot(box.left - left, box.top - top);
    }),
  );
}

/** Says whether there was further to go. */
export function scrollBody(scope: Element, direction: Direction): boolean {
  const body = scope.querySelector('.dialog-body');
  if (!body || direction === 'left' || direction === 'right') return false;
  const before = body.scrollTop;
  body.scrollTop += body.clientHeight * (direction === 'up' ? -SCROLL_STEP : SCROLL_STEP);
  return Math.abs(body.scrollTop - before) >= 1;
}

/** Gives the nearest control that way, or scrolls instead: a dialog's text is not jumped over. */
export function stepFrom(
  scope: Element,
  from: HTMLElement,
  direction: Direction,
): HTMLElement | undefined {
  const nearest = (controls: HTMLElement[], start: FocusBox): HTMLElement | undefined =>
    nearestToward(direction, start, controls, boxOf);
  const controls = controlsIn(scope).filter((control) => control !== from);
  const body = scope.querySelector('.dialog-body');
  if (!body) return nearest(controls, boxOf(from));

  const view = boxOf(body);
  const isInBody = (control: HTMLElement): boolean => body.contains(control);
  const isWithin = (control: HTMLElement, reach: number): boolean =>
    boxOf(control).bottom > view.top - reach && boxOf(control).top < view.bottom + reach;
  if (isInBody(from)) {
    const next = nearest(controls.filter(isInBody), boxOf(from));
    if (next && isWithin(next, view.height * SCROLL_STEP)) return next;
    if (scrollBody(scope, direction)) return undefined;
    // It may have been scrolled out of sight, and so past the buttons below.
    const { left, right } = boxOf(from);
    const edge = direction === 'up' ? view.top + 1 : view.bottom - 1;
    const start = isWithin(from, 0) ? boxOf(from) : { left, right, top: edge, bottom: edge };
    const outside = controls.filter((control) => !isInBody(control));
    return next ?? nearest(outside, start);
  }
  const shown = controls.filter((control) => !isInBody(control) || isWithin(control, 0));
  const next = nearest(shown, boxOf(from));
  const isAbove = (control: HTMLElement): boolean => boxOf(control).top < view.bottom;
  const passesBody = !next || (!isInBody(next) && isAbove(next) !== isAbove(from));
  return passesBody && scrollBody(scope, direction) ? undefined : next;
}
