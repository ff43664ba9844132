import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** Runs in the page: tries every arrow from every control that it comes to, and names the rest. */
function findUnreached(): string[] {
  for (const animation of document.getAnimations())
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  const dialog = document.querySelector('dialog:focus-within') ?? document.querySelector('dialog');
  const scope = dialog ?? document.querySelector('.title, .campaign, .tactics')?.parentElement;
  const controls = [...(scope?.querySelectorAll<HTMLElement>('button, input') ?? [])].filter(
    (control) => control.offsetWidth > 0,
  );
  if (controls.length < 2) return [];
  const before = document.activeElement as HTMLElement;
  const body = scope?.querySelector('.dialog-body');
  const reached = new Map([[controls.includes(before) ? before : controls[0], 0]]);
  for (const [from, scrollTop] of reached) {
    // Sideways, a field moves its caret or its slider.
    const ways = from?.matches('input') ? ['Up', 'Down'] : ['Up', 'Down', 'Left', 'Right'];
    for (const way of from ? ways : []) {
      from?.focus();
      body?.scrollTo(0, scrollTop);
      for (let presses = 0; presses < 12 && document.activeElement === from; presses++)
        from.dispatchEvent(
          new KeyboardEvent('keydown', { code: `Arrow${way}`, key: `Arrow${way}`, bubbles: true }),
        );
      const to = document.activeElement as HTMLElement;
      if (!reached.has(to)) reached.set(to, body?.scrollTop ?? 0);
    }
  }
  (document.activeElement as HTMLElement).blur();
  before.focus();
  body?.scrollTo(0, 0);
  return controls
    .filter((control) => !reached.has(control))
    .map((control) => `No arrow leads to "${control.ariaLabel ?? control.textContent}"`);
}

/** What axe finds serious or critical on the screen, and the controls that arrows cannot reach. */
export async function accessFaults(page: Page): Promise<string[]> {
  const unreached = await page.evaluate(findUnreached);
  // The game has no frames, so axe needs no second page to join their results.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const findings = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ target, any }) => `${id}: ${target.join(' ')} ${any[0]?.message ?? ''}`),
    );
  return [...unreached, ...findings];
}
