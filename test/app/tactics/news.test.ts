import { effect } from '@preact/signals';
import { expect, test } from 'vitest';
import { sitAt } from './parts';

test('on a busy day the HUD is redrawn seldom, and is never far behind', () => {
  const row = 'p p p p p p T T';
  const { parts, wait, context } = sitAt(`. . . ${row}\n. K . ${row}\n. . . ${row}\n. . k ${row}`);
  // A tip is shown at once, whatever the beat.
  context.profile.update(({ tactics }) => (tactics.hidesLesson = true));
  const shown = [];
  effect(() => void shown.push({ tick: parts.watch().ticks, wood: parts.battle.stock.wood }));
  const woodAt = [];
  for (let tick = 0; tick < 1200; tick++) {
    wait(1);
    woodAt.push(parts.battle.stock.wood);
    expect(woodAt.slice(-15)).toContain(shown.at(-1).wood);
  }
  expect(woodAt.at(-1)).toBeGreaterThan(woodAt[0]);
  const gaps = shown.slice(1).map(({ tick }, index) => tick - shown[index].tick);
  expect(Math.min(...gaps)).toBe(15);
});
