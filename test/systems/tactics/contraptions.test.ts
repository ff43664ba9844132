import { describe, expect, test } from 'vitest';
import { execute } from '../../../src/systems/tactics/commands/execute';
import { playOut } from '../../../src/systems/tactics/tick';
import { cover } from '../../../src/systems/tactics/ground/cover';
import { createCombat } from '../../../src/systems/tactics/effects/createCombat';
import { act, at, dayOn, END_TURN, nightOn, order, storyOf } from './boards';

const lay = (battle, kind, ...cells) => {
  const events = [];
  cover(createCombat(battle, events), kind, cells);
  return storyOf(events);
};
const use = (battle, action, target = battle.enemies[0]) =>
  storyOf(order(battle, act(battle.heroes[0], action, target)));
const endTurn = (battle) => storyOf(order(battle, END_TURN));
const cellsOf = (things) => things.map(({ x, y }) => `${x},${y}`);

describe('ground', () => {
  test('fire runs through joined oil, flares under whoever stands in it, and stops at a gap', () => {
    const battle = nightOn('k . . b . . .');
    lay(battle, 'oiled', at(2, 0), at(3, 0), at(5, 0));
    expect(lay(battle, 'burning', at(1, 0))).toEqual([
      '1,0 ground burning',
      '2,0 ground burning',
      '3,0 ground burning',
      '3,0 burning',
      '3,0 fire 3',
    ]);
  });

  test('fire burns heroes too, and is out after two rounds', () => {
    const battle = nightOn('. . . . . ~ .\n. K . b k ~ r\n. . . . . ~ .');
    lay(battle, 'burning', at(6, 1));
    const burns = () => endTurn(battle).filter((line) => line.startsWith('6,1'));
    expect([burns(), burns(), burns()]).toEqual([
      ['6,1 fire 1'],
      ['6,1 fire 1', '6,1 ground clear'],
      [],
    ]);
  });

  test('what is shoved onto ice slides on, and fire only melts it', () => {
    const battle = nightOn('k z . . . . ~ b');
    lay(battle, 'iced', at(2, 0), at(3, 0), at(4, 0));
    expect(use(battle, 'bash')).toEqual(['1,0 shoved to 6,0', '6,0 water 4', 'shambler slain']);
    expect(lay(battle, 'burning', at(3, 0))).toEqual(['3,0 ground clear']);
  });

  test('oil slows the horde', () => {
    const reach = (oil) => {
      const battle = nightOn('. . . ~ ~ ~ ~ ~ ~ ~ ~\n. K . . . . . . . z .\nk . . ~ ~ ~ ~ ~ ~ ~ ~');

      lay(battle, 'oiled', ...oil);
      execute(battle, END_TURN, []);
      playOut(battle, [], ['marks']);
      return battle.enemies[0].x;
    };
    expect([reach([]), reach([at(8, 1), at(7, 1)])]).toEqual([5, 7]);
  });
});

describe('a spring plate', () => {
  test('throws what steps on it the way that it faces, once the horde is still', () => {
    const battle = nightOn('. . . ~ ~ ~ ~ ~\n. K . . P . z k\n. . . ~ ~ ~ ~ ~');
    Object.assign(battle.buildings[1], { facing: 1 });
    Object.assign(battle.heroes[0], { drawn: false });
    expect(endTurn(battle).slice(1, 4)).toEqual([
      '4,1 shoved to 4,2',
      '4,2 water 4',
      'shambler slain',
    ]);
  });

  test('that faces another wears out, so the throwing ends', () => {
    const battle = nightOn('k b . P . P .');
    Object.assign(battle.buildings[1], { facing: 2 });
    use(battle, 'bash');
    expect(battle.buildings).toEqual([]);
  });
});

describe('a brazier', () => {
  test('lights an arrow that passes it, and no other', () => {
    const shot = (drawing) => use(nightOn(drawing), 'bow');
    expect(shot('r . . . b\n. . F . .\n. . . . .')).toEqual(['4,0 burning', '4,0 hero 2']);
    expect(shot('r . . . b\n. . . . .\n. . F . .')).toEqual(['4,0 hero 2']);
  });

  test('lights what is shoved into it, and oil beside it', () => {
    const battle = nightOn('k b F . .');
    expect(use(battle, 'bash')).toContain('1,0 burning');
    expect(lay(battle, 'oiled', at(3, 0))).toContain('3,0 ground burning');
  });
});

describe('an oil barrel', () => {
  test('spills when struck, and is no loss', () => {
    const battle = nightOn('k Y . . b');
    use(battle, 'sword', at(1, 0));
    expect(cellsOf(battle.patches).sort()).toEqual(['0,0', '1,0', '2,0']);
    expect(battle.tally.buildingsLost).toBe(0);
  });

  test('rolls when shoved, and breaks on the enemy that stops it', () => {
    const battle = nightOn('k Y . . b .');
    expect(use(battle, 'bash', at(1, 0))).toContain('4,0 collision 2');
    expect(cellsOf(battle.patches).sort()).toEqual(['3,0', '4,0', '5,0']);
  });
});

test('a drummer hardens those near it, until it is shoved away', () => {
  const battle = nightOn('b . u . . .\nr . k . . .');
  const [ranger, knight] = battle.heroes;
  const [brute, drummer] = battle.enemies;
  const shot = () => {
    ranger.spent.action = false;
    return storyOf(order(battle, act(ranger, 'bow', brute)));
  };
  expect(shot()).toEqual(['0,0 hero 1 drum']);
  Object.assign(knight, at(1, 0));
  order(battle, act(knight, 'bash', drummer));
  expect(shot()).toEqual(['0,0 hero 2']);
});

test('a crow flies over walls and traps to a weapon, and only a tower can hit it', () => {
  const battle = nightOn(`
    . . . . . # ~ . . .
    . K . B . # X . . n
    . . . k . # ~ . . .`);
  expect(endTurn(battle)).toEqual([]);
  const [crow] = battle.enemies;
  expect(at(crow.x + crow.mark.x, crow.y + crow.mark.y)).toEqual(at(4, 1));
  expect(endTurn(nightOn('A . . n ~ b k'))).toContain('crow slain');
});

test('a digger passes under a wall, and comes up on the cell shown a round before', () => {
  const waves = [
    [
      { kind: 'digger', landing: 0, round: 1 },
      { kind: 'brute', landing: 0, round: 1 },
    ],
  ];
  const battle = dayOn('. . . . # . . . .\n. K . . # . k . L\n. . . . # . . . .', { waves });
  const [shown] = order(battle, { type: 'callNight' }).filter(({ type }) => type === 'burrowed');
  expect(shown.to).toEqual(at(3, 1));
  expect(battle.enemies.map(({ kind }) => kind)).toEqual(['brute']);
  const [up] = order(battle, END_TURN).filter(({ type }) => type === 'surfaced');
  expect(up.enemy).toMatchObject({ kind: 'digger', ...shown.to });
});
