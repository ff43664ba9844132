import { describe, expect, test } from 'vitest';
import { markedCells } from '../../../src/systems/tactics/combat/marks';
import { planShots } from '../../../src/systems/tactics/combat/weapons';
import { execute, refusalOf } from '../../../src/systems/tactics/commands/execute';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { playOut } from '../../../src/systems/tactics/tick';
import {
  act,
  at,
  build,
  dayOn,
  END_TURN,
  harmsIn,
  missionOn,
  move,
  nightOn,
  order,
  run,
  runUntil,
  stance,
} from './boards';

const wave = (...kinds) => kinds.map((kind) => ({ kind, landing: 0, round: 1 }));
const CALL_NIGHT = { type: 'callNight' };

describe('the round', () => {
  const FORT = `
    . . . . . . . . . .
    . K . . . . . . . L
    . . . . . . . . . .
    k . . . A . . . p T`;

  test('the horde moves and marks, heroes act, towers fire, strikes land', () => {
    const battle = dayOn(FORT, { waves: [wave('sprinter', 'sprinter'), []] });
    const story = (events) =>
      events
        .filter(({ type }) => /^(duskFell|sheltered|landed|turnBegan|shot|struck)$/.test(type))
        .map(({ type }) => type);
    expect(story(order(battle, CALL_NIGHT))).toEqual([
      'duskFell',
      'sheltered',
      'landed',
      'landed',
      'turnBegan',
    ]);
    expect(battle.enemies.map((enemy) => [enemy.x, markedCells(battle, enemy)[0].x])).toEqual([
      [3, 2],
      [3, 2],
    ]);
    expect(story(order(battle, END_TURN))).toEqual(['shot', 'struck', 'struck', 'turnBegan']);
    expect([battle.round, battle.buildings[0].health]).toEqual([2, 26]);
  });

  test('the horde moves all at once, in under two seconds', () => {
    const battle = dayOn(FORT, {
      waves: [wave('brute', 'sprinter', 'shambler', 'climber', 'bloater', 'shambler'), []],
    });
    execute(battle, CALL_NIGHT, []);
    runUntil(battle, () => battle.enemies.length > 0);
    expect(battle.enemies.every(({ step }) => step)).toBe(true);
    expect(runUntil(battle, () => battle.agenda.length === 0)).toBeLessThan(120);
  });

  test('night falls by itself; calling it early pays gems and never goods', () => {
    const [waited, called] = [dayOn(FORT), dayOn(FORT)];
    expect(runUntil(waited, () => waited.phase === 'night', 6000)).toBe(90 * 60);
    order(called, CALL_NIGHT);
    expect([waited.gems, called.gems, called.stock]).toEqual([0, 9, { wood: 100, stone: 100 }]);
  });

  test('at dusk heroes settle on cells of their own, and sites wait for morning', () => {
    const battle = dayOn('. . . . . . . . .\n. K . k r p . . L\n. . . . . . . . .', {
      waves: [wave('shambler'), []],
    });
    Object.assign(battle.heroes[1], at(3, 1));
    order(battle, build('house', 4, 1));
    order(battle, CALL_NIGHT);
    expect(new Set(battle.heroes.map(({ x, y }) => `${x},${y}`)).size).toBe(2);
    expect(battle.buildings[1].works.points).toBe(0);
  });

  test('rounds play themselves until a hero can reach an enemy', () => {
    const road = (row) => `${row} ${'. '.repeat(24)}`;
    const battle = dayOn(`${road('. . . .')} .\n${road('. K . k')} L\n${road('. . . .')} .`, {
      waves: [wave('shambler'), []],
    });
    order(battle, CALL_NIGHT);
    expect([battle.round, battle.enemies[0].x - battle.heroes[0].x]).toEqual([5, 5]);
  });

  test('survivors withdraw after six rounds and join the next wave', () => {
    const battle = dayOn(FORT.replace('A', '.'), { waves: [wave('shambler'), wave('brute')] });
    order(battle, CALL_NIGHT);
    for (let round = 1; round <= 6; round++) order(battle, END_TURN);
    expect([battle.phase, battle.day, battle.enemies]).toEqual(['day', 2, []]);
    expect(battle.waves[1].map(({ kind }) => kind)).toEqual(['brute', 'shambler']);
    runUntil(battle, () => battle.workers[0].activity === 'toRepair', 30);
  });

  test('those who have not landed by dawn join the next wave too', () => {
    const late = { kind: 'sprinter', landing: 0, round: 7 };
    const battle = dayOn(FORT, { waves: [[late], wave('brute')] });
    order(battle, CALL_NIGHT);
    while (battle.phase === 'night') order(battle, END_TURN);
    expect(battle.waves[1]).toEqual(wave('brute', 'sprinter'));
  });

  test('the last night goes on until the wave is dead, or the keep falls', () => {
    const ending = (drawing) => {
      const battle = dayOn(drawing, { waves: [wave('shambler')] });
      order(battle, CALL_NIGHT);
      while (battle.phase === 'night') order(battle, END_TURN);
      return [battle.phase, battle.round];
    };
    expect(ending(FORT)).toEqual(['won', 2]);
    expect(ending(FORT.replace('A', '.'))).toEqual(['lost', 15]);
  });

  test('losing every hero loses the mission; one fallen of two is back at dawn, hurt', () => {
    const LANE = '. . . ~ ~ ~\n. K . . k z\n. . . ~ ~ ~';
    const alone = nightOn(LANE);
    alone.heroes[0].health = 1;
    order(alone, END_TURN);
    expect(alone.phase).toBe('lost');

    const pair = nightOn(LANE.replace('. . . ~ ~ ~', '. . . r ~ ~'));
    const knight = pair.heroes.find(({ kind }) => kind === 'knight');
    Object.assign(pair, { round: 6 });
    knight.health = 1;
    order(pair, END_TURN);
    expect([pair.phase, knight.health]).toEqual(['day', 6]);
  });

  test('difficulty scales the waves and keeps their mix', () => {
    const mission = missionOn(FORT, {
      waves: [wave(...Array(16).fill('shambler'), ...Array(4).fill('brute'))],
    });
    const counts = (difficulty) =>
      ['shambler', 'brute'].map(
        (kind) => createBattle(mission, difficulty).waves[0].filter((a) => a.kind === kind).length,
      );
    expect(['easy', 'normal', 'hard'].map(counts)).toEqual([
      [10, 3],
      [16, 4],
      [20, 5],
    ]);
  });
});

