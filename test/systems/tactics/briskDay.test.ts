import { describe, expect, test } from 'vitest';
import { generateIsland } from '../../../src/systems/maps/island/generateIsland';
import { priceOf } from '../../../src/systems/tactics/building/prices';
import { execute } from '../../../src/systems/tactics/commands/execute';
import { BOONS } from '../../../src/systems/tactics/content/effects/boons';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { boonsOf } from '../../../src/systems/tactics/effects/heldBoons';
import { findsOf } from '../../../src/systems/tactics/finds';
import { tickBattle } from '../../../src/systems/tactics/tick';
import { build, dayOn, order, run, runUntil } from './boards';

const islandOf = (seed, more = {}) => ({
  ...generateIsland({ seed, version: 2, size: 'small', region: 'meadow' }),
  ...more,
});
const dayOnIsland = (seed, more = {}) => createBattle(islandOf(seed, more), 'normal');

/** Calls the night, and sinks its wave before it lands. */
function holdNight(battle) {
  const events = [];
  execute(battle, { type: 'callNight' }, events);
  battle.waves[battle.day - 1].length = 0;
  while (battle.phase === 'night') tickBattle(battle, events);
  return events;
}

test('each further weapon or trap costs more, and a wall never does', () => {
  const board = '. . . . . . . .\n. K . p . . . .\n. . . k . . . .';
  const pricesOn = (battle, kind, y) =>
    [5, 6, 7].map((x) => {
      const { wood } = priceOf(battle, kind);
      const before = battle.stock.wood;
      order(battle, build(kind, x, y));
      expect(before - battle.stock.wood).toBe(wood);
      return wood;
    });
  const brisk = { ...dayOn(board, { pace: 'brisk' }), salvage: [] };
  expect(pricesOn(brisk, 'tower', 0)).toEqual([18, 29, 40]);
  expect(pricesOn(brisk, 'wall', 2)).toEqual([2, 2, 2]);
  expect(pricesOn(dayOn(board), 'tower', 0)).toEqual([18, 18, 18]);
});

describe('finds', () => {
  test.each(['a', 'b', 'c', 'd'])('are two, and there is time for one (island %s)', (seed) => {
    const battle = dayOnIsland(seed);
    const finds = findsOf(battle);
    expect(finds).toHaveLength(2);
    expect(findsOf(dayOnIsland(seed))).toEqual(finds);

    const [hero] = battle.heroes;
    order(battle, { type: 'work', unit: hero.id, target: finds[0].id });
    runUntil(battle, () => hero.carrying.length > 0);
    expect([battle.phase, findsOf(battle)]).toEqual(['day', []]);
    expect(hero.carrying).toEqual([finds[0].kind]);
  });
});

test('felled trees grow back at dawn, but only where nights never end', () => {
  const regrownWith = (more) => {
    const battle = dayOnIsland('a', more);
    run(battle, battle.daylightTicks - 1);
    return holdNight(battle).filter(({ type }) => type === 'regrew').length;
  };
  expect(regrownWith({ endlessSeed: 'a', version: 2 })).toBeGreaterThan(0);
  expect(regrownWith({})).toBe(0);
});

describe('an offer', () => {
  test('is three common boons, the same after a reload, of which one may be taken', () => {
    const battle = dayOnIsland('a');
    const [first, second] = battle.offer;
    expect(new Set(battle.offer).size).toBe(3);
    expect(battle.offer.filter((boon) => BOONS[boon].rare)).toEqual([]);
    expect(dayOnIsland('a').offer).toEqual(battle.offer);
    expect(dayOnIsland('b').offer).not.toEqual(battle.offer);
    order(battle, { type: 'takeBoon', boon: first });
    expect(execute(battle, { type: 'takeBoon', boon: second }, [])).toBeDefined();
    expect(boonsOf(battle)).toEqual([first]);
  });

  test('holds only boons that could act, and none that is held', () => {
    const battle = dayOnIsland('a', {
      buildable: ['house', 'tower'],
      endlessSeed: 'a',
      version: 2,
    });
    for (let day = 1; day <= 12; day++) {
      const needs = battle.offer.flatMap((boon) => BOONS[boon].needs);
      expect(
        needs.filter((need) => ['ballista', 'catapult', 'wall', 'shrine'].includes(need)),
      ).toEqual([]);
      order(battle, { type: 'takeBoon', boon: battle.offer[0] });
      holdNight(battle);
    }
    expect(boonsOf(battle)).toHaveLength(12);
  });

  test('that begins at the first dawn is a simple one, with no wager', () => {
    const battle = dayOnIsland('a', { boonsFrom: 'dawn' });
    expect(battle.offer).toEqual([]);
    holdNight(battle);
    expect(battle.offer.map((boon) => BOONS[boon].simple)).toEqual([true, true, true]);
    expect(battle.wager).toBeNull();
  });

  test('is never made on an island of version 1', () => {
    const island = generateIsland({ seed: 'a', version: 1, size: 'small', region: 'meadow' });
    expect(createBattle(island, 'normal').offer).toEqual([]);
  });
});

test('a wager pays a rare boon at once, and its enemies land first', () => {
  const battle = dayOnIsland('a');
  holdNight(battle);
  const { boon, arrivals } = battle.wager;
  const wave = [...battle.waves[1]];
  execute(battle, { type: 'callNight', wager: true }, []);
  expect([BOONS[boon].rare, boonsOf(battle)]).toEqual([true, [boon]]);
  expect(battle.waves[1]).toEqual([...arrivals, ...wave]);
});
