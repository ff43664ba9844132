import type { Page } from '@playwright/test';
import type { TacticsSnapshot } from '../../src/app/tactics/snapshot';
import type { Point } from '../../src/systems/core/point';

/** Runs in the page, so it may use nothing from outside itself. */
async function stepAndLook(ticks: number): Promise<string[]> {
  const probe = window.duskward;
  if (!probe) return ['the probe is not ready'];
  probe.step(ticks);
  // The HUD renders, measures itself, and then places its markers.
  await new Promise((resolve) => setTimeout(resolve));
  const { units, labels, takesOrders, phase } = probe.snapshot() as TacticsSnapshot;
  if (phase !== 'night' || !takesOrders) return ['no order is wanted'];

  const boxesOf = (selector: string): DOMRect[] =>
    [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
  const hud = boxesOf('#interface :is(button, .plate, .counter)');
  const [origin, beside] = [probe.cellToScreen(-1, -1), probe.cellToScreen(0, -2)];
  const cellWidth = Math.hypot(beside.x - origin.x, beside.y - origin.y);
  /** Its feet, and its chest. */
  const isClear = (unit: Point): boolean => {
    const { x, y: feet } = probe.cellToScreen(unit.x, unit.y);
    return [feet, feet - cellWidth * 0.4].every(
      (y) =>
        x > 0 &&
        x < innerWidth &&
        y > 0 &&
        y < innerHeight &&
        !hud.some(({ left, right, top, bottom }) => x > left && x < right && y > top && y < bottom),
    );
  };
  const hasMarker = ({ id }: { id: number }): boolean =>
    boxesOf(`.marker[data-ids~="${id}"] button`).some(
      ({ left, right, top, bottom }) =>
        left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight,
    );

  const faults: string[] = [];
  const hero = units.find(({ role, selected }) => role === 'hero' && selected);
  const enemies = units.filter(({ role }) => role === 'enemy');
  if (!hero || !isClear(hero)) faults.push('the selected hero is not in the clear');
  if (enemies.length > 0 && !enemies.some(isClear)) faults.push('no enemy is in the clear');
  for (const enemy of enemies)
    if (!isClear(enemy) && !hasMarker(enemy))
      faults.push(`a ${enemy.kind} is unseen and has no marker`);
  for (const [index, a] of labels.entries()) {
    for (const b of labels.slice(index + 1)) {
      const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
      const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
      if (across > 0.5 && down > 0.5) faults.push('two labels overlap');
    }
  }
  return faults;
}

/** Steps to a moment when an order is wanted at night, and lists what a player could not see there. */
export function nightFaultsAfter(page: Page, ticks: number): Promise<string[]> {
  return page.evaluate(stepAndLook, ticks);
}