/** A row of cells with the keep at its west end, and room above and below. */
const lane = (row, above = row.replace(/[^\s\d~]/g, '.'), below = row.replace(/[^\s\d~]/g, '.')) =>
  nightOn(`. . . . ${above}\n. K . . ${row}\n. . . . ${below}`);

const firstHero = (battle, action, target = battle.enemies[0]) =>
  harmsIn(order(battle, act(battle.heroes[0], action, target)));

describe('blows', () => {
  test('flanking and high ground each add one', () => {
    expect(firstHero(lane('. k b'), 'sword')).toEqual(['6,1 hero 3']);
    expect(firstHero(lane('1. 1k b'), 'sword')).toEqual(['6,1 hero 4 height']);
    const behind = lane('b k .');
    behind.enemies[0].facing = 180;
    expect(firstHero(behind, 'sword')).toEqual(['4,1 hero 4 flank']);
    expect(firstHero(lane('k b w'), 'sword')).toEqual(['5,1 hero 4 flank']);
  });

  test('a sheathed hero across an enemy makes no flank', () => {
    const battle = lane('k b w');
    order(battle, stance(battle.heroes[1], false));
    expect(firstHero(battle, 'sword')).toEqual(['5,1 hero 3']);
  });

  test('high ground adds one to the horde’s blows too', () => {
    const blow = (row) => harmsIn(order(lane(row), END_TURN))[0];
    expect([blow('. k z'), blow('. k 1z')]).toEqual(['5,1 strike 2', '5,1 strike 3 height']);
  });

  test('a sword does not reach over a cliff, and a hill stops an arrow but not a volley', () => {
    const cliff = lane('2k z');
    expect(refusalOf(cliff, act(cliff.heroes[0], 'sword', cliff.enemies[0]))).toBe('outOfRange');
    const hill = lane('r 2. . z', '. . . .');
    expect(refusalOf(hill, act(hill.heroes[0], 'bow', hill.enemies[0]))).toBe('noLineOfSight');
    expect(firstHero(hill, 'volley')).toEqual(['7,1 hero 2']);
  });

  test('a bow reaches further and hits harder from a height', () => {
    const flat = lane('r . . . . . z');
    expect(refusalOf(flat, act(flat.heroes[0], 'bow', flat.enemies[0]))).toBe('outOfRange');
    expect(firstHero(lane('1r . . . . . z'), 'bow')).toEqual(['10,1 hero 3 height']);
  });

  test('sweep hits three cells, volley five, and quake shoves all around', () => {
    expect(firstHero(lane('k b', 'z b', '. b'), 'sweep', at(5, 1))).toHaveLength(3);
    expect(
      firstHero(lane('r . . b b b', '. . . b b .', '. . . . b .'), 'volley', at(8, 1)),
    ).toHaveLength(5);
    const ring = lane('. b w b .');
    firstHero(ring, 'quake', ring.heroes[0]);
    expect(ring.enemies.map(({ x }) => x)).toEqual([4, 8]);
  });

  test('a pinned enemy loses its strike and its next move', () => {
    const battle = lane('. . k z . r');
    const [shambler] = battle.enemies;
    order(battle, act(battle.heroes[1], 'pin', shambler));
    order(battle, move(battle.heroes[0], at(4, 0)));
    expect(harmsIn(order(battle, END_TURN))).toEqual([]);
    expect(shambler).toMatchObject(at(7, 1));
  });

  test('mend heals a hero or a building, and a sheathed hero repairs', () => {
    const battle = lane('w k #');
    const [warden, knight] = battle.heroes;
    const wall = battle.buildings[1];
    [knight.health, wall.health] = [5, 1];
    order(battle, act(warden, 'mend', knight));
    expect(refusalOf(battle, act(knight, 'repair', wall))).toBe('needsSheathed');
    order(battle, stance(knight, false));
    order(battle, act(knight, 'repair', wall));
    expect([knight.health, wall.health]).toEqual([9, 5]);
  });

  test('there is one action a turn, and an ability rests for two rounds', () => {
    const battle = lane('. k b', '~ ~ ~', '~ ~ ~');
    const [knight] = battle.heroes;
    knight.health = battle.enemies[0].health = 99;
    const sweep = act(knight, 'sweep', at(6, 1));
    order(battle, sweep);
    expect(refusalOf(battle, act(knight, 'sword', at(6, 1)))).toBe('alreadyActed');
    expect([1, 2, 3].map(() => (order(battle, END_TURN), refusalOf(battle, sweep)))).toEqual([
      'resting',
      'resting',
      undefined,
    ]);
  });

  test('stance changes once a turn, before moving or acting', () => {
    const battle = lane('k . r');
    const [knight, ranger] = battle.heroes;
    order(battle, stance(knight, false));
    order(battle, move(ranger, at(5, 1)));
    expect([
      refusalOf(battle, stance(knight, true)),
      refusalOf(battle, stance(ranger, false)),
    ]).toEqual(['stanceSpent', 'stanceSpent']);
  });

  test('a hero who has struck cannot sheathe and slip away', () => {
    const battle = lane('. k b');
    firstHero(battle, 'sword');
    expect(refusalOf(battle, stance(battle.heroes[0], false))).toBe('stanceSpent');
  });

  test('a hero who has acted cannot lift', () => {
    const battle = lane('. c k c');
    const [knight] = battle.heroes;
    const lift = () => ({ type: 'lift', hero: knight.id, salvage: battle.salvage[0].id });
    order(battle, stance(knight, false));
    order(battle, lift());
    expect(refusalOf(battle, lift())).toBe('alreadyActed');
  });
});

