import { describe, expect, test } from 'vitest';
import { refusalOf } from '../../../src/systems/tactics/commands/execute';
import { holdsClock, nextStep, skillsShown } from '../../../src/systems/tactics/lesson/steps';
import { rangeBetween } from '../../../src/systems/tactics/terrain/range';
import { act, at, build, dayOn, END_TURN, move, nightOn, order, runUntil } from './boards';

const DAY = `
  . . . . . . . . . . . .
  . K . = = = = = = = = L
  . . . . . . . . . . . .
  . p . . k . . . . . . .`;

const stepOf = (battle, knows = [], more = {}) =>
  nextStep(battle, { knows: new Set(knows), canUndo: false, isClear: () => true, ...more });

describe('by day', () => {
  test('it is a walk, a tower beside the route, the wait for it, and the call', () => {
    const battle = dayOn(DAY);
    const walk = stepOf(battle);
    expect(walk.name).toBe('walk');
    expect(refusalOf(battle, move(battle.heroes[0], walk.at))).toBeUndefined();
    const site = stepOf(battle, ['walk']);
    expect([site.name, Math.abs(site.at.y - 1)]).toEqual(['build', 2]);
    order(battle, build('tower', site.at.x, site.at.y));
    const rising = stepOf(battle);
    expect(rising).toEqual({ name: 'rising', at: site.at });
    runUntil(battle, () => battle.tally.built > 0);
    const call = stepOf(battle);
    expect(call.name).toBe('callNight');
    expect([walk, site, rising, call].map(holdsClock)).toEqual([true, true, false, false]);
  });

  test('it never points at a cell that is hidden', () => {
    const isClear = ({ y }) => y === 0;
    for (const knows of [[], ['walk']]) expect(stepOf(dayOn(DAY), knows, { isClear }).at.y).toBe(0);
  });

  test('it passes over a tower that cannot be paid for', () => {
    expect(stepOf(dayOn(DAY, { stock: { wood: 0, stone: 0 } }), ['walk']).name).toBe('callNight');
  });

  test('it has nothing to say after the first day', () => {
    expect(stepOf({ ...dayOn(DAY), day: 2 })).toBeUndefined();
  });
});

describe('at night', () => {
  const NIGHT = `
    . . . . . . . .
    . K . z . . . L
    . . . . . . k .`;

  test('it is a mark, a move, a blow, the end of the turn, and then undo', () => {
    const battle = nightOn(NIGHT);
    const [[knight], [shambler]] = [battle.heroes, battle.enemies];
    const knows = [];
    const obey = (command) => {
      knows.push(...skillsShown(battle, command, stepOf(battle, knows)));
      order(battle, command);
    };
    expect(stepOf(battle)).toEqual({ name: 'mark', at: at(2, 1) });
    const approach = stepOf(battle, ['mark']);
    expect([approach.name, rangeBetween(approach.at, shambler)]).toEqual(['move', 1]);
    obey(move(knight, approach.at));
    expect(stepOf(battle, knows)).toEqual({ name: 'attack', at: at(3, 1) });
    shambler.health = 12;
    obey(act(knight, 'sword', shambler));
    expect(stepOf(battle, knows, { canUndo: true }).name).toBe('endTurn');
    obey(END_TURN);
    expect(stepOf(battle, knows)).toBeUndefined();
    const undo = stepOf(battle, knows, { canUndo: true });
    expect(undo.name).toBe('undo');
    expect(skillsShown(battle, END_TURN, undo)).toContain('undo');
  });

  test('it leads the hero on each turn until there has been a blow', () => {
    const battle = nightOn(`
      . . . . . . . . . . . . . . L
      . K . k . . . . . . . . . z .
      . . . . . . . . . . . . . . .`);
    const step = stepOf(battle, ['move', 'endTurn']);
    expect([step.name, step.at.x]).toEqual(['move', 9]);
    order(battle, move(battle.heroes[0], step.at));
    expect(stepOf(battle, ['move', 'endTurn']).name).toBe('endTurn');
  });
});
