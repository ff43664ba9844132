import { describe, expect, test } from 'vitest';
import { CONTENT_VERSION } from '../../../src/systems/catalog/version';
import { sumOf } from '../../../src/systems/core/lists';
import { NO_HOLDER } from '../../../src/systems/effects/held';
import {
  arrive,
  chooseIsland,
  chooseLegRunner,
  giveUpExpedition,
  leaveIsland,
  setOut,
  swapAbility,
} from '../../../src/systems/expedition/advance';
import { boonPoolOf } from '../../../src/systems/expedition/boonPool';
import { COMPANY_IDS } from '../../../src/systems/expedition/companies';
import { legOf, prizesOf } from '../../../src/systems/expedition/expedition';
import { firstNightOf, landfallOf, TERMS_BY_LEG } from '../../../src/systems/expedition/landfall';
import { createRoadReport, noteRoadEvent } from '../../../src/systems/expedition/legRoad';
import { keepExpedition } from '../../../src/systems/progress/keepExpedition';
import { createSave } from '../../../src/systems/progress/save';
import { meansOf } from '../../../src/systems/tactics/boons/means';
import { aimRefusal } from '../../../src/systems/tactics/combat/heroActions';
import { BOON_IDS, BOONS } from '../../../src/systems/tactics/content/effects/boons';
import { TOP_RANK } from '../../../src/systems/tactics/content/effects/ranks';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { boonsOf, grantBoon } from '../../../src/systems/tactics/effects/heldBoons';
import { actionStats, heroStats } from '../../../src/systems/tactics/effects/stats';
import { keepOf } from '../../../src/systems/tactics/lookup';
import { playExpedition } from '../../../tools/sim/expeditionBots';

const begin = (charter = {}) =>
  setOut({ seed: 'ash', version: CONTENT_VERSION, company: 'watch', rank: 0, ...charter });

function battleAt(expedition) {
  const { mission, preparation } = landfallOf(expedition);
  return createBattle(mission, 'normal', preparation);
}

/** Takes the caravan, and leaves the island as won after `rig` has had its way. */
function holdIsland(expedition, rig = () => undefined) {
  arrive(expedition);
  const battle = battleAt(expedition);
  Object.assign(battle, { phase: 'won', day: battle.waves.length });
  rig(battle);
  leaveIsland(expedition, battle);
  return expedition;
}

function wonAt(rank) {
  const expedition = holdIsland(begin({ rank }));
  while (chooseIsland(expedition, 0)) holdIsland(expedition);
  return expedition;
}

test.each(COMPANY_IDS)(
  'the %s set out with two heroes, three blueprints and a boon that can act',
  (company) => {
    const battle = battleAt(begin({ company }));
    expect(battle.heroes).toHaveLength(2);
    expect(battle.buildable).toHaveLength(6);
    const means = meansOf(battle, battle.buildable);
    expect(BOONS[boonsOf(battle)[0]].needs.filter((need) => !means.has(need))).toEqual([]);
  },
);

test('three islands have 2, 2 and 3 nights, and a third hero joins on the second road', () => {
  const { stage, legs, heroes } = wonAt(0);
  expect([stage, legs.map(({ island }) => island.nights)]).toEqual(['won', [2, 2, 3]]);
  expect(new Set(heroes.map(({ kind }) => kind)).size).toBe(3);
});

test('boons, blueprints and harm to the keep carry on, and stock does not', () => {
  const expedition = holdIsland(begin(), (battle) => {
    grantBoon(battle, 'riposte');
    keepOf(battle).health -= 20;
    battle.stock.wood = 999;
  });
  chooseIsland(expedition, 1);
  const battle = battleAt(expedition);
  expect(boonsOf(battle)).toEqual(['heavyHands', 'riposte']);
  expect(battle.buildable).toContain(expedition.legs[0].forks[1].safe.blueprint);
  expect([keepOf(battle).health, battle.stock.wood]).toEqual([10, TERMS_BY_LEG[1].stock.wood]);
  const keep = keepOf(battle);
  const mend = actionStats(battle, NO_HOLDER, 'mend');
  expect(aimRefusal(battle, { x: keep.x - 1, y: keep.y }, mend, keep)).toBe('pastRepair');
});

test.each([
  [3, 'boon'],
  [4, 'repairs'],
])('with the keep %i down, the gentler island holds %s', (harm, kind) => {
  const expedition = begin();
  holdIsland(expedition, (battle) => (keepOf(battle).health -= harm));
  chooseIsland(expedition, 0);
  expect(legOf(expedition).reward.kind).toBe(kind);
});