describe('shoves', () => {
  test.each([
    ['over open ground', 'k z . . .', ['7,1 hero 2']],
    ['into a wall', 'k z # . .', ['5,1 collision 2', '5,1 hero 2']],
    ['into another', 'k z . b .', ['6,1 collision 2', '7,1 collision 2', '6,1 hero 2']],
    ['off a cliff', '2k 2b . . .', ['6,1 fall 3', '6,1 hero 2']],
    ['down one level', '1k 1b . . .', ['7,1 hero 2']],
    ['onto spikes', 'k b X . .', ['6,1 trap 2', '6,1 hero 2']],
    ['into water', 'k z ~ ~ ~', ['6,1 water 4']],
    ['a brute, toward water', 'k b ~ ~ ~', ['5,1 hero 2']],
  ])('%s', (_name, row, harms) => {
    const battle = lane(row);
    battle.enemies[0].facing = 180;
    expect(firstHero(battle, 'bash')).toEqual(harms);
  });

  test('a mark moves with its enemy, and lands on whoever is there, enemies included', () => {
    const battle = lane('. w b . .', '. . . . .', '. . . . .');
    order(battle, act(battle.heroes[0], 'quake', battle.heroes[0]));
    expect(markedCells(battle, battle.enemies[0])).toEqual([at(6, 1)]);

    const crowd = lane('. k z . .', '. . . . .', '. . . b .');
    const [striker, brute] = crowd.enemies;
    order(crowd, act(crowd.heroes[0], 'bash', striker));
    Object.assign(brute, at(7, 1));
    expect(harmsIn(order(crowd, END_TURN))[0]).toBe('7,1 strike 2');
  });

  test('a mark goes when its enemy dies', () => {
    const battle = lane('. k f');
    order(battle, act(battle.heroes[0], 'sword', battle.enemies[0]));
    expect(harmsIn(order(battle, END_TURN))).toEqual([]);
  });
});

