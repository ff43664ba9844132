import { describe, expect, test } from 'vitest';
import { addEffect } from '../../../src/systems/effects/held';
import { forecast } from '../../../src/systems/tactics/commands/execute';
import { BOON_IDS } from '../../../src/systems/tactics/content/effects/boons';
import { grantBoon } from '../../../src/systems/tactics/effects/heldBoons';
import { act, at, dayOn, END_TURN, move, nightOn, order, stance, storyOf } from './boards';

// Each boon is played on its board twice, without it and with it.

const firstEnemyIs = (id) => (battle) => addEffect(battle.enemies[0], { id, stacks: 1 });
const alight = firstEnemyIs('burning');
const pinned = firstEnemyIs('pinned');

const using = (action) => (battle) =>
  order(battle, act(battle.heroes[0], action, battle.enemies[0]));
const [sword, bash, sweep, bow, pin] = ['sword', 'bash', 'sweep', 'bow', 'pin'].map(using);
const endTurn = (battle) => forecast(battle, [END_TURN]).events;
const wholeRound = (battle) => order(battle, END_TURN);
const dusk = (battle) => order(battle, { type: 'callNight' });
const draw = (battle) => order(battle, stance(battle.heroes[0], true));
const charge = (battle) => [...order(battle, move(battle.heroes[0], at(3, 0))), ...sword(battle)];
const zigzag = (battle) => order(battle, move(battle.heroes[0], at(1, 1), at(2, 0)));

