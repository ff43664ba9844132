import { expect, test } from 'vitest';
import { nextTarget } from '../../../src/app/tactics/nextTarget';
import { actionStats } from '../../../src/systems/tactics/effects/stats';
import { speedOf } from '../../../src/systems/tactics/movement/load';
import { sitAt } from './parts';

function aimAt(drawing, x, y) {
  const { parts } = sitAt(drawing, { night: true, device: 'touch' });
  parts.selector.selectHero(0);
  const preview = (at) =>
    parts.orders.preview({
      cell: at,
      thing: parts.battle.enemies.find((foe) => foe.x === at.x && foe.y === at.y),
    });
  preview({ x, y });
  return { parts, preview };
}

test('it goes round all that the hero can reach, and leaves out the rest', () => {
  const { parts, preview } = aimAt(
    `z z . . . . . . . . . . z
     k z . . . . . . . . . . .`,
    0,
    0,
  );
  const seen = [0, 1, 2].map(() => {
    const { x, y } = nextTarget(parts);
    preview({ x, y });
    return [x, y, parts.orders.plan.refusal];
  });
  expect(seen).toEqual([
    [1, 0, undefined],
    [1, 1, undefined],
    [0, 0, undefined],
  ]);
});

test('there is none with one enemy in reach, or for a move', () => {
  expect(nextTarget(aimAt('k z . . . . . . . . . . z', 1, 0).parts)).toBeUndefined();
  expect(nextTarget(aimAt('. k z z', 0, 0).parts)).toBeUndefined();
});

test('a throw goes as far as the hero can walk sheathed', () => {
  const { parts, preview } = aimAt(
    `. . . . . . . . . . . .
     k . . . . . . . . . . .
     . z . . . . . . . . . z`,
    1,
    2,
  );
  const [hero] = parts.battle.heroes;
  Object.assign(hero, { drawn: false, throwables: { ...hero.throwables, firepot: 1 } });
  const far = parts.battle.enemies.find(({ x }) => x > 1);
  const { range } = actionStats(parts.battle, hero, 'firepot');
  Object.assign(far, { x: speedOf(parts.battle, hero) + range, y: 1 });
  parts.orders.use('firepot');
  preview({ x: 1, y: 2 });
  expect(nextTarget(parts)).toBe(far);
  preview({ x: far.x, y: far.y });
  expect(parts.orders.plan.refusal).toBeUndefined();
});

test('with nothing aimed, it also comes to an enemy that only an ability reaches', () => {
  const { parts, tap } = sitAt(
    `
    . . . . . . . .
    . K . . . . . .
    . . . . j z . z`,
    { night: true, device: 'touch' },
  );
  parts.battle.heroes[0].spent.move = true;
  tap(5, 2, { lift: 64 });
  expect([parts.orders.plan.deed, nextTarget(parts)]).toEqual(['maul', parts.battle.enemies[1]]);
});