describe('free strikes', () => {
  test('a drawn hero who steps out of a mark takes half damage; a sheathed one slips away', () => {
    const leaving = (drawn) => {
      const battle = lane('. . k b');
      if (!drawn) order(battle, stance(battle.heroes[0], false));
      return harmsIn(order(battle, move(battle.heroes[0], at(4, 1))));
    };
    expect([leaving(true), leaving(false)]).toEqual([['6,1 freeStrike 2'], []]);
  });

  test('an enemy that walks past a drawn melee hero takes one, but not past a ranger', () => {
    const passing = (hero) =>
      harmsIn(order(lane('. . . . . f', `~ ~ ${hero} ~ ~ ~`, '~ ~ ~ ~ ~ ~'), END_TURN));
    expect([passing('k'), passing('r')]).toEqual([['5,1 freeStrike 2'], []]);
  });

  test('a sheathed hero lets an enemy walk past', () => {
    const battle = lane('. . . . . f', '~ ~ k ~ ~ ~', '~ ~ ~ ~ ~ ~');
    order(battle, stance(battle.heroes[0], false));
    expect(harmsIn(order(battle, END_TURN))).toEqual([]);
    expect(battle.enemies[0].x).toBeLessThan(5);
  });

  test('stepping out of the mark of an enemy further off is free', () => {
    const battle = lane('. . . . k . . s');
    expect(markedCells(battle, battle.enemies[0])).toEqual([at(8, 1)]);
    expect(harmsIn(order(battle, move(battle.heroes[0], at(7, 0))))).toEqual([]);
  });
});

describe('the horde', () => {
  const afterARound = (battle) => {
    execute(battle, END_TURN, []);
    playOut(battle, [], ['marks']);
    return battle.enemies[0];
  };
  const corridor = (row) => {
    const sea = row.replace(/\S+/g, '~');
    return nightOn(
      `. . . ~ ${sea}\n. K . . ${row}\n. . . ~ ${sea}\n~ ~ ~ ~ ${sea}\nk ~ ~ ~ ${sea}`,
    );
  };

  test('it marks the building in its way before a hero beside it', () => {
    const battle = lane('# z', '# k', '# .');
    expect(markedCells(battle, battle.enemies[0])).toEqual([at(4, 1)]);
  });

  test('a sprinter covers seven cells to a shambler’s four', () => {
    expect(['z', 'f'].map((sign) => afterARound(corridor(`. . . . . . . ${sign}`)).x)).toEqual([
      7, 4,
    ]);
  });

  test('a brute breaks a wall in one blow', () => {
    const battle = corridor('. # b');
    expect(harmsIn(order(battle, END_TURN))).toEqual(['5,1 strike 7']);
    expect(battle.buildings).toHaveLength(1);
  });

  test('a spitter outranges a tower on level ground', () => {
    const battle = corridor('. A . . . . . . . s');
    expect(afterARound(battle).x).toBe(10);
    playOut(battle, []);
    expect(harmsIn(order(battle, END_TURN))).toEqual(['5,1 strike 2']);
  });

  test('a climber goes over walls and up cliffs', () => {
    expect(afterARound(corridor('. . . # m')).x).toBe(4);
    expect(afterARound(corridor('. . 4. . m'))).toMatchObject(at(5, 1));
  });

  test('a shield stops arrows from the front only, and never a bolt', () => {
    expect(firstHero(lane('r . . d'), 'bow')).toEqual(['7,1 hero 0 shield']);
    expect(firstHero(lane('d . . r'), 'bow')).toEqual(['4,1 hero 2']);
    const ballista = lane('B . . . d', '. . . . .', 'k . . . .');
    expect(harmsIn(order(ballista, END_TURN))[0]).toBe('8,1 weapon 4');
  });

  test('a bloater bursts on both sides, whether it strikes or is slain', () => {
    expect(harmsIn(order(lane('. k o b'), END_TURN)).slice(0, 2)).toEqual([
      '5,1 burst 4',
      '7,1 burst 4',
    ]);
    const battle = lane('r . . o b');
    battle.enemies[0].health = 1;
    expect(firstHero(battle, 'bow')).toEqual(['7,1 hero 2', '8,1 burst 4']);
  });

  test('spikes hurt, end the move, and wear out', () => {
    const battle = corridor('. . . . . X f');
    expect(afterARound(battle)).toMatchObject({ x: 9, health: 1 });
    expect(battle.buildings[1].health).toBe(2);
  });

  test('one that can never reach the keep gives up', () => {
    const battle = corridor('. ~ z');
    expect(order(battle, END_TURN).map(({ type }) => type)).toContain('withdrew');
  });
});

