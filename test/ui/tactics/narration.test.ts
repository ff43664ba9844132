import { expect, test } from 'vitest';
import { narrateCursor } from '../../../src/ui/tactics/narrateCursor';
import { narrateEvents } from '../../../src/ui/tactics/narrateEvents';
import { sitAt } from '../../app/tactics/parts';
import { act, nightOn, order } from '../../systems/tactics/boards';

const FIGHT = `
  . . . . . ~ . . . . . .
  . K . . k . . z . . . .
  . . . . . . . . . . . .
  . . . . . . . . . b . .`;

test('the cursor says what is there, and what confirming would do', () => {
  const { session, key } = sitAt(FIGHT, { night: true });
  const said = ['ArrowRight', 'ArrowUp', 'KeyX'].map((code) => (key(code), narrateCursor(session)));
  expect(said).toMatchInlineSnapshot(`
    [
      "Grass, level 0. Confirm: Move. Safe there this round. Column 6, row 2.",
      "Water. No way there. Column 6, row 1.",
      "Shambler. Health 4 of 4. Grass, level 0. Confirm: Sword. 4 damage (+1 flank). Slays 1. Column 8, row 2.",
    ]
  `);
});

test('an order and a round are each told in a line', () => {
  const { parts, key, wait } = sitAt(FIGHT, { night: true });
  const events = [];
  parts.controller.events.subscribe((event) => events.push(event));
  const told = [['KeyX', 'Enter'], ['Space']].map((codes) => {
    for (const code of codes) key(code);
    wait(600);
    return narrateEvents(parts.battle, events.splice(0));
  });
  expect(told).toMatchInlineSnapshot(`
    [
      "Slain: Shambler.",
      "Round 2, your turn. 1 enemy. Marked: Knight.",
    ]
  `);
});

test('a status is told by name', () => {
  const battle = nightOn('r . . b');
  const events = order(battle, act(battle.heroes[0], 'pin', battle.enemies[0]));
  expect(narrateEvents(battle, events)).toMatch(/Pinned: .*brute/i);
});
