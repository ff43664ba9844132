import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumOf } from '../../../src/systems/core/lists';
import { createStream, nextInteger } from '../../../src/systems/core/random';
import { objectivesInAll, objectivesLeft } from '../../../src/systems/tactics/aims';
import { execute, forecast, refusalOf } from '../../../src/systems/tactics/commands/execute';
import { DEPOSITS, RESOURCES, SALVAGE } from '../../../src/systems/tactics/content/resources';
import { isThrowable } from '../../../src/systems/tactics/loadout';
import { standingHeroes } from '../../../src/systems/tactics/lookup';
import { isPlayersTurn } from '../../../src/systems/tactics/phases/night';
import { bearsBell } from '../../../src/systems/tactics/salvage';
import { cellAt } from '../../../src/systems/tactics/terrain/board';
import { playOut, tickBattle } from '../../../src/systems/tactics/tick';
import { StuckWatch } from '../../../tools/sim/StuckWatch';
import { END_TURN, order, run } from './boards';
import { BOSSES, randomBattle, randomCommand, withRandomBoons } from './randomPlay';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 14);
const CASES = [['hold'], ['protect'], ['bell'], ['nests'], ...BOSSES.map((boss) => ['boss', boss])];
const isOver = ({ phase }) => phase === 'won' || phase === 'lost';

/** Every other battle holds a random set of boons. */
function forSeeds(check, numRuns = RUNS) {
  let runs = 0;
  const withSeed = (seed) => {
    const random = createStream(String(seed), 'play');
    const battle = randomBattle(random, ...CASES[runs % CASES.length]);
    check(runs++ % 2 ? withRandomBoons(battle, random) : battle, random);
  };
  fc.assert(fc.property(fc.noShrink(fc.nat()), withSeed), { numRuns });
}

/** Plays a whole mission on random orders, and calls back after every tick. */
function playAtRandom(battle, random, afterTick) {
  while (!isOver(battle)) {
    const events = [];
    const isDue = battle.phase === 'day' ? nextInteger(random, 0, 50) === 0 : isPlayersTurn(battle);
    if (isDue) execute(battle, randomCommand(battle, random), events);
    tickBattle(battle, events);
    afterTick(events);
  }
}

/** Builds at random for a while, then calls the night. */
function toFirstTurn(battle, random) {
  for (let orders = 0; orders < 30; orders++) {
    execute(battle, randomCommand(battle, random), []);
    run(battle, 30);
  }
  order(battle, { type: 'callNight' });
}

function goodsInTheWorld(battle) {
  const salvage = [
    ...battle.salvage.map(({ kind }) => kind),
    ...battle.heroes.flatMap(({ carrying }) => carrying),
  ];
  return RESOURCES.map(
    (resource) =>
      battle.stock[resource] +
      battle.lost[resource] +
      sumOf(battle.deposits, ({ kind, amount }) =>
        DEPOSITS[kind].resource === resource ? amount : 0,
      ) +
      sumOf(battle.workers, ({ pack }) => (pack.resource === resource ? pack.amount : 0)) +
      sumOf(battle.buildings, ({ paid, works }) => paid[resource] + (works?.cost[resource] ?? 0)) +
      sumOf(salvage, (kind) => SALVAGE[kind].goods[resource]),
  );
}

