import { describe, expect, test } from 'vitest';
import { hiddenCells } from '../../../src/app/tactics/hiddenCells';
import { hiddenLitCells } from '../../../src/app/tactics/litCells';
import { lowScenery } from '../../../src/app/tactics/lowScenery';
import { Projection } from '../../../src/app/tactics/Projection';
import { targetAt } from '../../../src/app/tactics/targetAt';
import { at, nightOn } from '../../systems/tactics/boards';
import { sitAt } from './parts';

const FIELD = `
  . . . . . . . . . .
  . K . . . . . . . .
  . . . . . . . . . .
  . . . . . k . . . .
  . . . . . . . z . .
  . . . . . . . . . .`;

describe('a lit cell', () => {
  test('is hidden behind a body, from whichever side the view is', () => {
    const around = [at(6, 3), at(8, 3), at(6, 5), at(8, 5), at(7, 3)];
    const hiddenIn = (turn) =>
      hiddenCells(nightOn(FIELD), new Projection(turn), around).map(({ cell }) => cell);
    expect([hiddenIn(0), hiddenIn(2)]).toEqual([[at(6, 3)], [at(8, 5)]]);
  });

  test('is hidden behind a cliff, but not behind a step', () => {
    const battle = nightOn(`
      k . . . . .
      . 1. . . 3. .`);
    const hidden = hiddenCells({ ...battle, heroes: [] }, new Projection(0), [at(0, 0), at(3, 0)]);
    expect(hidden.map(({ cell }) => cell)).toEqual([at(3, 0)]);
  });

  test('has a marker for a volley only if the volley would hit something from there', () => {
    const { parts } = sitAt(FIELD.replace('k', 'r'), { night: true, device: 'touch' });
    parts.selection.set(parts.battle.heroes);
    const marked = () => hiddenLitCells(parts).map(({ cell }) => cell);
    expect(marked()).toContainEqual(at(6, 3));
    parts.orders.use('volley');
    expect(marked()).toEqual([]);
    parts.battle.enemies.push({ ...parts.battle.enemies[0], id: 99, x: 6, y: 2 });
    parts.controller.changes++;
    expect(marked()).toContainEqual(at(6, 3));
  });

  test('is meant by a tap on its marker, and the enemy in front by a tap on its head', () => {
    const { parts, screenOf } = sitAt(FIELD, { night: true, device: 'touch' });
    parts.selection.set(parts.battle.heroes);
    const hidden = hiddenLitCells(parts);
    expect(hidden.map(({ cell }) => cell)).toContainEqual(at(6, 3));
    const corner = parts.camera.toWorld({ x: 0, y: 0 });
    const { zoom } = parts.camera;
    for (const { cell, marker } of hidden) {
      const screen = { x: (marker.x - corner.x) * zoom, y: (marker.y - corner.y) * zoom };
      expect(targetAt(parts, screen)).toEqual({ cell });
    }
    expect(targetAt(parts, screenOf(7, 4, 64)).thing).toBe(parts.battle.enemies[0]);
  });
});

test('a tower is low only while it hides a fighter, and trees while a fighter is near', () => {
  const battle = nightOn(`
    k . . . . . . . . . . .
    . A . . T . . . . . . T`);
  const [tower] = battle.buildings;
  const [nearTree] = battle.deposits;
  expect(lowScenery(battle, new Projection(0))).toEqual(new Set([nearTree.id, tower.id]));
  expect(lowScenery(battle, new Projection(2))).toEqual(new Set([nearTree.id]));
  expect(lowScenery({ ...battle, phase: 'day' }, new Projection(0)).size).toBe(0);
});
