import type { Page } from '@playwright/test';

export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

export const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

/** Runs in the page, so it may use nothing from outside itself. */
function findFaults(insets: Insets): string[] {
  const [LEAST_BUTTON, LEAST_TEXT, SLACK] = [44, 14, 1];
  // Pins follow things on the board, off the screen too.
  const FOLLOWS_THE_BOARD = '.pins';

  for (const animation of document.getAnimations()) {
    const target = (animation.effect as KeyframeEffect).target;
    if (animation.effect?.getComputedTiming().endTime === Infinity) animation.cancel();
    else if (!target?.matches('.banner')) animation.finish();
  }
  const top = [...document.querySelectorAll('dialog[open]')].at(-1);
  const shown = [...(top ?? document.body).querySelectorAll<HTMLElement>('*')].filter(
    (element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      element.getBoundingClientRect().width > SLACK &&
      !element.closest('#stage, svg'),
  );

  const faults = new Set<string>();
  const seenParts: [string, Element, DOMRect][] = [];
  for (const element of shown) {
    const isButton = element.matches('button, a, input');
    const hasText = [...element.childNodes].some(
      (node) => node instanceof Text && node.data.trim() !== '',
    );
    if (!isButton && !hasText) continue;
    const name = `"${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
    const style = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    if (hasText && parseFloat(style.fontSize) < LEAST_TEXT)
      faults.add(`${name} is in ${style.fontSize} type`);
    if (isButton && Math.min(element.offsetWidth, element.offsetHeight) < LEAST_BUTTON)
      faults.add(`${name} is only ${element.offsetWidth}×${element.offsetHeight}`);
    if (element.closest(FOLLOWS_THE_BOARD)) continue;

    // A dialog's body may scroll, so only what it shows now counts.
    const body = element.closest('.dialog-body')?.getBoundingClientRect() ?? box;
    const [seenTop, seenBottom] = [Math.max(box.top, body.top), Math.min(box.bottom, body.bottom)];
    if (seenBottom <= seenTop) continue;
    const isOutside =
      box.left < Math.max(insets.left, body.left) - SLACK ||
      box.right > Math.min(innerWidth - insets.right, body.right) + SLACK ||
      seenTop < insets.top - SLACK ||
      seenBottom > innerHeight - insets.bottom + SLACK;
    if (isOutside) faults.add(`${name} is cut off or outside the safe area`);
    const button = element.closest('button')?.getBoundingClientRect();
    if (hasText && button && !element.matches('kbd, .unspent *')) {
      const words = document.createRange();
      words.selectNodeContents(
        [...element.childNodes].find((node) => node instanceof Text) ?? element,
      );
      const { left, right } = words.getBoundingClientRect();
      if (style.textOverflow !== 'ellipsis' && (left < button.left || right > button.right))
        faults.add(`${name} spills out of its button`);
    }
    if (isButton || element.matches('.counter *'))
      seenParts.push([name, element, new DOMRect(box.x, seenTop, box.width, seenBottom - seenTop)]);
  }

  for (const [index, [name, element, a]] of seenParts.entries()) {
    for (const [otherName, other, b] of seenParts.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > SLACK && down > SLACK && !element.contains(other))
        faults.add(`${name} overlaps ${otherName}`);
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add('the page scrolls');
  return [...faults];
}

/** What is too small, cut off or overlapping in the topmost dialog, or else on the screen. */
export function layoutFaults(page: Page, insets = NO_INSETS): Promise<string[]> {
  return page.evaluate(findFaults, insets);
}