/** `adds` and `drops` are how the story differs with the boon. `becomes` is `state` without it and with it. */
const SCENES = {
  knockOn: {
    board: 'k b z z ~ L',
    does: bash,
    adds: [
      '2,0 collision 2',
      'shambler slain',
      '3,0 collision 2',
      '3,0 shoved to 4,0',
      '4,0 water 2',
      'shambler slain',
    ],
  },
  ramBolts: { board: 'B . . . b . . ~ k', does: endTurn, adds: ['4,0 shoved to 5,0'] },
  overwatch: { board: 'k b . . . . . A', does: bash, adds: ['3,0 weapon 2'] },
  secondWind: {
    board: 'k z ~ b',
    does: bash,
    state: ({ heroes }) => heroes[0].readyIn,
    becomes: [{ bash: 4 }, {}],
  },
  heavyHands: { board: 'k b . .', does: sword, adds: ['1,0 shoved to 2,0'] },
  hardLanding: {
    board: 'k b T',
    does: bash,
    adds: ['1,0 collision 4'],
    drops: ['1,0 collision 2'],
  },
  shockwave: {
    board: `
      U . . . . . b . . ~ k
      . . . . . . b . . ~ .
      . . . . . . . . . ~ .`,
    does: endTurn,
    adds: ['6,0 shoved to 7,0', '6,1 shoved to 6,2'],
  },
  ringingEars: {
    board: 'k b T',
    does: bash,
    adds: ['1,0 stunned', '1,0 hero 4 stunned'],
    drops: ['1,0 hero 2'],
  },
  bluntArrows: { board: 'r . . b . .', does: bow, adds: ['3,0 shoved to 4,0'] },
  rebound: {
    board: `
      . . . # . . . ~ k
      . K . # b . . ~ .
      . . . # . . . ~ .`,
    does: endTurn,
    adds: ['4,1 shoved to 6,1'],
  },
  pitchStones: {
    board: `
      U . . . . . b . ~ k
      . . . . . . . . ~ .`,
    does: endTurn,
    adds: ['6,0 ground burning', '6,0 burning', '6,0 fire 1'],
  },
  wildfire: { board: 'k f b', before: alight, does: sword, adds: ['2,0 burning'] },
  powderKeg: {
    board: 'k b . . z',
    before: alight,
    does: bash,
    adds: ['3,0 burst 3', '4,0 burst 3'],
  },
  fireArrows: { board: 'r . . b', does: bow, adds: ['3,0 burning'] },
  brand: { board: 'k b .', does: sweep, adds: ['1,0 burning'] },
  whiteHeat: {
    board: 'b ~ k',
    before: alight,
    does: endTurn,
    adds: ['0,0 fire 2'],
    drops: ['0,0 fire 1'],
  },
  tarPits: {
    board: 'k b X .',
    does: bash,
    adds: ['2,0 ground oiled', '3,0 ground oiled', '1,0 ground oiled'],
  },
  tallow: { board: 'k f b', does: sword, adds: ['1,0 ground oiled', '2,0 ground oiled'] },
  fireTrail: { board: 'k b . .', before: alight, does: bash, adds: ['3,0 ground burning'] },
  kiln: {
    board: 'k . L',
    does: dusk,
    state: ({ heroes }) => heroes[0].throwables.firepot,
    becomes: [0, 1],
  },
  rime: {
    board: 'r . . b .',
    does: pin,
    adds: ['3,0 ground iced', '4,0 ground iced', '2,0 ground iced'],
  },
  coldSnap: {
    board: `
      r . z b
      . . f .`,
    does: pin,
    adds: ['3,0 pinned'],
  },
  brittle: {
    board: 'k b',
    before: pinned,
    does: sword,
    adds: ['1,0 hero 6'],
    drops: ['1,0 hero 3'],
  },
  frostTraps: { board: 'k b X .', does: bash, adds: ['2,0 pinned'] },
  shatter: { board: 'k f b', before: pinned, does: sword, adds: ['2,0 burst 3'] },
  blackIce: {
    board: 'k b . . T',
    before: (battle) => battle.patches.push({ x: 3, y: 0, kind: 'iced' }),
    does: bash,
    adds: ['3,0 ground clear', '3,0 pinned'],
  },
  sittingDucks: {
    board: 'A . . b ~ k',
    before: pinned,
    does: endTurn,
    adds: ['3,0 weapon 4'],
    drops: ['3,0 weapon 2'],
  },
  icehouse: {
    board: 'k . L',
    does: dusk,
    state: ({ heroes }) => heroes[0].throwables.frostFlask,
    becomes: [0, 1],
  },
  quench: { board: 'r . . b', before: alight, does: pin, adds: ['3,0 fire 6'] },
  highGround: {
    board: '2A . . b ~ k',
    does: endTurn,
    adds: ['3,0 weapon 4'],
    drops: ['3,0 weapon 2'],
  },
  bondedWalls: {
    board: `
      . . . # . ~ k
      . K . # z ~ .
      . . . T . ~ .`,
    does: endTurn,
    adds: ['3,1 strike 1', '3,0 collision 1'],
    drops: ['3,1 strike 2'],
  },
  stoneThrowers: {
    board: `
      H . . . b ~ k
      . . . . . ~ .`,
    does: endTurn,
    adds: ['4,0 weapon 2'],
  },
  masons: {
    board: `
      . . . . .
      . K . k b
      . . . . .`,
    before: ({ buildings }) => (buildings[0].health = 20),
    does: wholeRound,
    adds: ['1,1 healed 2'],
  },
  keepArchers: {
    board: `
      . . . . . . ~ k
      . K . . . b ~ .
      . . . . . . ~ .`,
    does: endTurn,
    adds: ['5,1 weapon 3'],
  },
  spikedWalls: {
    board: `
      . . . # . ~ k
      . K . # b ~ .
      . . . # . ~ .`,
    does: endTurn,
    adds: ['4,1 trap 3'],
  },
  crossfire: { board: 'A . n . b ~ k', does: endTurn, adds: ['4,0 weapon 2'] },
  spotters: {
    board: 'A . . s k',
    does: endTurn,
    adds: ['3,0 weapon 3', 'spitter slain'],
    drops: ['3,0 weapon 2', '0,0 strike 2'],
  },
  longbows: { board: 'A . . . . . b ~ k', does: endTurn, adds: ['6,0 weapon 2'] },
  holyGround: {
    board: `
      S . . b . . . b ~ k
      . . . . . . . . ~ .`,
    does: endTurn,
    adds: ['3,0 trap 2'],
  },
  quickDraw: {
    board: 'b k b',
    before: ({ heroes }) => (heroes[0].drawn = false),
    does: draw,
    adds: ['0,0 freeStrike 2', '2,0 freeStrike 2'],
  },
  runUp: {
    board: 'k . . . b',
    does: charge,
    adds: ['4,0 hero 5 flank'],
    drops: ['4,0 hero 4 flank'],
  },
  ballast: {
    board: 'k b . . . . . .',
    before: ({ heroes }) => (heroes[0].throwables = { firepot: 2, frostFlask: 0, tonic: 0 }),
    does: bash,
    adds: ['3,0 shoved to 5,0', '5,0 hero 2'],
    drops: ['3,0 hero 2'],
  },
  caltrops: {
    board: `
      k . . ~ b
      . . . ~ .`,
    does: zigzag,
    adds: ['0,0 spikes', '1,1 spikes'],
  },
  hitAndRun: {
    board: 'k . . . f ~ b',
    does: charge,
    state: ({ heroes }) => heroes[0].spent.move,
    becomes: [true, false],
  },
  onslaught: {
    board: 'k f b',
    does: sword,
    state: ({ heroes }) => heroes[0].spent.action,
    becomes: [true, false],
  },
  riposte: {
    board: `
      . . . . .
      . K . k b
      . . . . .`,
    does: endTurn,
    adds: ['4,1 freeStrike 3'],
  },
  plunge: {
    board: '1k b . .',
    does: sword,
    adds: ['1,0 hero 5 height', '1,0 shoved to 2,0'],
    drops: ['1,0 hero 4 height'],
  },
  shieldWall: {
    board: `
      . . . r . .
      . K . . k b
      . . . . . .`,
    does: endTurn,
    adds: ['4,1 strike 2'],
    drops: ['4,1 strike 4'],
  },
  dread: { board: 'k f b . .', does: sword, adds: ['2,0 pinned'] },
  smuggledPots: {
    board: 'k r . . L',
    does: dusk,
    state: ({ heroes }) => heroes.map(({ throwables }) => throwables.firepot),
    becomes: [
      [0, 0],
      [0, 1],
    ],
  },
  momentum: { board: 'k b .', does: sword, adds: ['1,0 hero 4'], drops: ['1,0 hero 3'] },
  gemTips: {
    board: 'A . . b . ~ k',
    does: endTurn,
    adds: ['3,0 weapon 4'],
    drops: ['3,0 weapon 2'],
  },
  roadblocks: {
    board: `
      . . . k . . . . . .
      . K . . . . . . . L
      . . . . . . . . . .`,
    does: dusk,
    before: ({ waves }) => waves[0].unshift({ kind: 'brute', landing: 0, round: 2 }),
    adds: ['4,1 spikes', '6,1 spikes', '6,1 trap 2'],
  },
  ambush: {
    board: `
      . . . k . . . . . .
      . K . . . . . . . L
      . . . . . . . . . .`,
    before: ({ waves }) => waves[0].unshift({ kind: 'brute', landing: 0, round: 1 }),
    does: dusk,
    adds: ['9,1 trap 1'],
  },
  tithe: {
    board: `
      . . . . . .
      . K . k f b
      . . . . . .`,
    before: ({ buildings }) => (buildings[0].health -= 5),
    does: sword,
    adds: ['1,1 healed 1'],
  },
  luckyCharm: { board: 'k . . L', does: dusk, adds: ['0,0 aegis'] },
  broadBlades: {
    board: `
      k b .
      . b .`,
    does: sword,
    adds: ['1,1 hero 3'],
  },
  lodestone: {
    board: `
      . . . . . . ~ k
      . K . b X . ~ .
      . . . . . . ~ .`,
    does: wholeRound,
    adds: ['3,1 shoved to 4,1', '4,1 trap 2'],
  },
  springHeels: {
    board: 'b k . .',
    does: (battle) => order(battle, move(battle.heroes[0], at(3, 0))),
    adds: ['1,0 freeStrike 0'],
    drops: ['1,0 freeStrike 2'],
  },
  tailwind: {
    board: 'k b . . .',
    does: bash,
    state: ({ heroes }) => heroes[0].readyIn,
    becomes: [{ bash: 4 }, { bash: 3 }],
  },
};

function play({ board, before, does, state }, boon?) {
  const battle = (does === dusk ? dayOn : nightOn)(board);
  if (boon) grantBoon(battle, boon);
  before?.(battle);
  const events = does(battle);
  return { events, story: storyOf(events), state: state?.(battle) };
}

/** The lines of one story that the other does not match, one for one. */
function linesBeyond(story, other) {
  const left = [...other];
  return story.filter((line) => !left.includes(line) || !left.splice(left.indexOf(line), 1));
}

describe.each(BOON_IDS)('%s', (boon) => {
  test('does what it says, and shows its icon as it does', () => {
    const { adds = [], drops = [], becomes = [undefined, undefined] } = SCENES[boon];
    const [plain, changed] = [play(SCENES[boon]), play(SCENES[boon], boon)];
    expect(linesBeyond(changed.story, plain.story)).toEqual(adds);
    expect(linesBeyond(plain.story, changed.story)).toEqual(drops);
    expect([plain.state, changed.state]).toEqual(becomes);
    expect(changed.events).toContainEqual(
      expect.objectContaining({ type: 'triggered', effect: boon }),
    );
  });
});
