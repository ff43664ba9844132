import { describe, expect, test } from 'vitest';
import { HERO_KINDS } from '../../../src/systems/catalog/heroes';
import { ticksIn } from '../../../src/systems/core/time';
import { holding } from '../../../src/systems/effects/held';
import { createSave, decodeSave, encodeSave } from '../../../src/systems/progress/save';
import { isDamaged } from '../../../src/systems/tactics/building/footprint';
import { keepPercent } from '../../../src/systems/tactics/combat/keepPercent';
import { refusalOf } from '../../../src/systems/tactics/commands/execute';
import { ARMOUR_KINDS } from '../../../src/systems/tactics/content/effects/armours';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { fullHealthOf } from '../../../src/systems/tactics/effects/stats';
import { hasStatus } from '../../../src/systems/tactics/effects/status';
import {
  NO_THROWABLES,
  PLAIN_LOADOUT,
  poundsOf,
  statsInArmour,
} from '../../../src/systems/tactics/loadout';
import { keepOf } from '../../../src/systems/tactics/lookup';
import { loadFor, poundsOn, speedOf } from '../../../src/systems/tactics/movement/load';
import { canSetOut } from '../../../src/systems/tactics/preparation';
import {
  act,
  at,
  build,
  END_TURN,
  harmsIn,
  missionOn,
  move,
  nightOn,
  order,
  run,
  runUntil,
} from './boards';

const FORT = `
  . . . . . . . L
  . K . . k . . .
  . . . p r . . .
  . . . T . . . .`;

const packed = (more) => ({ ...PLAIN_LOADOUT, ...more });
const prepared = ({ loadouts = {}, upgrades = {} }) =>
  createBattle(missionOn(FORT), 'normal', { loadouts, effects: holding(upgrades) });

describe('a loadout', () => {
  test('that is plain, with no upgrades, plays just as no preparation does', () => {
    const [bare, plain] = [createBattle(missionOn(FORT), 'normal'), prepared({})];
    expect(run(plain, 900)).toEqual(run(bare, 900));
    expect(plain).toMatchObject(bare);
  });

  test('sets health by armour, and speed by all that it weighs', () => {
    const battle = prepared({
      loadouts: {
        knight: packed({ armour: 'plate', firepot: 1 }),
        ranger: packed({ armour: 'tunic', firepot: 1 }),
      },
    });
    const [knight, ranger] = battle.heroes.map((hero) => [
      hero.health,
      fullHealthOf(battle, hero),
      poundsOn(battle, hero),
      speedOf(battle, { ...hero, drawn: true }),
    ]);
    expect(knight).toEqual([18, 18, 125, 4]);
    expect(ranger).toEqual([6, 6, 25, 6]);
  });

  test.each(HERO_KINDS)('has no best armour for the %s: more health leaves less room', (kind) => {
    const tonicsWithin = (armour, loads) => {
      let tonic = -1;
      while (
        loads.includes(
          loadFor(
            statsInArmour(kind, armour).strength,
            poundsOf(kind, packed({ armour, tonic: tonic + 1 })),
          ),
        )
      )
        tonic++;
      return tonic;
    };
    const [tunic, mail, plate] = ARMOUR_KINDS.map((armour) => ({
      health: statsInArmour(kind, armour).health,
      atFullSpeed: tonicsWithin(armour, ['light']),
    }));
    expect(tunic.health).toBeLessThan(mail.health);
    expect(mail.health).toBeLessThan(plate.health);
    expect(tunic.atFullSpeed).toBeGreaterThan(mail.atFullSpeed);
    expect(mail.atFullSpeed).toBeGreaterThan(0);
    expect(plate.atFullSpeed).toBe(-1);
  });

  test('holds one throwable, and of a fuller pack the hero takes what there is most of', () => {
    const [most, tooMuch] = [packed({ tonic: 1 }), packed({ tonic: 3, firepot: 1 })];
    expect([most, tooMuch].map((loadout) => canSetOut('ranger', loadout))).toEqual([true, false]);
    expect(prepared({ loadouts: { ranger: tooMuch } }).heroes[1].throwables).toEqual({
      ...NO_THROWABLES,
      tonic: 1,
    });
  });

  test('is saved, and a save with a count below zero is damaged', () => {
    const save = { ...createSave(), loadouts: { warden: packed({ armour: 'plate', tonic: 2 }) } };
    const text = encodeSave(save);
    expect(decodeSave(text)).toEqual({ kind: 'save', save });
    expect(decodeSave(text.replace('"tonic":2', '"tonic":-2'))).toEqual({ kind: 'damaged' });
  });
});

