import { expect, test } from 'vitest';
import { noteDeeds } from '../../../src/systems/progress/goals';
import { keepHaul } from '../../../src/systems/progress/haul';
import { mergeSaves } from '../../../src/systems/progress/mergeSaves';
import { createSave, decodeSave, encodeSave } from '../../../src/systems/progress/save';
import { dropBattle, finishBattle, keepBattle } from '../../../src/systems/progress/savedBattles';
import { buyUpgrade, gemsInHand } from '../../../src/systems/progress/shop';

const battle = (id, revision = 1) => ({
  id,
  revision,
  route: {},
  name: id,
  day: 1,
  isNight: false,
  state: 'abc',
});
const victory = (map, stars, keepPercent) => ({ map, difficulty: 'easy', stars, keepPercent });

/** Merges both ways round, as which tab was the one to store should not matter to these. */
function merged(prepare, ...changes) {
  const base = createSave();
  prepare(base);
  const [a, b] = changes.map((change) => {
    const save = structuredClone(base);
    change(save);
    return save;
  });
  return [mergeSaves(base, a, b), mergeSaves(base, b, a)].map(
    (save) => decodeSave(encodeSave(save)).save,
  );
}

test('gains add up, and the better of two bests stands', () => {
  const gain = (gems, metres) => (save) => {
    save.runner.gems += gems;
    save.runner.bestDistance = metres;
    save.runner.slowed.distance = metres === 90;
    save.skirmish.bestNights.hard = gems;
    noteDeeds(save, { jumps: gems, farthest: metres });
  };
  for (const { runner, journal, skirmish } of merged(gain(10, 50), gain(1, 90), gain(2, 70))) {
    expect(runner).toMatchObject({ gems: 13, bestDistance: 90, slowed: { distance: true } });
    expect(journal.deeds).toEqual({ jumps: 13, farthest: 90 });
    expect([journal.goalCounts['farthest-250'], skirmish.bestNights.hard]).toEqual([90, 2]);
  }
});

test('a goal done on both sides pays once, and an upgrade bought on both costs once', () => {
  const act = (name) => (save) => {
    noteDeeds(save, { farthest: 300 });
    for (const each of ['magnetTime', name]) buyUpgrade(save, { shelf: 'road', name: each });
  };
  for (const save of merged((base) => (base.runner.gems = 1000), act('shieldTime'), act('flair'))) {
    expect(save.purchases.road).toMatchObject({ magnetTime: 1, shieldTime: 1, flair: 1 });
    expect([save.journal.goalsDone, gemsInHand(save)]).toEqual([['farthest-250'], 1050 - 750]);
  }
});

test('victories, hauls and settings of both sides are kept', () => {
  const cargo = { wood: 1, stone: 1, survivor: 0 };
  const one = (save) => {
    save.tactics.victories.push(victory('a', 3, 70), victory('b', 1, 5));
    keepHaul(save, { mission: 'c', ...cargo });
    save.settings.music = 1;
  };
  const other = (save) => {
    save.tactics.victories.push(victory('a', 2, 90));
    keepHaul(save, { mission: 'd', ...cargo });
    save.settings.effects = 2;
  };
  for (const { tactics, hauls, settings } of merged(() => undefined, one, other)) {
    expect(tactics.victories).toEqual([victory('a', 3, 90), victory('b', 1, 5)]);
    expect([hauls.length, settings.music, settings.effects]).toEqual([2, 1, 2]);
  }
});

test('a battle is kept at its furthest, unless it was finished or given up untouched', () => {
  const prepare = (save) => [...'abc'].forEach((id) => keepBattle(save, battle(id)));
  const one = (save) => {
    keepBattle(save, battle('a', 5));
    finishBattle(save, battle('b', 2));
    dropBattle(save, 'c');
  };
  const other = (save) => [...'abd'].forEach((id) => keepBattle(save, battle(id, 3)));
  for (const { battles } of merged(prepare, one, other))
    expect(battles.map(({ id, revision }) => id + revision).sort()).toEqual(['a5', 'd3']);
});