describe('the road', () => {
  test('pays the safe prizes by caravan, and the bold ones where they were run', () => {
    const [rode, ran] = [begin(), begin()];
    arrive(rode);
    arrive(ran, { ...createRoadReport(), bold: [true, true] }, false);
    const { forks } = legOf(ran);
    expect(prizesOf(legOf(rode))).toEqual(forks.map(({ safe }) => safe));
    expect(ran.boons).toContain(forks[1].bold.boon);
    expect(battleAt(ran).workers.length - battleAt(rode).workers.length).toBe(2);
    expect(battleAt(rode).stock.wood - battleAt(ran).stock.wood).toBe(24);
  });

  test('thins the first night by a quarter at most, and a stumble gives one back', () => {
    const firstNightAfter = (types) => {
      const expedition = begin();
      const report = createRoadReport();
      for (const type of types)
        noteRoadEvent(report, { type }, { score: { gems: 0 } }, firstNightOf(expedition).most);
      arrive(expedition, report, false);
      return landfallOf(expedition).mission.waves[0].length;
    };
    const many = Array(40).fill('defeat');
    const stories = [[], ['stumble'], ['defeat', 'defeat'], many, [...many, 'stumble']];
    expect(stories.map(firstNightAfter)).toEqual([9, 9, 8, 7, 8]);
  });
});

test('a step at the wrong stage changes nothing', () => {
  const expedition = holdIsland(begin());
  const before = structuredClone(expedition);
  expect([
    arrive(expedition),
    chooseIsland(expedition, 2),
    chooseLegRunner(expedition, 'ranger'),
  ]).toEqual([false, false, false]);
  expect(expedition).toEqual(before);
});

test('a crossroads allows one swap, and a second takes its place', () => {
  const expedition = holdIsland(begin());
  expect(swapAbility(expedition, 'knight', 'bash', 'pierce')).toBe(false);
  swapAbility(expedition, 'knight', 'bash', 'lunge');
  swapAbility(expedition, 'ranger', 'volley', 'snare');
  chooseIsland(expedition, 0);
  const battle = battleAt(expedition);
  expect(battle.heroes.map((hero) => heroStats(battle, hero).abilities)).toEqual([
    ['bash', 'sweep'],
    ['pin', 'snare'],
  ]);
});

test('offers come from the seed’s pool, which holds all of the company’s family', () => {
  const pools = ['a', 'b', 'c'].map((seed) => {
    const expedition = begin({ seed });
    const pool = boonPoolOf(expedition);
    expect(pool).toEqual(expect.arrayContaining(battleAt(expedition).offer));
    expect(pool).toEqual(
      expect.arrayContaining(BOON_IDS.filter((boon) => BOONS[boon].family === 'force')),
    );
    return pool.toSorted().join();
  });
  expect(new Set(pools).size).toBe(3);
});

test('each rank adds one rule to those below it', () => {
  const [low, high] = [3, 4].map((rank) => battleAt(begin({ rank })));
  expect(
    high.effects.map(({ id }) => id).filter((id) => !low.effects.some((held) => held.id === id)),
  ).toEqual(['crackedKeep']);
  expect(keepOf(low).health - keepOf(high).health).toBe(8);
  expect(battleAt(begin({ rank: TOP_RANK })).offer).toHaveLength(2);
});

describe('the records', () => {
  const keep = (save, expedition) =>
    keepExpedition(save, `e${save.expeditions.history.length}`, expedition, 0);

  test('a first loss opens a company, but giving up on the first road does not', () => {
    const save = createSave();
    const quit = begin();
    giveUpExpedition(quit);
    expect(keep(save, quit).opened).toEqual([]);
    const lost = holdIsland(begin(), (battle) =>
      Object.assign(battle, { phase: 'lost', defeat: 'keep', day: 1 }),
    );
    expect(keep(save, lost).opened).toEqual(['whalers']);
  });

  test('a win opens the next rank only from the highest, and there are ten', () => {
    const save = createSave();
    expect([0, 0, 1].map((rank) => keep(save, wonAt(rank)).openedRank)).toEqual([1, undefined, 2]);
    save.expeditions.topRank = TOP_RANK;
    expect([TOP_RANK, keep(save, wonAt(TOP_RANK)).openedRank]).toEqual([10, undefined]);
  });
});

test('bots play whole expeditions, and boons and foresight are what win them', () => {
  const nightsHeld = (orders) =>
    sumOf(
      COMPANY_IDS.slice(0, 2),
      (company) =>
        playExpedition(
          { seed: company, version: CONTENT_VERSION, company, rank: 0 },
          { bot: 'balanced', picks: 'best', byCaravan: false, isTimed: false, ...orders },
        ).nights,
    );
  expect(nightsHeld({})).toBeGreaterThan(nightsHeld({ bot: 'novice', picks: 'none' }));
}, 240_000);