describe('a throw', () => {
  function armedWith(loadout) {
    const battle = nightOn(`
      . . . . . . . . . . .
      . K . . . . . . d . L
      . . . . . k . . b z z
      . . . . . r . . . . .`);
    const [knight, ranger] = battle.heroes;
    knight.throwables = { ...NO_THROWABLES, ...loadout };
    return { battle, knight, ranger };
  }

  test('of a firepot is one missile that burns five cells, shields and all', () => {
    const { battle, knight } = armedWith({ firepot: 2 });
    const events = order(battle, act(knight, 'firepot', at(8, 2)));
    expect(harmsIn(events).sort()).toEqual(['8,1 hero 3', '8,2 hero 3', '9,2 hero 3']);
    expect(events.filter(({ type }) => type === 'shot')).toHaveLength(1);
    expect(knight.throwables.firepot).toBe(1);
    expect(refusalOf(battle, act(knight, 'firepot', at(8, 2)))).toBe('alreadyActed');
  });

  test('of a frost flask pins all that it splashes', () => {
    const { battle, knight } = armedWith({ frostFlask: 1 });
    order(battle, act(knight, 'frostFlask', at(8, 2)));
    expect(battle.enemies.map((enemy) => hasStatus(enemy, 'pinned'))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test('of a tonic heals a friend or the thrower, and is not wasted on the unhurt', () => {
    const { battle, knight, ranger } = armedWith({ tonic: 1 });
    expect(refusalOf(battle, act(knight, 'tonic', knight))).toBe('noTarget');
    knight.health = ranger.health = 1;
    expect(refusalOf(battle, act(knight, 'tonic', knight))).toBeUndefined();
    order(battle, act(knight, 'tonic', ranger));
    expect([knight.health, ranger.health]).toEqual([1, 7]);
  });

  test('lightens the load in time for the move', () => {
    const { battle, knight } = armedWith({ firepot: 2 });
    expect(refusalOf(battle, move(knight, at(10, 0)))).toBe('tooFar');
    order(battle, act(knight, 'firepot', at(8, 2)));
    expect(refusalOf(battle, move(knight, at(10, 0)))).toBeUndefined();
  });

  test('is refused out of range, with none packed, with full hands, and by day', () => {
    const { battle, knight } = armedWith({ firepot: 1 });
    const refusal = (kind, x) => refusalOf(battle, act(knight, kind, at(x, 2)));
    expect(refusal('firepot', 9)).toBe('outOfRange');
    expect(refusal('frostFlask', 8)).toBe('nothingToThrow');
    knight.carrying.push('crate');
    expect(refusal('firepot', 8)).toBe('handsFull');
    battle.phase = 'day';
    expect(refusal('firepot', 8)).toBe('nightOnly');
  });
});

describe('fort upgrades', () => {
  test('stores add to the opening stock, and vigour to every hero', () => {
    const { stock, heroes } = prepared({ upgrades: { stores: 2, vigour: 3 } });
    expect(stock).toEqual({ wood: 108, stone: 108 });
    expect(heroes.map(({ health }) => health)).toEqual([15, 11]);
  });

  test('masonry adds to the keep, which is repaired to its new health', () => {
    const battle = prepared({ upgrades: { masonry: 1 } });
    const keep = keepOf(battle);
    expect([keep.health, keepPercent(battle)]).toEqual([34, 100]);
    keep.health = 32;
    runUntil(battle, () => !isDamaged(battle, keep));
    expect(keep.health).toBe(34);
  });

  test('daylight lengthens every day', () => {
    const battle = prepared({ upgrades: { daylight: 2 } });
    expect(battle.daylightTicks).toBe(ticksIn(100));
    order(battle, { type: 'callNight' });
    while (battle.phase === 'night') order(battle, END_TURN);
    expect([battle.day, battle.daylightTicks]).toEqual([2, ticksIn(100)]);
  });

  test.each([
    [0, 100],
    [1, 110],
    [3, 130],
  ])('with tools at level %i, a hundred ticks build %i points', (tools, points) => {
    const battle = prepared({ upgrades: { tools } });
    order(battle, build('tower', 3, 0));
    const { works } = battle.buildings.at(-1);
    runUntil(battle, () => works.points > 0);
    const before = works.points;
    run(battle, 100);
    expect(works.points - before).toBe(points);
  });
});