test('wood and stone are conserved, nobody is stuck or inside anything, and fighters never share a cell', () => {
  const seen = new Set();
  forSeeds((battle, random) => {
    const watch = new StuckWatch();
    let expected = goodsInTheWorld(battle);
    playAtRandom(battle, random, (events) => {
      for (const event of events) {
        seen.add(event.type).add(`${event.type} ${event.kind ?? event.status}`);
        // A brute brings a chest into the world, and dawn takes it out again.
        const chests =
          event.type === 'slain' && event.enemy.kind === 'brute'
            ? 1
            : event.type === 'salvageFaded'
              ? -1
              : 0;
        expected = expected.map(
          (amount, index) => amount + chests * SALVAGE.chest.goods[RESOURCES[index]],
        );
      }
      watch.look(battle);
      if (events.every(({ type }) => type === 'worked')) return;
      expect(goodsInTheWorld(battle)).toEqual(expected);
      expect(objectivesLeft(battle)).toBeLessThanOrEqual(objectivesInAll(battle));
      if (battle.phase === 'day') expect(battle.heroes.some(bearsBell)).toBe(false);
      expect(Math.min(battle.stock.wood, battle.stock.stone)).toBeGreaterThanOrEqual(0);
      for (const friend of [...standingHeroes(battle), ...battle.workers])
        expect(cellAt(battle.board, friend).passage).not.toBe('none');
      if (!isPlayersTurn(battle)) return;
      const cells = [...standingHeroes(battle), ...battle.enemies].map(({ x, y }) => `${x},${y}`);
      expect(new Set(cells).size).toBe(cells.length);
    });
    expect([...watch.stuck]).toEqual([]);
  });
  const wanted = [
    'sold',
    'cancelled',
    'destroyed',
    'upgraded',
    'depleted',
    'lifted',
    'lifted bell',
    'shipped',
    'shoved',
    'raised',
    'charged',
    'statusApplied stunned',
    'statusApplied frozen',
  ];
  expect(wanted.filter((type) => !seen.has(type))).toEqual([]);
});

test('state saved to JSON at any tick goes on identically', () => {
  forSeeds((battle, random) => {
    battle.daylightTicks = 900;
    let twin;
    let twinRandom;
    let saved = 0;
    const play = (state, stream) => {
      const events = [];
      if (state.ticks % 7 === 0) execute(state, randomCommand(state, stream), events);
      tickBattle(state, events);
      return JSON.stringify(events);
    };
    while (!isOver(battle) && battle.ticks < 3500) {
      if (battle.ticks % 97 === 0) {
        if (twin) expect(JSON.stringify(twin)).toBe(JSON.stringify(battle));
        twin = JSON.parse(JSON.stringify(battle));
        twinRandom = { ...random };
        saved++;
      }
      expect(play(twin, twinRandom)).toBe(play(battle, random));
    }
    expect(saved).toBeGreaterThan(10);
  });
});

test('a preview equals the outcome, and a refusal changes nothing', () => {
  let blows = 0;
  let throws = 0;
  forSeeds((battle, random) => {
    toFirstTurn(battle, random);
    for (let orders = 0; orders < 150 && battle.phase === 'night'; orders++) {
      const command = randomCommand(battle, random);
      const before = JSON.stringify({ ...battle, board: undefined });
      const preview = forecast(battle, [command]);
      expect(preview.refusal).toBe(refusalOf(battle, command));
      expect(JSON.stringify({ ...battle, board: undefined })).toBe(before);
      const events = [];
      if (execute(battle, command, events)) {
        expect(JSON.stringify({ ...battle, board: undefined })).toBe(before);
        continue;
      }
      tickBattle(battle, events);
      playOut(battle, events, ['roundEnd', 'nightEnd']);
      expect(JSON.stringify(events)).toBe(JSON.stringify(preview.events));
      expect(JSON.stringify(battle)).toBe(JSON.stringify(preview.after));
      throws += events.filter(({ type, action }) => type === 'acted' && isThrowable(action)).length;
      blows += events.filter(({ type }) => type === 'harmed').length;
      playOut(battle, []);
    }
  });
  expect(blows).toBeGreaterThan(RUNS * 3);
  expect(throws).toBeGreaterThan(RUNS / 2);
});

test('every night ends, even if the player only ever passes', () => {
  forSeeds((battle, random) => {
    battle.waves.pop();
    toFirstTurn(battle, random);
    while (battle.phase === 'night' && battle.round < 40) order(battle, END_TURN);
    expect(isOver(battle)).toBe(true);
  }, RUNS * 2);
});