describe('the fort', () => {
  test('towers do not waste a shot on an enemy already done for, and retarget after each order', () => {
    const battle = lane('k . . z z', 'A . . . .', 'A . . . .');
    const [near, far] = battle.enemies;
    near.health = 2;
    const targets = () => planShots(battle).flatMap((shot) => shot.targets);
    expect(targets()).toEqual([near.id, far.id]);
    order(battle, move(battle.heroes[0], at(6, 1)));
    order(battle, act(battle.heroes[0], 'sword', near));
    expect(targets()).toEqual([far.id, far.id]);
  });

  test('a ballista pierces a line, and a catapult splashes', () => {
    expect(harmsIn(order(lane('B . . b . b', 'k . . b . .'), END_TURN)).slice(0, 2)).toEqual([
      '7,1 weapon 4',
      '9,1 weapon 4',
    ]);
    const splash = harmsIn(order(lane('. . . . . b b', 'U . k . . . .'), END_TURN)).slice(0, 2);
    expect(splash).toEqual(['9,1 weapon 3', '10,1 weapon 1']);
  });

  test('a shrine heals the heroes inside its ring each round', () => {
    const battle = lane('. . . . . k r . . . z', 'S . . . . . . . . . .');
    for (const hero of battle.heroes) hero.health = 3;
    order(battle, END_TURN);
    expect(battle.heroes.map(({ health }) => health)).toEqual([5, 3]);
  });

  test('a brute’s chest pays if it reaches the keep before dawn, and is gone if not', () => {
    const withChest = () => {
      const battle = lane('k b');
      battle.enemies[0].health = 1;
      order(battle, act(battle.heroes[0], 'sword', battle.enemies[0]));
      order(battle, END_TURN);
      return battle;
    };
    const fetched = withChest();
    const [knight] = fetched.heroes;
    order(fetched, stance(knight, false));
    order(fetched, { type: 'lift', hero: knight.id, salvage: fetched.salvage[0].id });
    order(fetched, move(knight, at(3, 1)));
    run(fetched, 1);
    expect([fetched.gems, fetched.stock.wood]).toEqual([10, 115]);

    const left = withChest();
    while (left.phase === 'night') order(left, END_TURN);
    expect([left.salvage, left.gems]).toEqual([[], 0]);
  });

  test('a chest is gone at dawn even from a hero’s arms, and a crate is not', () => {
    const battle = lane('. . k');
    const [knight] = battle.heroes;
    Object.assign(knight, { drawn: false, carrying: ['chest', 'crate'] });
    while (battle.phase === 'night') order(battle, END_TURN);
    expect(knight.carrying).toEqual(['crate']);
  });

  test.each([
    ['tower does not fire', 'A . . . z', 'harmed'],
    ['trap does not spring', '. . . X z', 'harmed'],
    ['shrine does not heal', 'S . . . z', 'healed'],
  ])('an unfinished %s', (_name, row, effect) => {
    const works = (built) => {
      const battle = nightOn(`. . . ~ ~ ~ ~ ~ ~\n. K . . ${row}\n. . . k . . ~ ~ ~`);
      battle.heroes[0].health = 5;
      battle.buildings[1].built = built;
      return order(battle, END_TURN).some(({ type }) => type === effect);
    };
    expect([works(true), works(false)]).toEqual([true, false]);
  });
});
