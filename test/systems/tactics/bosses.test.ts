import { describe, expect, test } from 'vitest';
import { markedCells } from '../../../src/systems/tactics/combat/marks';
import { planShots } from '../../../src/systems/tactics/combat/weapons';
import { forecast } from '../../../src/systems/tactics/commands/execute';
import { baseEnemyStats } from '../../../src/systems/tactics/effects/stats';
import { hasStatus } from '../../../src/systems/tactics/effects/status';
import { scaleWave } from '../../../src/systems/tactics/waves';
import { act, at, drawCells, END_TURN, harmsIn, move, nightOn, order, stance } from './boards';
import { BOSSES } from './randomPlay';

const bossOf = (battle) => battle.enemies.find(({ kind }) => baseEnemyStats(kind).boss);
const marksOf = (battle) => drawCells(battle, markedCells(battle, bossOf(battle)));

test.each(['M', 'Z', 'Q'])('the boss %s cannot be shoved into water', (sign) => {
  const battle = nightOn(`
    . . . . . . .
    . K . . k ${sign} ~
    . . . . . . .`);
  order(battle, act(battle.heroes[0], 'bash', at(5, 1)));
  expect(bossOf(battle)).toMatchObject(at(5, 1));
});

test.each(BOSSES)('every difficulty sends one %s', (kind) => {
  const wave = [kind, 'shambler', 'shambler'].map((one) => ({ kind: one, landing: 0, round: 1 }));
  for (const difficulty of ['easy', 'hard'] as const)
    expect(scaleWave(wave, difficulty).filter((one) => one.kind === kind)).toHaveLength(1);
});

test('the horde flees when its boss is slain', () => {
  const battle = nightOn(
    `. . . . . . . z
     . K . . k M . .
     . . . . . . . L`,
    { aim: 'boss', waves: [[{ kind: 'brute', landing: 0, round: 9 }]] },
  );
  bossOf(battle).health = 1;
  order(battle, act(battle.heroes[0], 'sword', at(5, 1)));
  expect(battle).toMatchObject({ phase: 'won', enemies: [] });
});

test('the Mire King slams three by three, and raises two shamblers on its empty cells', () => {
  const battle = nightOn(`
    . . . . . . . . . . . . .
    . K . . . . . . . # k M .
    . . . . . . . . . . . . .`);
  expect(marksOf(battle)).toEqual(Array(3).fill('. . . . . . . . o o o . .'));
  const { after, events } = forecast(battle, [END_TURN]);
  expect(harmsIn(events)).toEqual(['10,1 strike 4', '9,1 strike 4']);
  expect(after.enemies.slice(1)).toMatchObject([
    { kind: 'shambler', ...at(10, 0) },
    { kind: 'shambler', ...at(10, 2) },
  ]);
});

describe('the Slag Ram', () => {
  test('runs its whole line through walls and heroes, and is not stunned by open ground', () => {
    const battle = nightOn(`
      . . . . . . . . . . . . . . .
      . K . . . . . . . . # . k . Z
      . . . . . . . . . . . . . . .`);
    expect(marksOf(battle)[1]).toBe('. . . . . . . . o o o o o o .');
    const { after, events } = forecast(battle, [END_TURN]);
    expect(harmsIn(events)).toEqual(['12,1 strike 5', '10,1 strike 6']);
    expect(bossOf(after)).toMatchObject({ ...at(8, 1), effects: [] });
  });

  test('shoved into line with a cliff, it crashes, and for one round takes double and does nothing', () => {
    const battle = nightOn(`
      . . . . . . . . k .
      . K . . . . . . Z .
      . . . . . . . . . .
      . . . . 2. . . . . .
      . . . . . . r . . .`);
    const [knight, ranger] = battle.heroes;
    const ram = bossOf(battle);
    order(battle, act(knight, 'bash', ram));
    order(battle, END_TURN);
    expect(ram).toMatchObject({ ...at(5, 3), effects: [{ id: 'stunned' }], mark: null });
    expect(harmsIn(order(battle, act(ranger, 'bow', ram)))).toEqual(['5,3 hero 4 stunned']);
    order(battle, END_TURN);
    expect(hasStatus(ram, 'stunned')).toBe(false);
  });

  test('is stopped and stunned by a building that stands the blow', () => {
    const battle = nightOn(`
      . . . . . . k
      . K . . . . Z
      . . . . . . .`);
    const { after, events } = forecast(battle, [END_TURN]);
    expect(harmsIn(events)).toEqual(['1,1 strike 8']);
    expect(bossOf(after)).toMatchObject({ ...at(3, 1), effects: [{ id: 'stunned' }] });
  });
});

describe('the Pale Queen', () => {
  test('freezes the weapons in her mark until a hero mends them', () => {
    const battle = nightOn(`
      . . . . . . . . . . . .
      . K . k . . A . . . Q .
      . . . . . . . . . . . .`);
    const [knight] = battle.heroes;
    expect(planShots(battle)).toHaveLength(1);
    order(battle, END_TURN);
    expect(battle.buildings[1]).toMatchObject({ effects: [{ id: 'frozen' }], health: 3 });
    expect(planShots(battle)).toEqual([]);
    order(battle, stance(knight, false));
    order(battle, move(knight, at(5, 1)));
    order(battle, act(knight, 'repair', at(6, 1)));
    expect(planShots(battle)).toHaveLength(1);
  });

  test('cannot be hurt or pinned until her shield-bearer is shoved away', () => {
    const drawing = `
      . . . . . . . . . . . . . .
      . K . r . . . Q k d . . . .
      . . . . . . . . . . . . . .`;
    const warded = nightOn(drawing);
    expect(harmsIn(order(warded, act(warded.heroes[0], 'pin', at(7, 1))))).toEqual([
      '7,1 hero 0 ward',
    ]);
    expect(hasStatus(bossOf(warded), 'pinned')).toBe(false);

    const bare = nightOn(drawing);
    order(bare, act(bare.heroes[1], 'bash', at(9, 1)));
    expect(harmsIn(order(bare, act(bare.heroes[0], 'pin', at(7, 1))))).toEqual(['7,1 hero 1']);
  });
});
